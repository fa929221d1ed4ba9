import { decode, encode, getSharedSecret } from 'glasscurve/ellswift';
import { fasterThan } from '../lib/floors.mjs';
import { seededBytes, times } from '../lib/samples.mjs';
import { elligatorSwift } from '../peers/ellswift.mjs';
import { bytesToNumberBE, equalBytes, schnorr } from '../peers/reference.mjs';

export const title = 'ElligatorSwift';
export const method = `Encoding starts from the secret key, and draws its own randomness. The shared secret is
BIP324's, with the decoding and the hash.`;

const SCURE = '@scure/btc-signer';

function makeExchange(index) {
  const secretKey = seededBytes('key', index);
  const [ours, theirs] = [secretKey, seededBytes('their key', index)].map((key) => encode(key, key));
  const secret = elligatorSwift.getSharedSecretBip324(secretKey, theirs, ours, true);
  return { secretKey, ours, theirs, secret, x: schnorr.getPublicKey(secretKey) };
}

const caseOf = (name, contenders, check, floor) => ({
  name,
  measure({ race, effort }) {
    const cells = race({ inputs: times(effort.samples, makeExchange), contenders, check });
    return { cells, floors: floor ? [fasterThan(cells, SCURE, floor)] : [] };
  },
});

export const cases = [
  caseOf(
    'Encode',
    {
      glasscurve: ({ secretKey }) => encode(secretKey),
      [SCURE]: ({ secretKey }) => elligatorSwift.encode(bytesToNumberBE(schnorr.getPublicKey(secretKey))),
    },
    (encoded, { x }) => equalBytes(elligatorSwift.decode(encoded), x),
  ),
  caseOf(
    'Decode',
    { glasscurve: ({ ours }) => decode(ours), [SCURE]: ({ ours }) => elligatorSwift.decode(ours) },
    (decoded, { x }) => equalBytes(decoded, x),
  ),
  caseOf(
    'Shared secret',
    {
      glasscurve: ({ secretKey, ours, theirs }) => getSharedSecret(secretKey, ours, theirs, true),
      [SCURE]: ({ secretKey, ours, theirs }) =>
        elligatorSwift.getSharedSecretBip324(secretKey, theirs, ours, true),
    },
    (output, { secret }) => equalBytes(output, secret),
    20,
  ),
];
