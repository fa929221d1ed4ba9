import { Point } from 'glasscurve';
import { once, seededScalar, times } from '../lib/samples.mjs';
import { equalBytes, numberToBytesBE, secp256k1 } from '../peers/reference.mjs';
import { compileVariants } from '../variants/compile.mjs';

export const title = "The core's choices";
export const method = `A module for the benchmark only, compiled from the core's headers with the published flags. It
needs the C compiler.`;

const core = new WebAssembly.Instance(new WebAssembly.Module(await compileVariants())).exports;
const bytes = new Uint8Array(core.memory.buffer, core.bytes(), 96);

// Each point is a known multiple of G, so one multiplication gives the right answer to any sum.
const TERMS = 1024;
const terms = once(() =>
  times(TERMS, (index) => {
    const [logarithm, scalar] = [seededScalar('point', index), seededScalar('scalar', index)];
    bytes.set(Point.BASE.multiply(logarithm).toBytes(false).subarray(1));
    bytes.set(numberToBytesBE(scalar, 32), 64);
    core.set_term(index);
    return { logarithm, scalar };
  }),
);

function resultIs(logarithm) {
  const { BASE, Fn } = secp256k1.Point;
  core.write_result();
  return equalBytes(bytes.subarray(0, 64), BASE.multiply(Fn.create(logarithm)).toBytes(false).subarray(1));
}

const tableCase = (count) => ({
  name: `Odd multiples: a table of ${count}`,
  measure: ({ race, effort }) => ({
    cells: race({
      inputs: terms()
        .slice(0, effort.samples)
        .map((term, index) => ({ ...term, index })),
      contenders: {
        'Co-Z': ({ index }) => core.table(index, count, false),
        'mixed additions': ({ index }) => core.table(index, count, true),
      },
      check: (_, { logarithm }) => resultIs(logarithm * BigInt(2 * count - 3)),
    }),
  }),
});

/** Each contender is given the index of the first of `count` terms to sum. */
const sumCase = (name, count, contenders) => ({
  name,
  measure({ race, effort }) {
    const all = terms();
    const sumFrom = (first) =>
      all.slice(first, first + count).reduce((sum, t) => sum + t.logarithm * t.scalar, 0n);
    const inputs = times(Math.min(effort.samples, Math.floor(TERMS / count)), (index) => index * count);
    return {
      cells: race({ inputs, items: count, contenders, check: (_, first) => resultIs(sumFrom(first)) }),
    };
  },
});

const limit = core.strauss_limit();
const sizes = [...new Set([8, 32, 48, 64, 80, 128, 1024, limit])].sort((a, b) => a - b);

export const cases = [
  tableCase(8),
  tableCase(16),
  sumCase('Odd multiples: all of k·P', 1, {
    'Co-Z': (first) => core.strauss(first, 1, false),
    'mixed additions': (first) => core.strauss(first, 1, true),
  }),
  ...sizes.map((count) =>
    sumCase(`Sum of ${count.toLocaleString('en')}${count === limit ? ', the last for Strauss' : ''}`, count, {
      Pippenger: (first) => core.pippenger(first, count),
      Strauss: (first) => core.strauss(first, count, false),
    }),
  ),
];
