import { getPublicKey, schnorr, sign, verify, verifyBatch } from 'glasscurve';
import { fasterThan, withinTimeOf } from '../lib/floors.mjs';
import { once, seededBytes, times } from '../lib/samples.mjs';

export const title = 'Batch verification';
export const method = `Time for one signature, in a batch and in a loop over glasscurve's own single call. Keys are
distinct unless the row says otherwise. A bad item is a well-formed signature of another message, the kind that
costs most to find.`;

function ecdsaScheme(options) {
  return {
    sign: (message, secretKey) => sign(message, secretKey, options),
    publicKey: (secretKey) => getPublicKey(secretKey),
    verify: (item) => verify(item.signature, item.message, item.publicKey, options),
    verifyBatch: (items) => verifyBatch(items, options),
  };
}

export const schemes = {
  Schnorr: {
    sign: (message, secretKey) => schnorr.sign(message, secretKey, message),
    publicKey: (secretKey) => schnorr.getPublicKey(secretKey),
    verify: (item) => schnorr.verify(item.signature, item.message, item.publicKey),
    verifyBatch: (items) => schnorr.verifyBatch(items),
  },
  'Recoverable ECDSA': ecdsaScheme({ prehash: false, format: 'recovered' }),
  'Plain ECDSA': ecdsaScheme({ prehash: false }),
};

export function signedItems(scheme, count, keys = count) {
  return times(count, (index) => {
    const secretKey = seededBytes('key', index % keys);
    const message = seededBytes('digest', index);
    return { signature: scheme.sign(message, secretKey), message, publicKey: scheme.publicKey(secretKey) };
  });
}

/** An input for the race: the items, spoiled where `isBad(index)`, and the verdict that each must get. */
export const batchOf = (items, isBad = () => false) => ({
  items: items.map((item, index) =>
    isBad(index) ? { ...item, message: seededBytes('forged', index) } : item,
  ),
  verdicts: items.map((_, index) => !isBad(index)),
});

/** An `isBad` for each number `draw`, which spoils about this share of the items. */
export const atRandom = (share) => (draw) => (index) =>
  new DataView(seededBytes(`bad ${draw}`, index).buffer).getUint32(0) < share * 2 ** 32;

export const hasVerdicts = (output, { verdicts }) =>
  output.length === verdicts.length && verdicts.every((verdict, index) => output[index] === verdict);

function batchCase(name, scheme, makeInputs, floor) {
  return {
    name,
    measure({ race, effort }) {
      const inputs = makeInputs().slice(0, effort.samples);
      const cells = race({
        inputs,
        items: inputs[0].items.length,
        contenders: {
          batch: ({ items }) => scheme.verifyBatch(items),
          loop: ({ items }) => items.map(scheme.verify),
        },
        check: hasVerdicts,
      });
      return { cells, floors: [floor?.(cells)] };
    },
  };
}

const SIZE = 1000;
const within = (bound) => (cells) => withinTimeOf(cells, 'loop', bound);

export const cases = Object.entries(schemes).flatMap(([name, scheme]) => {
  const items = once(() => signedItems(scheme, SIZE));
  const add = (label, makeInputs, floor) => batchCase(`${name}, ${label}`, scheme, makeInputs, floor);
  const sized = (size, floor) => {
    const slice = (index) => batchOf(items().slice(index * size, (index + 1) * size));
    return add(`${size}`, () => times(Math.ceil(64 / size), slice), floor);
  };
  const isSchnorr = scheme === schemes.Schnorr;
  const isSummed = scheme !== schemes['Plain ECDSA'];
  const large = [
    add('1,000', () => [batchOf(items())], isSummed ? (cells) => fasterThan(cells, 'loop', 2) : undefined),
    add('1,000 under 10 keys', () => [batchOf(signedItems(scheme, SIZE, 10))]),
    ...[0, 617, 999].map((bad) =>
      add(`1,000 with item ${bad + 1} bad`, () => [batchOf(items(), (index) => index === bad)], within(1)),
    ),
    add('1,000, 1% bad', () => times(5, (draw) => batchOf(items(), atRandom(0.01)(draw)))),
    add('1,000, all bad', () => [batchOf(items(), () => true)], within(1.15)),
  ];
  const small = (isSchnorr ? [1, 2, 3, 4, 5, 6, 7, 8] : [1, 2, 4, 8]).map((size) => sized(size, within(1.1)));
  return [...large, ...small, sized(64)];
});
