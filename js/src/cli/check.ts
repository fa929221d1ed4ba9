// `glasscurve check`: finds every copy of our modules under some paths, and compares each with a list of hashes.
import { type Candidate, candidatesIn, hasWasmMagic } from './extract.js';
import { filesUnder, readLimited, whyUnreadable } from './files.js';
import { installedModules, sumsPath, version } from './installed.js';
import { recogniser } from './resemble.js';
import { readSums, sha256Hex } from './sums.js';

export const fileLimitMiB = 256;
export const exitCodes = { match: 0, changed: 1, error: 2, none: 3 } as const;

export interface Finding extends Pick<Candidate, 'encoding' | 'offset'> {
  /** 'other' is WebAssembly that is not ours, and neither passes nor fails. */
  status: 'match' | 'changed' | 'other';
  path: string;
  module: string | null;
  size: number;
  sha256: string;
}

export interface Report {
  result: keyof typeof exitCodes;
  findings: Finding[];
  unreadable: { path: string; reason: string }[];
  /** Files that could hide a copy, and were not opened. */
  compressed: string[];
  /** Files whose source map quotes an unchanged module. That is not a module found: it never runs. */
  sourceMaps: string[];
  filesRead: number;
  hashesFrom: { path: string; description: string };
  scope: string;
}

export async function check(paths: string[], otherSums?: string): Promise<Report> {
  const judge = await judgeBy(otherSums ?? sumsPath);
  const findings: Finding[] = [];
  const unreadable: Report['unreadable'] = [];
  const compressed: string[] = [];
  const sourceMaps = new Set<string>();
  let filesRead = 0;
  const onError = (path: string, error: unknown): void => {
    unreadable.push({ path, reason: whyUnreadable(error) });
  };

  for (const path of new Set(paths.flatMap((top) => [...filesUnder(top, onError)]))) {
    const file = await readLimited(path, fileLimitMiB).catch((error) => onError(path, error));
    if (!file) continue;
    filesRead++;
    if (/\.(br|crx|gz|tgz|xpi|xz|zip|zst)$/i.test(path)) compressed.push(path);
    for (const candidate of candidatesIn(path, file)) {
      const verdict = judge(candidate);
      const { encoding, offset, bytes, isInMap } = candidate;
      // A changed copy fails wherever it is, so that looking like a map hides nothing.
      if (verdict?.status === 'match' && isInMap) sourceMaps.add(path);
      else if (verdict) findings.push({ ...verdict, path, encoding, offset, size: bytes.length });
    }
  }

  const description =
    otherSums === undefined ? `shipped with this command, in glasscurve ${version}` : 'given with --sums';
  return {
    result: overallResult(findings, unreadable.length),
    findings,
    unreadable,
    compressed,
    sourceMaps: [...sourceMaps],
    filesRead,
    hashesFrom: { path: otherSums ?? sumsPath, description },
    scope: 'This checks the WebAssembly module only, not the JavaScript around it.',
  };
}

type Verdict = Pick<Finding, 'status' | 'module' | 'sha256'>;

async function judgeBy(listPath: string): Promise<(candidate: Candidate) => Verdict | undefined> {
  const listed = new Map((await readSums(listPath)).map(({ sha256, name }) => [sha256, name]));
  const modules = await installedModules();
  const recognise = recogniser(modules);
  return (candidate) => {
    const isWasm = hasWasmMagic(candidate.bytes);
    const module = recognise(candidate) ?? null;
    // A list may name scripts too, and a script that matches is not a module found.
    if (!isWasm && !module) return undefined;
    const sha256 = sha256Hex(candidate.bytes);
    const listedAs = listed.get(sha256);
    if (module) return { status: listedAs === undefined ? 'changed' : 'match', module, sha256 };
    // Another release may look nothing like this one, so its list is believed where it gives one of our names.
    const named = modules.find(({ name }) => name === listedAs?.split(/[/\\]/).at(-1));
    return { status: named ? 'match' : 'other', module: named?.name ?? null, sha256 };
  };
}

/** A changed copy outranks everything. A file that was not read might hold one, so it outranks a match. */
function overallResult(findings: Finding[], unreadableCount: number): Report['result'] {
  if (findings.some(({ status }) => status === 'changed')) return 'changed';
  if (unreadableCount > 0) return 'error';
  return findings.some(({ status }) => status === 'match') ? 'match' : 'none';
}
