// Signed items for the tests of verification, and one way to call each scheme.

import { toBytes } from '../../support/bytes.mjs';
import { N } from '../model.mjs';
import { lib } from './library.mjs';

export function ecdsaScheme(opts, library = lib) {
  return {
    name: `ECDSA, ${opts.format}`,
    publicKey: (secretKey, isCompressed) => library.getPublicKey(secretKey, isCompressed),
    sign: (message, secretKey) => library.sign(message, secretKey, opts),
    verify: ({ signature, message, publicKey }) => library.verify(signature, message, publicKey, opts),
    verifyPrepared: (key, { signature, message }) => key.verify(signature, message, opts),
    verifyBatch: (items) => library.verifyBatch(items, opts),
  };
}

export function schnorrScheme({ schnorr } = lib) {
  return {
    name: 'Schnorr',
    publicKey: (secretKey) => schnorr.getPublicKey(secretKey),
    sign: (message, secretKey) => schnorr.sign(message, secretKey, toBytes(0n)),
    verify: ({ signature, message, publicKey }) => schnorr.verify(signature, message, publicKey),
    verifyPrepared: (key, { signature, message }) => key.verifySchnorr(signature, message),
    verifyBatch: (items) => schnorr.verifyBatch(items),
  };
}

export const allSchemes = (library = lib) => [
  schnorrScheme(library),
  ...['recovered', 'compact', 'der'].map((format) => ecdsaScheme({ format }, library)),
];

export const randomSecretKey = (random) => toBytes(1n + random.below(N - 1n));

/** Valid items. Each has a key of its own, unless `secretKeys` are given to choose from. */
export function signedItems(scheme, random, count, secretKeys) {
  return Array.from({ length: count }, (_, i) => {
    const secretKey = secretKeys ? random.pick(secretKeys) : randomSecretKey(random);
    const message = random.bytes(i % 70);
    return {
      signature: scheme.sign(message, secretKey),
      message,
      publicKey: scheme.publicKey(secretKey, i % 5 !== 4),
    };
  });
}
