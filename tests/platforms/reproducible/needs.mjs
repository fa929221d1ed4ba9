// What the tests of this folder need, in the manner of ../support/needs.mjs.
import { existsSync } from 'node:fs';
import { pins } from '../../../reproducible-build/install.mjs';
import { onPath, readIfPresent } from '../../../reproducible-build/script.mjs';
import { without, withoutCondaTool } from '../../support/needs.mjs';

const hasConda = () => onPath('micromamba') && `${process.platform}-${process.arch}` === pins.conda.platform;

export const withoutDebianLlvm = () =>
  without(
    readIfPresent('/etc/debian_version')?.toString().startsWith('12.') &&
      ['/usr/bin/clang-22', '/usr/bin/wasm-ld-22'].every(existsSync),
    "Debian 12's LLVM: apt-get install clang-22 lld-22",
  );

export const withoutConda = () =>
  withoutCondaTool(hasConda(), `conda-forge's LLVM: put micromamba on PATH, on ${pins.conda.platform}`);

export const withoutWabt = () =>
  withoutCondaTool(hasConda() || onPath('wasm2wat'), 'wabt: apt-get install wabt, or put micromamba on PATH');

export const withoutLocales = () =>
  without(existsSync('/usr/share/i18n/locales/tr_TR'), 'a Turkish locale: apt-get install locales');

export const withoutBuildah = () =>
  without(
    process.getuid() === 0 && onPath('buildah') && onPath('debootstrap'),
    'an image builder: apt-get install buildah debootstrap, and run as root',
  );
