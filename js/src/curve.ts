// glasscurve/curve: low-level arithmetic, for authors of protocols.
export type { AffineArithmetic, Arithmetic, JacobianArithmetic } from './secp256k1/index.js';
export { affine, jacobian, signWithNonceDangerous, splitScalar } from './secp256k1/index.js';
