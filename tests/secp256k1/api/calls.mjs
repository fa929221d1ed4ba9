// One good call of every function that takes bytes, with its arguments by name.

import { toBytes } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../model.mjs';
import { lib } from './library.mjs';
import { randomSecretKey } from './signed.mjs';

export const SECRET_ARGUMENTS = [
  'secretKey',
  'tweak',
  'nonce',
  'k',
  'seed',
  'extraEntropy',
  'auxRand',
  'key',
];

/**
 * A list of { name, use, args }, for `library` and, if given, `curve`. `use` takes the values of `args` in order.
 * Only the secret arguments depend on `label`.
 */
export function goodCalls(library, curve, label = '') {
  const secrets = new Random(`secrets ${label}`);
  const [secretKey, tweak, nonce] = [0, 1, 2].map(() => randomSecretKey(secrets));
  const [seed, auxRand] = [secrets.bytes(48), secrets.bytes(32)];

  const signer = toBytes(model.withEvenY(12345n));
  const message = new Random('message').bytes(32);
  const publicKey = lib.getPublicKey(signer);
  const xOnly = publicKey.slice(1);
  const raw = { prehash: false };
  const signed = (opts) => ({ signature: lib.sign(message, signer, opts), message });
  const schnorrSigned = { signature: lib.schnorr.sign(message, signer, message), message };
  const recovered = { format: 'recovered' };
  const prepared = library.precompute(publicKey, { window: 4 });
  const { schnorr, Point, Signature } = library;

  const calls = [
    ['getPublicKey', library.getPublicKey, { secretKey }],
    ['getSharedSecret', library.getSharedSecret, { secretKey, publicKey }],
    ['keygen', library.keygen, { seed }],
    ['sign', library.sign, { message, secretKey }],
    ['sign a digest', (m, d) => library.sign(m, d, { ...raw, format: 'der' }), { message, secretKey }],
    [
      'sign, hedged',
      (m, d, extraEntropy) => library.sign(m, d, { extraEntropy }),
      { message, secretKey, extraEntropy: auxRand },
    ],
    ['verify', library.verify, { ...signed(), publicKey }],
    ['verify a digest', (...args) => library.verify(...args, raw), { ...signed(raw), publicKey }],
    [
      'verify DER',
      (...args) => library.verify(...args, { format: 'der' }),
      { ...signed({ format: 'der' }), publicKey },
    ],
    ['recoverPublicKey', library.recoverPublicKey, signed(recovered)],
    ['hash', library.hash, { message }],
    ['hmacSha256', library.hashes.hmacSha256, { key: secretKey, message }],
    ['schnorr.keygen', schnorr.keygen, { seed }],
    ['schnorr.getPublicKey', schnorr.getPublicKey, { secretKey }],
    ['schnorr.sign', schnorr.sign, { message, secretKey, auxRand }],
    ['schnorr.verify', schnorr.verify, { ...schnorrSigned, publicKey: xOnly }],
    ['Point.fromBytes', Point.fromBytes, { publicKey }],
    ['Signature.fromBytes', Signature.fromBytes, { signature: signed().signature }],
    ['etc.secretKeyToScalar', library.etc.secretKeyToScalar, { secretKey }],
    ['precompute', (key) => library.precompute(key, { window: 4 }).publicKey, { publicKey }],
    ['prepared.verify', prepared.verify, signed()],
    ['prepared.verifySchnorr', prepared.verifySchnorr, schnorrSigned],
    ['prepared.getSharedSecret', prepared.getSharedSecret, { secretKey }],
  ];
  for (const [name, use] of Object.entries(library.tweak)) {
    const key = name.endsWith('SecretKey')
      ? { secretKey }
      : { publicKey: /XOnly/.test(name) ? xOnly : publicKey };
    calls.push([`tweak.${name}`, use, name.startsWith('negate') ? key : { ...key, tweak }]);
  }
  if (curve) calls.push(...curveCalls(curve, { secretKey, nonce, digest: message, publicKey }));
  return calls.map(([name, use, args]) => ({ name, use, args }));
}

function curveCalls(curve, { secretKey, nonce, digest, publicKey }) {
  const { affine, jacobian } = curve;
  const k = secretKey;
  const calls = [
    ['splitScalar', curve.splitScalar, { k }],
    ['signWithNonceDangerous', curve.signWithNonceDangerous, { digest, secretKey, nonce }],
    ['affine.fromPublicKey', affine.fromPublicKey, { publicKey }],
    ['affine.toPublicKey', affine.toPublicKey, { a: affine.base() }],
    ['affine.liftX', affine.liftX, { x: publicKey.slice(1) }],
    ['jacobian.fromAffine', jacobian.fromAffine, { a: affine.base() }],
    ['jacobian.toAffine', jacobian.toAffine, { a: jacobian.base() }],
  ];
  for (const [systemName, system] of Object.entries({ affine, jacobian })) {
    const [a, b, out] = [system.multiplyBase(k), system.multiplyBase(nonce), system.infinity()];
    const groups = [
      [['infinity', 'base'], { out }],
      [['add', 'subtract'], { a, b, out }],
      [['double', 'negate', 'endomorphism'], { a, out }],
      [['equals'], { a, b }],
      [['isInfinity', 'isOnCurve'], { a }],
      [['multiply', 'multiplyUnsafe'], { a, k, out }],
      [['multiplyBase', 'multiplyBaseUnsafe'], { k, out }],
    ];
    for (const [names, args] of groups) {
      calls.push(...names.map((name) => [`${systemName}.${name}`, system[name], args]));
    }
  }
  return calls;
}

/** Makes the call, with the arguments in `changes` replaced. */
export const invoke = ({ use, args }, changes) => use(...Object.values({ ...args, ...changes }));
