// A program that holds four copies of each curve, and hands every kind of value from each copy to each other.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as main from 'glasscurve';
import * as curve from 'glasscurve/curve';
import * as nostr from 'glasscurve/nostr';
import * as slim from 'glasscurve/slim';
import * as snowshoe from 'glasscurve/snowshoe';
import * as snowshoeSlim from 'glasscurve/snowshoe/slim';
import * as tiny from 'glasscurve/tiny-secp256k1';
import required from './required.cjs';

const imported = { main, slim, curve, tiny, nostr, snowshoe, snowshoeSlim };
const copies = [];
for (const entries of [imported, required]) {
  await entries.slim.init(readFileSync('node_modules/glasscurve/wasm/secp256k1.wasm'));
  await entries.snowshoeSlim.init(readFileSync('node_modules/glasscurve/wasm/snowshoe.wasm'));
  copies.push(entries, { ...entries, main: entries.slim, snowshoe: entries.snowshoeSlim });
}

const message = Uint8Array.of(1, 2, 3);
const secretKey = main.etc.numberToBytesBE(5n);
const publicKey = main.getPublicKey(secretKey);

function points({ Point: Mine }, { Point: Theirs }) {
  assert.notEqual(Mine, Theirs);
  const [five, two] = [Mine.BASE.multiply(5n), Theirs.BASE.double()];
  const times = (k) => Mine.BASE.multiply(k).toHex();
  assert.ok(two instanceof Mine);
  assert.equal(five.add(two).toHex(), times(7n));
  assert.equal(five.subtract(two).toHex(), times(3n));
  assert.equal(five.add(Theirs.ZERO).toHex(), times(5n));
  assert.equal(Mine.msmUnsafe([five, two], [2n, 3n]).toHex(), times(16n));
  assert.equal(Mine.fromAffine(two).toHex(), times(2n));
  assert.deepEqual([Mine.BASE.double().equals(two), five.equals(two)], [true, false]);

  class Subclass extends Theirs {}
  const subclassed = new Subclass(two.X, two.Y, two.Z);
  assert.deepEqual(
    [
      subclassed instanceof Mine,
      subclassed instanceof Subclass,
      two instanceof Subclass,
      five instanceof Subclass,
    ],
    [true, true, false, false],
  );
}

function lookAlikes({ Point: Mine }, { Point: Theirs, Signature }) {
  const { X, Y } = Theirs.BASE;
  const forge = (fields) => Object.setPrototypeOf(fields, Theirs.prototype);
  for (const use of [(point) => Mine.BASE.add(point), (point) => Mine.msmUnsafe([point], [2n])]) {
    for (const other of [{ X, Y, Z: 1n }, new Signature(1n, 1n), null, 1n]) {
      assert.throws(() => use(other), /must be a Point/);
    }
    assert.throws(() => use(new Theirs(X, Y + 1n, 1n)), /curve/);
    assert.throws(() => use(forge({ X, Y: Y + 1n, Z: 1n })), /curve/);
    assert.throws(() => use(forge({ X: X + 2n ** 256n, Y, Z: 1n })), RangeError);
    assert.throws(() => use(forge({ X, Y, Z: '1' })), TypeError);

    // A field is read once, so the value that was checked is the one that is used.
    let readings = 0;
    const shifting = forge({
      X,
      get Y() {
        return Y + BigInt(readings++);
      },
      Z: 1n,
    });
    assert.ok(use(shifting).equals(Mine.BASE.double()));
    assert.equal(readings, 1);
  }
}

function signaturesAndKeys(mine, theirs) {
  const signature = theirs.Signature.fromBytes(theirs.sign(message, secretKey));
  assert.deepEqual([signature instanceof mine.Signature, signature instanceof mine.Point], [true, false]);
  assert.ok(!({ ...signature } instanceof mine.Signature));
  assert.ok(mine.verify(signature.toBytes(), message, publicKey));

  const prepared = theirs.precompute(publicKey, { window: 4 });
  mine.precompute(mine.Point.BASE.toBytes(), { window: 4 });
  assert.ok(prepared.verify(mine.sign(message, secretKey), message));
  assert.ok(prepared.verifySchnorr(mine.schnorr.sign(message, secretKey), message));
  assert.deepEqual(prepared.getSharedSecret(secretKey), mine.getSharedSecret(secretKey, prepared.publicKey));
}

function adapters(mine, theirs) {
  // The adapter gives null only if it knows the error that a cancelled key raises.
  assert.equal(mine.tiny.privateAdd(secretKey, theirs.main.tweak.negateSecretKey(secretKey)), null);
  assert.deepEqual(mine.curve.affine.toPublicKey(theirs.curve.affine.multiplyBase(secretKey)), publicKey);
  const event = { created_at: 1, kind: 1, tags: [], content: '' };
  theirs.nostr.finalizeEvent(event, secretKey);
  assert.deepEqual(mine.nostr.verifyEvents([event, { ...event, kind: 'x' }]), [true, false]);
}

function handshakes(mine, theirs) {
  assert.notEqual(mine.dhfs, theirs.dhfs);
  const server = theirs.dh.keygen();
  const { hello, state } = theirs.dhfs.start();
  const { key, reply, tag } = mine.dhfs.respond(hello, server.secretKey);
  assert.deepEqual(mine.dhfs.finish(state, reply, tag, server.publicKey), key);
  const signer = theirs.schnorr.keygen();
  assert.ok(mine.schnorr.verify(theirs.schnorr.sign(message, signer.secretKey), message, signer.publicKey));
}

let pairs = 0;
for (const mine of copies) {
  for (const theirs of copies.filter((copy) => copy !== mine)) {
    points(mine.main, theirs.main);
    lookAlikes(mine.main, theirs.main);
    signaturesAndKeys(mine.main, theirs.main);
    adapters(mine, theirs);
    handshakes(mine.snowshoe, theirs.snowshoe);
    pairs++;
  }
}
console.log(`${pairs} pairs`);
