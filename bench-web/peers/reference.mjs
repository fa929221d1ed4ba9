// What the cases take from noble to make their inputs and expected outputs.
export { pippenger } from '@noble/curves/abstract/curve.js';
export { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
export { bytesToHex, bytesToNumberBE, equalBytes, numberToBytesBE } from '@noble/curves/utils.js';
export { sha256 } from '@noble/hashes/sha2.js';
