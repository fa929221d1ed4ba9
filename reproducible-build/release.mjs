// The first and the last step of `make release`: `check` that this commit can be a release, and `pack` its files.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildPackage, packFolder } from './package.mjs';
import { sumsFile } from './published.mjs';
import { main, Refusal, root, run, sha256 } from './script.mjs';

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

function check() {
  const { version } = JSON.parse(read('package.json'));
  const { TAG } = process.env;
  if (TAG && TAG !== `v${version}`) throw new Refusal(`The tag is ${TAG}, but package.json says ${version}.`);

  const changes = run('git', ['status', '--porcelain'], { cwd: root });
  if (changes) throw new Refusal(`${changes}A release is of a commit: commit or remove these changes.`);

  const [newest, ...earlier] = read('CHANGELOG.md').match(/(?<=^## )\d\S*/gm) ?? [];
  if (newest !== version) throw new Refusal(`CHANGELOG.md must start with a section "## ${version}".`);
  // Without these, `glasscurve check` would call that release's module altered.
  for (const each of earlier) {
    const path = `wasm/releases/${each}.sha256`;
    if (!existsSync(join(root, path)))
      throw new Refusal(`${path} is missing: copy ${sumsFile} of ${each} there.`);
  }
  console.log(`This commit can be released as ${version}.`);
}

/**
 * Each file that a page may load, with its Subresource Integrity string, as the package's own command gives them.
 * @param {string} built
 * @returns {{ path: string, integrity: string }[]}
 */
const integrityIn = (built) =>
  JSON.parse(run(process.execPath, [join(built, 'dist/cli.js'), 'hashes', '--json'])).files;

function pack() {
  const built = buildPackage();
  const tarball = packFolder(built);
  const [name, bytes] = [basename(tarball), readFileSync(tarball)];
  const folder = join(root, 'build/release');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(tarball, join(folder, name));
  cpSync(join(built, 'wasm'), folder, { recursive: true, filter: (path) => basename(path) !== 'releases' });

  writeFileSync(join(folder, 'SHA256SUMS'), `${read(sumsFile)}${sha256(bytes)}  ${name}\n`);
  // The tarball's string is the one that a lock file holds.
  const files = [
    { path: name, integrity: `sha512-${createHash('sha512').update(bytes).digest('base64')}` },
    ...integrityIn(built),
  ];
  writeFileSync(
    join(folder, 'INTEGRITY'),
    files.map(({ path, integrity }) => `${integrity}  ${path}\n`).join(''),
  );
  console.log(`build/release holds ${name}, the modules, SHA256SUMS and INTEGRITY.`);
}

await main(() => {
  const step = new Map(Object.entries({ check, pack })).get(process.argv[2]);
  if (!step) throw new Refusal('Usage: node reproducible-build/release.mjs check|pack');
  step();
});
