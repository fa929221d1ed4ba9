export { secp256k1_hasher as nobleHasher } from '@noble/curves/secp256k1.js';
