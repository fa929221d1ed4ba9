// glasscurve/dleq: BIP374's proofs that two discrete logarithms are equal.
export { ready } from '../protocols/core.js';
export { wasmSha256 } from '../protocols/pin.js';
export {
  type GenerateProofOptions,
  generateProof,
  type Proved,
  type VerifyProofOptions,
  verifyProof,
} from '../protocols/protocols/dleq.js';
