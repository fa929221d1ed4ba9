// The known answers of tests/protocols/vectors.json. They are DLEQ's, since it needs all that the protocols share.
// Each other protocol has its own, in its feature.
import { call, returns, throws } from '../checkers/vectors/cases.mjs';
import { encodePoint, multiplyBase, N } from '../secp256k1/model.mjs';
import { concat, flipBit, toBytes } from '../support/bytes.mjs';
import { generateProof } from './dleq/model-api.mjs';

function* proofs(random) {
  const point = (isCompressed) => encodePoint(multiplyBase(random.below(N)), isCompressed);
  const offCurve = concat([2], toBytes(5n));
  const statements = [
    [random.below(N), point(), {}],
    [1n, point(false), { message: random.bytes(32) }],
    [N - 1n, point(), { generator: point() }],
    [random.below(N), point(), { generator: point(false), message: random.bytes(32) }],
  ];
  for (const [a, otherKey, options] of statements) {
    const args = [toBytes(a), otherKey, { ...options, auxRand: random.bytes(32) }];
    const { proof, publicKey, sharedSecret } = generateProof(...args);
    yield returns(call('dleq.generateProof', ...args), { proof, publicKey, sharedSecret });

    const verify = (...rest) => call('dleq.verifyProof', ...rest);
    yield returns(verify(proof, publicKey, otherKey, sharedSecret, options), true);
    yield returns(verify(flipBit(proof, random.int(512)), publicKey, otherKey, sharedSecret, options), false);
    yield returns(verify(proof, publicKey, otherKey, flipBit(sharedSecret, 0), options), false);
    yield returns(verify(proof, offCurve, otherKey, sharedSecret, options), false);
    yield returns(verify(proof, publicKey, otherKey, sharedSecret, { message: random.bytes(32) }), false);
  }
  yield returns(call('dleq.ready'), null);
  yield throws(call('dleq.generateProof', toBytes(N), point()), RangeError);
  yield throws(call('dleq.generateProof', toBytes(1n), offCurve));
  yield throws(call('dleq.verifyProof', random.bytes(63), point(), point(), point()), RangeError);
}

export const sections = [proofs];
