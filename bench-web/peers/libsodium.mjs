// libsodium.js, ready to call. Only the "sumo" build has crypto_scalarmult_ed25519_base.
import sodium from 'libsodium-wrappers-sumo';

await sodium.ready;

export { ed25519, x25519 } from '@noble/curves/ed25519.js';
export { sodium };
