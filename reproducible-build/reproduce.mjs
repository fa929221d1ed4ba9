// `make reproduce [PACKAGE=tarball or folder]`: rebuilds in a temporary folder, and compares. It writes nothing here.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { reproduceModules } from './compare.mjs';
import { compareMaps } from './differences.mjs';
import { buildPackage, hashesOfPackage } from './package.mjs';
import { sumsOf } from './published.mjs';
import { main, pathSetting, printable, Refusal, root, sha256 } from './script.mjs';
import { describe } from './toolchain.mjs';

/**
 * Gives the number of files in the package, if the one at `path` has just those, byte for byte.
 * @param {string} path
 * @param {Map<string, string>} given
 */
function reproducePackage(path, given) {
  const rebuilt = hashesOfPackage(buildPackage());
  // A package from git, or from a plain `npm pack`, has the source's own package.json.
  const ownManifest = sha256(readFileSync(join(root, 'package.json')));
  if (given.get('package.json') === ownManifest) rebuilt.set('package.json', ownManifest);
  const lines = compareMaps(rebuilt, given, 'the given package').map(printable);
  if (lines.length === 0) return rebuilt.size;
  throw new Refusal(
    [...lines, `NOT REPRODUCED: ${path} is not the package that this source builds.`].join('\n'),
  );
}

/** The comparison is with the files as they are now, which is not the last commit if `make wasm` was run since. */
function hasUncommittedModules() {
  if (!existsSync(join(root, '.git'))) return false;
  const status = ['--no-optional-locks', 'status', '--porcelain', '--', 'wasm/*.wasm'];
  return Boolean(spawnSync('git', status, { cwd: root, encoding: 'utf8' }).stdout);
}

await main(async () => {
  const path = pathSetting('PACKAGE');
  if (path && !existsSync(path)) throw new Refusal(`PACKAGE is ${path}, which does not exist.`);
  const given = path && hashesOfPackage(resolve(path));

  const { compiler, modules } = await reproduceModules();
  const matched = [
    modules.map(({ name }) => `${name}.wasm`).join(', '),
    'the hashes in SHA256SUMS, the loaders and the README',
    ...(given ? [`all ${reproducePackage(path, given)} files of ${path}`] : []),
  ];
  const caveat = hasUncommittedModules() ? ' The modules in wasm/ are not those of the last commit.' : '';
  console.log(`${sumsOf(modules)}REPRODUCED with ${describe(compiler)}: ${matched.join('; ')}.${caveat}`);
});
