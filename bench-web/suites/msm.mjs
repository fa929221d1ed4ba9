import { Point } from 'glasscurve';
import { fasterThan } from '../lib/floors.mjs';
import { once, seededScalar, times } from '../lib/samples.mjs';
import { pippenger, secp256k1 } from '../peers/reference.mjs';

export const title = 'Sums of many points';
export const method = `Time for one term of \`Point.msmUnsafe\`, with full-size scalars and affine points, against a
loop of \`multiplyUnsafe\` and \`add\`, and against \`pippenger\` from @noble/curves. It includes converting each
\`bigint\`.`;

const LARGEST = 4096;
const { Point: NoblePoint } = secp256k1;

// Each point is a known multiple of G, so one multiplication gives the right answer to any sum.
const terms = once((count) =>
  times(count, (index) => {
    const logarithm = seededScalar('point', index);
    const affine = Point.BASE.multiply(logarithm).toAffine();
    const scalar = seededScalar('scalar', index);
    return { logarithm, scalar, ours: Point.fromAffine(affine), noble: NoblePoint.fromAffine(affine) };
  }),
);

function sumOf(list) {
  const logarithm = list.reduce((sum, term) => sum + term.logarithm * term.scalar, 0n);
  return {
    scalars: list.map((term) => term.scalar),
    ours: list.map((term) => term.ours),
    noble: list.map((term) => term.noble),
    expected: NoblePoint.BASE.multiply(NoblePoint.Fn.create(logarithm)).toHex(),
  };
}

const contenders = {
  msmUnsafe: (x) => Point.msmUnsafe(x.ours, x.scalars),
  loop: (x) => x.ours.reduce((sum, point, i) => sum.add(point.multiplyUnsafe(x.scalars[i])), Point.ZERO),
  '@noble/curves': (x) => pippenger(NoblePoint, x.noble, x.scalars),
};

export const cases = [2, 16, 128, 1024, LARGEST].map((fullSize) => ({
  name: `${fullSize.toLocaleString('en')} points`,
  measure({ race, effort }) {
    const available = effort.msEach ? LARGEST : 64;
    const size = Math.min(fullSize, available);
    const slice = (index) => sumOf(terms(available).slice(index * size, (index + 1) * size));
    const cells = race({
      inputs: times(Math.ceil(64 / size), slice).slice(0, effort.samples),
      items: size,
      rounds: 3,
      contenders,
      check: (output, x) => output.toHex() === x.expected,
    });
    return { cells, floors: [fullSize === LARGEST && fasterThan(cells, '@noble/curves', 20)] };
  },
}));
