import { libraries } from './libraries.mjs';
import { withRatios } from './race.mjs';
import { isSignature, makeSample } from './samples.mjs';

/**
 * Each library's median time from import to first signature, as cells.
 * `runFresh(library, input)` calls `firstSignature` in a new process or Worker.
 */
export async function timeFirstSignatures(runFresh, rounds) {
  const sample = makeSample(0);
  const input = { digest: [...sample.digest], secretKey: [...sample.secretKey] };
  const timings = new Map(libraries.map((library) => [library, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [library, list] of timings) {
      const { ms, signature } = await runFresh(library, input);
      if (!isSignature(Uint8Array.from(signature), sample)) throw new Error(`${library.name} signed wrongly`);
      list.push(ms);
    }
  }
  const median = (list) => ({ value: list.sort((a, b) => a - b)[list.length >> 1], unit: 'ms' });
  return withRatios(Object.fromEntries([...timings].map(([{ name }, list]) => [name, median(list)])));
}
