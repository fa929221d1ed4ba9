// noble's functions that take or make a secret key. Bytes reach the module as they are, never by way of a bigint.

import { readNumber } from '../../../runtime/bigints.js';
import { getSharedSecret } from '../../../secp256k1/protocols/ecdh.js';
import { sign } from '../../../secp256k1/protocols/ecdsa.js';
import { getPublicKey, keygen } from '../../../secp256k1/protocols/keys.js';
import * as schnorr from '../../../secp256k1/protocols/schnorr.js';
import { signVerified } from '../../../secp256k1/protocols/schnorr.js';
import { optionalBoolean, type Patches } from '../../wrapping.js';
import { readBytes, withBytes } from '../noble/inputs.js';
import { prefer, withKey } from './inputs.js';
import { readOptions, readSeed, withEntropy } from './options.js';
import type { WrappedSignature } from './signature.js';
import type { Dialect } from './versions.js';

export function ecdsaSigning(dialect: Dialect, { Signature, adopted }: WrappedSignature): Patches {
  return {
    keygen: prefer((seed: unknown) => keygen(readSeed(seed))),
    getPublicKey: prefer((key: unknown, isCompressed: unknown) =>
      withKey(dialect, key, (secretKey) => getPublicKey(secretKey, optionalBoolean(isCompressed))),
    ),
    getSharedSecret: prefer((key: unknown, publicKey: unknown, isCompressed: unknown) =>
      withKey(dialect, key, (secretKey) =>
        getSharedSecret(secretKey, readBytes(dialect, publicKey), optionalBoolean(isCompressed)),
      ),
    ),
    sign: prefer((signed: unknown, key: unknown, opts: unknown) => {
      const { prehash, lowS, format: named, extraEntropy: entropy } = readOptions(dialect, opts);
      const format = dialect.usesSignatureObjects ? 'recovered' : named;
      const bytes = withBytes(dialect, signed, (message) =>
        withKey(dialect, key, (secretKey) =>
          withEntropy(dialect, entropy, (extraEntropy) =>
            sign(message, secretKey, { prehash, lowS, format, extraEntropy }),
          ),
        ),
      );
      if (!dialect.usesSignatureObjects) return bytes;
      const view = new DataView(bytes.buffer);
      return new Signature(readNumber(view, 1), readNumber(view, 33), bytes[0]);
    }, adopted),
  };
}

export function schnorrSigning(dialect: Dialect): Patches {
  return {
    keygen: prefer((seed: unknown) => schnorr.keygen(readSeed(seed))),
    getPublicKey: prefer((key: unknown) => withKey(dialect, key, schnorr.getPublicKey)),
    sign: prefer((signed: unknown, key: unknown, aux: unknown) =>
      withBytes(dialect, signed, (message) =>
        withKey(dialect, key, (secretKey) =>
          aux === undefined
            ? signVerified(message, secretKey)
            : withBytes(dialect, aux, (auxRand) => signVerified(message, secretKey, auxRand)),
        ),
      ),
    ),
  };
}
