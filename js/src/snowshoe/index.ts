// glasscurve/snowshoe: the functions of the Snowshoe library, and protocols built on them. See docs/snowshoe.md.
import * as keyAgreement from './dh.js';
import { finish, respond, start } from './dhfs.js';
import { getPublicKey, keygen, sign, verify } from './schnorr.js';

export type { ClientStart, ServerResponse } from './dhfs.js';
export { elligator, elligatorEncrypt, elligatorSecret } from './elligator.js';
export { wasmSha256 } from './pin.js';
export { equals4, isValid, type MulGenOptions, mul, mulGen, neg, simul, simulGen } from './points.js';
export type { KeyPair } from './protocol.js';
export { addModQ, modQ, mulModQ, secretGen } from './scalars.js';
export type { SignOptions } from './schnorr.js';

/** Diffie-Hellman key agreement (EC-DH). */
export const dh = /* @__PURE__ */ Object.freeze({
  keygen: keyAgreement.keygen,
  getPublicKey: keyAgreement.getPublicKey,
  getSharedKey: keyAgreement.getSharedKey,
});

/** Key agreement with forward secrecy and an authenticated server (EC-DH-FS). */
export const dhfs = /* @__PURE__ */ Object.freeze({ start, respond, finish });

/** Schnorr signatures: deterministic, or hedged if asked. */
export const schnorr = /* @__PURE__ */ Object.freeze({ keygen, getPublicKey, sign, verify });
