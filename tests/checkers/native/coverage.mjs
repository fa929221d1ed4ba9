// Branch coverage, from llvm-cov. Each operand of && and || is a branch of its own.
//
// A *place* is { file, line, column, code, never, count }: a condition with one of its outcomes (`never` is 'true' or
// 'false'), or a piece of code ('run'). An explanation is { file, code, never, why }. It names its place by the
// source text, so it survives other edits, and it is a fault once the place is reached or gone.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { root, run } from '../../support/install.mjs';

const CODE_REGION = 0;

/** The places of a compiled core that has been run and closed. What lies inside a macro, such as CHECK, is left out. */
export function readCoverage({ program, profile }) {
  run('llvm-profdata-22', ['merge', profile, '-o', `${profile}.merged`]);
  const args = ['export', program, `-instr-profile=${profile}.merged`, '-skip-expansions'];
  const [{ functions }] = JSON.parse(run('llvm-cov-22', args, { maxBuffer: Infinity })).data;
  return functions.flatMap(({ filenames, branches, regions }) => {
    const file = relative(root, filenames[0]);
    if (!/^(core|wasm)\//.test(file)) return [];
    const lines = readFileSync(filenames[0], 'utf8').split('\n');
    const place = ([line, column, endLine, endColumn], never, count) => {
      const spanned = [...lines.slice(line - 1, endLine - 1), lines[endLine - 1].slice(0, endColumn - 1)];
      const code = spanned.join(' ').slice(column - 1);
      return { file, line, column, code: code.replace(/\s+/g, ' '), never, count };
    };
    return [
      ...branches
        .filter((branch) => branch[6] === 0)
        .flatMap((branch) => [place(branch, 'true', branch[4]), place(branch, 'false', branch[5])]),
      ...regions
        .filter((region) => region[5] === 0 && region[7] === CODE_REGION)
        .map((region) => place(region, 'run', region[4])),
    ];
  });
}

/** A place counts as reached if any module reached it. */
export function judgeCoverage(places, explanations) {
  const merged = new Map();
  for (const place of places) {
    const key = `${place.file}:${place.line}:${place.column}:${place.never}:${place.code}`;
    merged.set(key, { ...place, count: place.count + (merged.get(key)?.count ?? 0) });
  }
  const all = [...merged.values()];
  const missed = all.filter(({ count }) => count === 0);
  const unused = new Set(explanations);
  const faults = [];
  for (const { file, line, code, never } of missed) {
    const found = [...unused].find((e) => e.why && e.file === file && e.code === code && e.never === never);
    if (!unused.delete(found)) faults.push(`${file}:${line}: never ${never}: ${code.slice(0, 100)}`);
  }
  for (const { file, code } of unused) faults.push(`${file}: explained, but now reached or gone: ${code}`);

  const outcomes = (list) => list.filter(({ never }) => never !== 'run').length;
  if (outcomes(all) === 0) faults.push('llvm-cov found no branch');
  return { faults, summary: `${outcomes(all) - outcomes(missed)} of ${outcomes(all)} branch outcomes taken` };
}
