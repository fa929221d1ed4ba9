// glasscurve/curve: low-level arithmetic, for authors of protocols.
export {
  type AffineArithmetic,
  type Arithmetic,
  affine,
  type JacobianArithmetic,
  jacobian,
  splitScalar,
} from '../secp256k1/points/curve.js';
export { signWithNonceDangerous } from '../secp256k1/protocols/ecdsa.js';
