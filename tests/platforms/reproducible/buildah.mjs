// Runs a Dockerfile without a Docker engine or an image registry, on a base image that is made here.
import { cpSync, existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onPath } from '../../../reproducible-build/script.mjs';
import { run, temporaryFolder } from '../../support/install.mjs';
import { execute, write } from './project.mjs';

/** What the official Node image has: a minimal Debian 12, Node and npm. It takes this machine's apt sources. */
function makeRootFolder(folder) {
  const [mirror] = run('apt-get', ['indextargets', '--format', '$(REPO_URI)', 'Release: bookworm']).split(
    '\n',
  );
  // As in the official image, dpkg need not wait for the disk.
  write(folder, 'etc/dpkg/dpkg.cfg.d/unsafe-io', 'force-unsafe-io\n');
  run('debootstrap', ['--variant=minbase', 'bookworm', folder, mirror]);
  run('rm', ['-r', 'etc/apt/sources.list', 'var/cache/apt/archives', 'var/lib/apt/lists'], { cwd: folder });
  cpSync(process.execPath, join(folder, 'usr/local/bin/node'));
  run('cp', ['-a', dirname(dirname(realpathSync(onPath('npm')))), join(folder, 'usr/local/lib/npm')]);
  run('ln', ['-s', '../lib/npm/bin/npm-cli.js', join(folder, 'usr/local/bin/npm')]);
}

/** This machine's way to its package mirrors, as [path here, path in the build]. None of it enters an image. */
function mirrorSettings() {
  const npmSetting = (name) => run('npm', ['config', 'get', name]).trim();
  const apt = ['sources.list', 'sources.list.d', 'apt.conf.d'].map((name) => `/etc/apt/${name}`);
  return [
    ...[...apt, npmSetting('cafile')].map((path) => [path, path]),
    [npmSetting('userconfig'), '/root/.npmrc'],
    [npmSetting('globalconfig'), '/usr/local/etc/npmrc'],
  ].filter(([path]) => existsSync(path));
}

/** Gives build(context, { args, mounts }), which gives what `execute` does, and the output's `folder`. */
export function prepareBuildah() {
  const scratch = temporaryFolder();
  const storage = ['--root', `${scratch}/store`, '--runroot', `${scratch}/run`, '--storage-driver', 'vfs'];
  const buildah = (...args) => run('buildah', [...storage, ...args]).trim();
  const container = buildah('from', 'scratch');
  makeRootFolder(buildah('mount', container));
  buildah('commit', '--quiet', '--rm', container, 'localhost/base');
  const settings = mirrorSettings();

  return async (context, { args = [], mounts = [] } = {}) => {
    const folder = join(temporaryFolder(), 'output');
    const result = await execute('buildah', [
      ...[...storage, 'build', '--isolation=chroot', '--pull-never', `--output=type=local,dest=${folder}`],
      ...['BASE=localhost/base', ...args].map((arg) => `--build-arg=${arg}`),
      ...[...settings, ...mounts.map((path) => [path, path])].map(
        ([from, to]) => `--volume=${from}:${to}:ro`,
      ),
      context,
    ]);
    return { ...result, folder };
  };
}
