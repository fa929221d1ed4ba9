// Counts how often each block of the package's JavaScript runs, by V8's own coverage.
// Import this before loading the package: V8 counts blocks only in code that it compiles afterwards.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';

const dist = new URL('../../../dist/', import.meta.url).href;
const session = new Session();
session.connect();

/** A session on its own thread answers before `post` returns. */
function post(method, parameters) {
  let answer;
  session.post(method, parameters, (error, result) => {
    answer = { error, result };
  });
  if (answer.error) throw answer.error;
  return answer.result;
}
post('Profiler.enable');
post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

/**
 * Runs `job`, and gives each function of the package that it entered as { url, name, ranges }. The first range is
 * the whole function, and each later one a block inside it: { startOffset, endOffset, count }.
 */
export async function functionsRunBy(job) {
  post('Profiler.takePreciseCoverage'); // sets the counts to zero
  await job();
  return post('Profiler.takePreciseCoverage')
    .result.filter(({ url }) => url.startsWith(dist))
    .flatMap(({ url, functions }) =>
      functions
        .filter(({ ranges }) => ranges[0].count > 0)
        .map(({ functionName, ranges }) => ({ url, name: functionName || 'a closure', ranges })),
    );
}

/** The throws and wipes in these functions that none of them ran. One that several entries bundle counts once. */
export function unrunThrowsAndWipes(functions) {
  const wasRun = new Map();
  const urls = new Set(functions.map(({ url }) => url));
  const files = new Map([...urls].map((url) => [url, readFileSync(new URL(url), 'utf8')]));
  for (const { url, name, ranges } of functions) {
    const start = ranges[0].startOffset;
    const source = files.get(url).slice(start, ranges[0].endOffset);
    for (const [nth, { 0: text, index }] of [...source.matchAll(/\bthrow .*|\.fill\(0.*/g)].entries()) {
      const at = start + index;
      const { count } = ranges.findLast(({ startOffset, endOffset }) => startOffset <= at && at < endOffset);
      const place = `${name} at its throw or wipe number ${nth + 1}: ${text}`;
      wasRun.set(place, wasRun.get(place) || count > 0);
    }
  }
  return [...wasRun.keys()].filter((place) => !wasRun.get(place));
}
