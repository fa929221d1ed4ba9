// Gives the same seeded inputs to the API and to its peers, and requires the same result or a refusal from all.
//
// An operation is (random) => { args, ours, ...peers }, where each but `args` is a function of the arguments.
// A peer that is known to differ for these arguments is left out, as false.
import { inspect, isDeepStrictEqual } from 'node:util';
import { concat, flipBit } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import { encodeValue } from '../vectors/run.mjs';

const REFUSED = 'refused';

/** Enough for some input to be accepted, even in the shortest run. */
const MIN_ROUNDS = 40;

/** `bytes`, or in one call of `odds` a copy with a few small changes. */
export function maybeSpoiled(random, bytes, odds = 4) {
  if (random.int(odds) !== 0 || bytes.length === 0) return bytes;
  const at = random.pick([
    0,
    random.int(Math.min(bytes.length, 6)),
    random.int(bytes.length),
    bytes.length - 1,
  ]);
  const byte = random.pick([0, 1, 2, 3, 4, 6, 7, 0x20, 0x21, 0x30, 0x7f, 0x80, 0x81, 0xff, random.int(256)]);
  const changes = [
    () => flipBit(bytes, 8 * at + random.int(8)),
    () => bytes.with(at, byte),
    () => bytes.with(at, bytes[at] + random.pick([1, -1])),
    () => concat(bytes.subarray(0, at + random.int(2)), [byte], bytes.subarray(at + 1)),
    () => bytes.slice(0, at),
  ];
  return maybeSpoiled(random, random.pick(changes)(), 3);
}

function outcomeOf(call, args) {
  try {
    return { outcome: encodeValue(call(...structuredClone(args))) }; // a copy, since some peers work in place
  } catch (error) {
    return { outcome: error instanceof WebAssembly.RuntimeError ? 'a trap' : REFUSED, error: `${error}` };
  }
}

/** Gives our outcome. */
function runRound(module, name, operation, round) {
  const { args, ...calls } = operation(new Random(`${name}/${round}`));
  const results = Object.entries(calls)
    .filter(([, call]) => call)
    .map(([who, call]) => ({ who, ...outcomeOf(call, args) }));
  const { outcome } = results.find(({ who }) => who === 'ours');
  if (results.length > 1 && results.every((result) => isDeepStrictEqual(result.outcome, outcome)))
    return outcome;
  const details = inspect({ args: encodeValue(args), results }, { depth: 5, maxStringLength: 300 });
  const replay = `make fuzz SEED='${process.env.SEED ?? ''}' MODULE=${module} REPLAY='${name}/${round}'`;
  throw new Error(`${name} differs from a peer, or has none: ${details}\nTo run it again: ${replay}`);
}

/** Each operation gets an equal share of the time. Gives a summary, or throws the first difference. */
export function fuzzOperations(module, operations, seconds) {
  if (process.env.REPLAY) {
    const [name, round] = process.env.REPLAY.split('/');
    if (!operations[name])
      throw new Error(`REPLAY must be OPERATION/ROUND, with one of: ${Object.keys(operations)}`);
    return `all agree on ${inspect(runRound(module, name, operations[name], round))}`;
  }
  const entries = Object.entries(operations);
  let [rounds, refused] = [0, 0];
  for (const [name, operation] of entries) {
    const deadline = performance.now() + (1000 * seconds) / entries.length;
    let accepted = 0;
    for (let round = 0; round < MIN_ROUNDS || performance.now() < deadline; round++, rounds++) {
      const outcome = runRound(module, name, operation, round);
      if (outcome === REFUSED || outcome === false) refused++;
      else accepted++;
    }
    // A mistake in an operation would throw in every library alike, and pass for agreement.
    if (accepted === 0) throw new Error(`${name} refused every input, so it compared nothing`);
  }
  return `${rounds} inputs to ${entries.length} operations, ${refused} of them refused by all, no difference`;
}
