// noble's functions on bytes, by the module. Each declines what the versions of noble do not all treat as we do.
import { getExtendedPublicKey, getPublicKey, keygen } from '../../../ed25519/protocols/keys.js';
import { sign } from '../../../ed25519/protocols/sign.js';
import { verify } from '../../../ed25519/protocols/verify.js';
import { x25519 } from '../../../ed25519/protocols/x25519.js';
import type { KeyPair } from '../../../runtime/key-pair.js';
import type { Functions } from '../../functions.js';
import { optionalBoolean, plainBytes, plainOptions } from '../../wrapping.js';
import { readBytes, withBytes } from '../noble/inputs.js';
import { checkCanonical, type Dialect } from './inputs.js';
import type { PointClass } from './point.js';

/** Plain Ed25519 has no context, and noble throws if it finds one. */
const REFUSED_OPTIONS = ['context'];

export const verification = (dialect: Dialect): Functions => ({
  verify(signature: unknown, message: unknown, publicKey: unknown, opts: unknown) {
    const chosen = optionalBoolean(plainOptions(opts, ['zip215'], REFUSED_OPTIONS).zip215);
    return verify(
      checkCanonical(readBytes(dialect, signature)),
      readBytes(dialect, message),
      checkCanonical(readBytes(dialect, publicKey)),
      { zip215: chosen ?? (opts === undefined || dialect.keepsZip215) },
    );
  },
});

/** noble's secret key is the very array that it was given as the seed. */
const keygenBy =
  (ours: { keygen(): KeyPair; getPublicKey(secretKey: Uint8Array): Uint8Array }) => (seed: unknown) =>
    seed === undefined ? ours.keygen() : { secretKey: seed, publicKey: ours.getPublicKey(plainBytes(seed)) };

export const signing = (dialect: Dialect): Functions => ({
  keygen: keygenBy({ keygen, getPublicKey }),
  getPublicKey: (secretKey: unknown) => withBytes(dialect, secretKey, getPublicKey),
  sign(message: unknown, secretKey: unknown, opts: unknown) {
    plainOptions(opts, [], REFUSED_OPTIONS);
    return withBytes(dialect, message, (text) => withBytes(dialect, secretKey, (seed) => sign(text, seed)));
  },
});

/** The costly ones among `utils`. */
export const keyUtilities = (dialect: Dialect, Point: PointClass): Functions => ({
  getExtendedPublicKey(secretKey: unknown) {
    const key = withBytes(dialect, secretKey, getExtendedPublicKey);
    const { X, Y, Z, T } = key.point;
    return { ...key, point: new Point(X, Y, Z, T) };
  },
});

export function keyAgreement(dialect: Dialect): Functions {
  const ofBase = (secretKey: unknown) => withBytes(dialect, secretKey, x25519.getPublicKey);
  const ofPoint = (secretKey: unknown, publicKey: unknown) =>
    withBytes(dialect, secretKey, (secret) =>
      x25519.getSharedSecret(secret, checkCanonical(readBytes(dialect, publicKey))),
    );
  return {
    keygen: keygenBy(x25519),
    getPublicKey: ofBase,
    scalarMultBase: ofBase,
    getSharedSecret: ofPoint,
    scalarMult: ofPoint,
  };
}
