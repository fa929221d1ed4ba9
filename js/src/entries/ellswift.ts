// glasscurve/ellswift: BIP324's encoding of public keys, and its key exchange.
export { ready } from '../protocols/core.js';
export { wasmSha256 } from '../protocols/pin.js';
export { decode, encode, getSharedSecret } from '../protocols/protocols/ellswift.js';
