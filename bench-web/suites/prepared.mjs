import { getSharedSecret, precompute } from 'glasscurve';
import { atLeast } from '../lib/floors.mjs';
import { operations } from '../lib/glasscurve.mjs';
import { makeSample, once, seededBytes, times } from '../lib/samples.mjs';
import { acceptedWindows } from '../lib/windows.mjs';
import { equalBytes } from '../peers/reference.mjs';

export const title = 'Prepared keys';
export const method = `For each window of \`precompute\`: the size of the key's table, the time to build it, and how many
times faster each operation is than without it. The last column takes two prepared keys in turn, so that every call
first copies a table into the module. ECDH reads a whole row for each digit, to stay constant time, so the widest
windows slow it down.`;

const options = { prehash: false };

/** Samples under one key, each with a visitor's secret key for ECDH against it. */
function samplesUnder(label, count) {
  const secretKey = seededBytes(label, 0);
  return times(count, (index) => ({
    ...makeSample(index, secretKey),
    visitor: seededBytes('their key', index),
  }));
}
const samples = once((count) => [samplesUnder('first key', count), samplesUnder('second key', count)]);

function measure(window, { race, effort }) {
  const [inputs, otherInputs] = samples(effort.samples);
  const prepare = ({ publicKey }) => precompute(publicKey, { window });
  const [key, otherKey] = [prepare(inputs[0]), prepare(otherInputs[0])];

  const gain = (prepared, plain, { check = (output) => output, over = inputs } = {}) => {
    const cells = race({ inputs: over, contenders: { prepared, plain }, check });
    return { value: cells.plain.ratio, unit: '×', spread: cells.plain.spread };
  };
  const verifyWith = (prepared, x) => prepared.verify(x.signature, x.digest, options);
  const inTurn = inputs.flatMap((x, i) => [
    { ...x, key },
    { ...otherInputs[i], key: otherKey },
  ]);

  const cells = {
    table: { value: key.tableBytes / 1024, unit: 'KiB' },
    ...race({ inputs: [inputs[0], otherInputs[0]], contenders: { build: prepare }, check: verifyWith }),
    verify: gain((x) => verifyWith(key, x), operations.verify),
    'Schnorr verify': gain((x) => key.verifySchnorr(x.schnorrSignature, x.digest), operations.schnorrVerify),
    ECDH: gain(
      (x) => key.getSharedSecret(x.visitor),
      (x) => getSharedSecret(x.visitor, x.publicKey),
      { check: (output, x) => equalBytes(output, x.sharedPoint) },
    ),
    'verify, keys in turn': gain((x) => verifyWith(x.key, x), operations.verify, { over: inTurn }),
  };
  const floors = ['verify', 'Schnorr verify'].map((name) =>
    atLeast(`${name} against a plain key`, cells[name], 2.2),
  );
  return { cells, floors: window === defaultWindow ? floors : [] };
}

const { publicKey } = makeSample(0);
const defaultWindow = precompute(publicKey).window;

export const cases = acceptedWindows((window) => precompute(publicKey, { window })).map((window) => ({
  name: `Window ${window}${window === defaultWindow ? ' (default)' : ''}`,
  measure: (tools) => measure(window, tools),
}));
