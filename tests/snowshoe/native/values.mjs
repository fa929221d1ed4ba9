// Converts between the model's numbers and the core's elements.
import { mod } from '../../secp256k1/model.mjs';
import { P } from '../model.mjs';

const SHIFTS = [0n, 26n, 52n, 78n, 104n];

/** The largest limb number i of an element of that magnitude. */
export function limbLimit(i, magnitude) {
  const unit = 2 ** (i < 4 ? 26 : 23);
  return magnitude * (unit + Math.floor(unit / 100));
}

export function valuesOf(c) {
  const lanesOf = (element) => new Int32Array(element.bytes.slice().buffer);

  /** An fp2 whose limb i of part 0 (real) or 1 is limbAt(i, part). */
  function fromLimbs(limbAt) {
    const lanes = SHIFTS.map((_, i) => [limbAt(i, 0), limbAt(i, 1)]).flatMap((pair) => [...pair, ...pair]);
    return c.create('fp2').set({ bytes: new Uint8Array(Int32Array.from(lanes).buffer) });
  }

  /** Gives [real, imaginary], and throws if the upper lanes are no copy of the lower ones. */
  function read(element) {
    const lanes = lanesOf(element);
    if (lanes.some((lane, i) => lane !== lanes[i ^ 2])) throw new Error(`unequal copies in ${lanes}`);
    return [0, 1].map((part) =>
      mod(
        SHIFTS.reduce((sum, shift, i) => sum + (BigInt(lanes[4 * i + part]) << shift), 0n),
        P,
      ),
    );
  }

  const { resultOf } = c;

  return {
    fromLimbs,
    read,
    resultOf,
    make: (parts) => fromLimbs((i, part) => Number(BigInt.asUintN(26, parts[part] >> SHIFTS[i]))),
    isReduced: (element) => c.fp2_has_magnitude(element, 1) && lanesOf(element).every((lane) => lane >= 0),
  };
}
