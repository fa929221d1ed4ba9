import { withinTimeOf } from './floors.mjs';
import { inNode, libraries } from './libraries.mjs';
import { cellsOfTurns } from './race.mjs';
import { isSignature, makeSample } from './samples.mjs';

export const startupNames = ['Start to first signature', 'Start to the verification after it'];

/**
 * Gives a row for each of `startupNames`. `runFresh(library, input)` calls `firstSignature` in a new process or Worker.
 * One start differs from the next by half, so the rival that the floor names gets more turns than the other peers.
 */
export async function timeStartup(runFresh, { fewestRounds }) {
  const [rival, bound] = inNode ? ['native addon', 1] : ['ox', 2];
  const sample = makeSample(0);
  const fields = ['digest', 'secretKey', 'signature', 'publicKey'];
  const input = Object.fromEntries(fields.map((name) => [name, [...sample[name]]]));

  const turns = startupNames.map(() => []);
  for (let turn = 0; turn < fewestRounds ** 2; turn++) {
    const due = libraries.filter(({ name }, i) => i === 0 || name === rival || turn % fewestRounds === 0);
    for (const list of turns) list.push({});
    for (const library of due) {
      const { times, signature, isValid } = await runFresh(library, input);
      if (!isSignature(Uint8Array.from(signature), sample) || isValid !== true)
        throw new Error(`${library.name} gave a wrong answer at its start`);
      for (const [i, ms] of times.entries()) turns[i][turn][library.name] = ms;
    }
  }
  const names = libraries.map(({ name }) => name);
  return startupNames.map((name, i) => {
    const cells = cellsOfTurns(names, turns[i], 'ms');
    return { name, cells, floors: [withinTimeOf(cells, rival, bound)] };
  });
}
