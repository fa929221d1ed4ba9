// Each is false if this machine has what a test needs, or else the reason to skip it. In CI nothing is skipped.
import { existsSync } from 'node:fs';
import { pins } from '../../reproducible-build/install.mjs';
import { onPath, readIfPresent } from '../../reproducible-build/script.mjs';
import { skipOutsideCi } from '../browsers/programs.mjs';

const unless = (isMet, what) => !isMet && skipOutsideCi(`needs ${what}`);

export const withoutDebianLlvm = () =>
  unless(
    readIfPresent('/etc/debian_version', 'utf8')?.startsWith('12.') && existsSync('/usr/bin/clang-22'),
    "Debian 12's clang-22",
  );

export const withoutConda = () =>
  unless(
    onPath('micromamba') && `${process.platform}-${process.arch}` === pins.conda.platform,
    `micromamba on ${pins.conda.platform}`,
  );

export const withoutLocales = () => unless(existsSync('/usr/share/i18n/locales/tr_TR'), "Debian's locales");

export const withoutWabt = () => !onPath('wasm2wat') && withoutConda();

export const withoutBuildah = () =>
  unless(
    process.getuid() === 0 && onPath('buildah') && onPath('debootstrap'),
    'root, buildah and debootstrap',
  );
