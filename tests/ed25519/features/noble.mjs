// The leak cases of the wrappers of noble's Ed25519. tests/platforms/substitute compares them with the originals.
//
// Here the wrapper gets a stand-in whose functions all throw. So a case passes only if the module did its work, and
// what the checks see is the wrapper's own code. @noble/ed25519's wrapper is made of the same functions.
import { casesUnder } from '../../checkers/leaks/paths.mjs';
import { refusing } from '../../checkers/leaks/stand-ins.mjs';
import { loadedEntry } from '../../checkers/leaks/watch.mjs';
import { toHex } from '../../support/bytes.mjs';
import { B, P, writeNumber } from '../model.mjs';

function standIn() {
  class Point {
    constructor(X, Y, Z, T) {
      Object.assign(this, { X, Y, Z, T });
    }
  }
  const [BASE, ZERO] = [new Point(B.x, B.y, 1n, (B.x * B.y) % P), new Point(0n, 1n, 1n, 0n)];
  Object.assign(Point, { BASE, ZERO }, refusing('fromHex'));
  Object.assign(Point.prototype, refusing('multiplyUnsafe isTorsionFree'));
  return {
    ed25519: { Point, ...refusing('keygen getPublicKey sign') },
    x25519: refusing('getPublicKey getSharedSecret'),
  };
}

function fixtures() {
  const { wrap } = loadedEntry('./dist/cjs/substitute/wrappers/noble-curves-ed25519.js');
  // This version takes hex as well as bytes.
  const { ed25519, x25519 } = wrap(standIn(), { version: '1.9.7', publicOnly: false });
  const { Point, ...signing } = ed25519;
  return {
    noble: {
      ...signing,
      x25519,
      fromHex: Point.fromHex,
      hexOnly: wrap(standIn(), { version: '2.5.1', publicOnly: false }).ed25519.Point.fromHex,
      multiplyUnsafe: (point, k) => new Point(...point).multiplyUnsafe(k),
      isTorsionFree: (point) => new Point(...point).isTorsionFree(),
    },
  };
}

// Text and bigints are not constant time. The module must be, whatever they hold, and must keep none of it.
export const leaks = {
  fixtures,
  cases: casesUnder('noble', [
    ['keygen', (s) => [s.bytes(32)]],
    ['getPublicKey', (s) => [toHex(s.bytes(32))]],
    ['sign', (s) => [s.bytes(40), s.bytes(32)]],
    ['x25519.getPublicKey', (s) => [s.bytes(32)]],
    ['x25519.getSharedSecret', (s) => [s.bytes(32), writeNumber(B.x)]],
    ['fromHex', (s) => [toHex(s.encoded())]],
    ['hexOnly', (s) => [toHex(s.encoded())]],
    ['multiplyUnsafe', (s) => [s.coordinates(), s.number()]],
    ['isTorsionFree', (s) => [s.coordinates()]],
  ]),
};
