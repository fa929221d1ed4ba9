import { encodeToCurve, hashToCurve } from 'glasscurve/hash-to-curve';
import { fasterThan } from '../lib/floors.mjs';
import { seededBytes, times } from '../lib/samples.mjs';
import { nobleHasher } from '../peers/hash-to-curve.mjs';
import { equalBytes } from '../peers/reference.mjs';

export const title = 'Hash to curve';
export const method = 'From a message of 32 bytes and a short tag to a compressed point.';

const NOBLE = '@noble/curves';
const DST = 'BENCHMARK-V01-CS01-with-secp256k1_XMD:SHA-256_SSWU_RO_';

const caseOf = (name, ours, floor) => ({
  name,
  measure({ race, effort }) {
    const withNoble = (message) => nobleHasher[name](message, { DST }).toBytes();
    const cells = race({
      inputs: times(effort.samples, (index) => seededBytes('message', index)),
      contenders: { glasscurve: (message) => ours(message, DST), [NOBLE]: withNoble },
      check: (point, message) => equalBytes(point, withNoble(message)),
    });
    return { cells, floors: floor ? [fasterThan(cells, NOBLE, floor)] : [] };
  },
});

export const cases = [caseOf('hashToCurve', hashToCurve, 12), caseOf('encodeToCurve', encodeToCurve)];
