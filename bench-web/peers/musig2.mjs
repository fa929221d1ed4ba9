// The two other libraries that have MuSig2. The second is libsecp256k1-zkp, compiled to WebAssembly.
import zkpModule from '@vulpemventures/secp256k1-zkp';

export * as scure from '@scure/btc-signer/musig2.js';

export const zkp = (await (zkpModule.default ?? zkpModule)()).musig;
