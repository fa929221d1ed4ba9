// Installs the package as a user gets it.
import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packFolder, writePublishedManifest } from '../../reproducible-build/package.mjs';
import { root, temporaryFolder } from '../../reproducible-build/script.mjs';

export { root, temporaryFolder };

/** Runs a program and gives its output. A failure throws an error that holds the output. */
export function run(program, args, options) {
  try {
    return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ''}`);
  }
}

/** Runs `npm pack` on the package as `make dist` left it, and gives the tarball's path. */
export function pack() {
  // In a copy, and without `prepare`, which would rebuild dist/ under other running tests.
  const copy = temporaryFolder();
  const isPackable = (path) => !/^(\.git|\.toolchain|build)$|node_modules/.test(path.slice(root.length));
  cpSync(root, copy, { recursive: true, filter: isPackable });
  writePublishedManifest(copy);
  run(process.execPath, [join(copy, 'js/stubs.mjs'), 'write']);
  return packFolder(copy);
}

/** Installs `source`, a tarball or a git URL, into a new empty project, and gives that project's folder. */
export function install(source = pack()) {
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true }\n');
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], { cwd: project });
  return project;
}
