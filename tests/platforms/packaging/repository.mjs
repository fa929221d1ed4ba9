import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, temporaryFolder } from '../../support/install.mjs';

export const git = (cwd, ...args) =>
  run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd });

export function commitAll(cwd) {
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--no-gpg-sign', '--no-verify', '--message=Snapshot');
}

/** A repository of the files that git tracks, as they are now: no dist/ and no node_modules/. */
export function freshRepository() {
  const cwd = temporaryFolder();
  const tracked = git(root, 'ls-files', '-z').split('\0').filter(Boolean);
  for (const path of tracked.filter((each) => existsSync(join(root, each)))) {
    cpSync(join(root, path), join(cwd, path));
  }
  git(cwd, 'init');
  commitAll(cwd);
  return cwd;
}
