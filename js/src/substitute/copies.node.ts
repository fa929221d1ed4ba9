// Recognises the files of targets by their paths, wherever and under whatever name a package is installed.

import { join, sep } from 'node:path';
import { fs } from './builtins.node.js';
import type { Subject } from './report.js';
import { type Target, targets } from './targets.js';

export interface Manifest {
  name?: string;
  version?: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** A file of a target, as it is installed. */
export interface Copy {
  target: Target;
  subject: Subject;
}

const endings = targets.flatMap(({ files }) =>
  files.map((file) => file.replaceAll('.', '\\.').replaceAll('/', '[\\\\/]')),
);

/** Matches every path that `copyAt` can recognise, and few others. Go and Rust read it too, in bundlers. */
export const candidates: RegExp = new RegExp(`[\\\\/](${endings.join('|')})$`);

/** The package.json in `folder`. One that is missing or broken is no target's, so it counts as empty. */
export function manifestIn(folder: string): Manifest {
  const path = join(folder, 'package.json');
  try {
    return (fs.existsSync(path) && JSON.parse(fs.readFileSync(path, 'utf8').trim())) || {};
  } catch {
    return {};
  }
}

export function copyAt(path: string): Copy | undefined {
  const withSlashes = path.replaceAll(sep, '/');
  for (const target of targets) {
    for (const file of target.files) {
      if (!withSlashes.endsWith(`/${file}`)) continue;
      const { name, version } = manifestIn(path.slice(0, -file.length));
      if (name === target.package)
        return { target, subject: { package: name, version: String(version), file } };
    }
  }
  return undefined;
}

/** Negative if `a` is the earlier, by their three numbers. */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [a, b].map((version) => version.split('.').map((part) => Number.parseInt(part, 10)));
  return left[0] - right[0] || left[1] - right[1] || left[2] - right[2];
}

/** A prerelease or a fork's suffix is never tested. */
export function isTested({ target, subject: { version } }: Copy): boolean {
  return (
    /^\d+\.\d+\.\d+$/.test(version) &&
    target.versions.some(
      ([first, last]) => compareVersions(first, version) <= 0 && compareVersions(version, last) <= 0,
    )
  );
}
