// Points as immutable objects with bigint coordinates. The module does the arithmetic; converting a bigint for it
// is not constant time, so prefer the byte API or glasscurve/curve for secrets.
import { writeNumber } from '../../runtime/bigints.js';
import { branded } from '../../runtime/brand.js';
import { type OwnedBytes, typeOf } from '../../runtime/bytes.js';
import { rangeError, typeError } from '../../runtime/errors.js';
import { bytesToHex, hexToBytes } from '../../runtime/hex.js';
import { checkList, forEachChunk } from '../../runtime/lists.js';
import { given } from '../../runtime/options.js';
import * as core from '../bindings.js';
import { formOf } from '../encoding/forms.js';
import { checkNumber, GX, GY, N, P } from '../scalar/numbers.js';

/** A point's coordinates. Infinity is (0, 0). */
export type AffinePoint = {
  /** Below p. */
  x: bigint;
  /** Below p. */
  y: bigint;
};
/** The curve y² = x³ + a·x + b modulo `p`, with the generator (`Gx`, `Gy`) of order `n`, and the cofactor `h`. */
export type WeierstrassOpts<T> = Readonly<{ p: bigint; n: bigint; h: bigint; a: T; b: T; Gx: T; Gy: T }>;

type Coordinates = readonly [X: bigint, Y: bigint, Z: bigint];

const CURVE: WeierstrassOpts<bigint> = /* @__PURE__ */ Object.freeze({
  p: P,
  n: N,
  h: 1n,
  a: 0n,
  b: 7n,
  Gx: GX,
  Gy: GY,
});

let base: Point | undefined;
let zero: Point | undefined;

/** Plain values, read once and before the module is in use. The point may be another copy's, or a forgery. */
function coordinatesOf(point: unknown, name: string): Coordinates {
  if (!(point instanceof Point))
    throw typeError('ERR_INVALID_TYPE', `${name} must be a Point, got ${typeOf(point)}`);
  return [
    checkNumber(point.X, 'X', 0n, P),
    checkNumber(point.Y, 'Y', 1n, P),
    checkNumber(point.Z, 'Z', 0n, P),
  ];
}

const pointAt = (coordinates: readonly bigint[]): Point =>
  new Point(coordinates[0], coordinates[1], coordinates[2]);

function sumOf(a: Point, b: Point, subtract: boolean): Point {
  const first = coordinatesOf(a, 'this');
  return pointAt(core.pointAddBigints(first, coordinatesOf(b, 'other'), core.HOMOGENEOUS, subtract));
}

/**
 * The frozen point (X / Z, Y / Z). The module does the arithmetic, but a `bigint` is not constant time and cannot be
 * wiped: for secrets, prefer the functions on bytes or `glasscurve/curve`. The constructor checks only ranges.
 * @throws `ERR_OUT_OF_RANGE` for a coordinate; `ERR_INVALID_POINT` from arithmetic on a point that is off the curve
 */
export class Point extends /* @__PURE__ */ branded('secp256k1.Point') {
  /** From 0 to p − 1. One point has many forms, so compare with `point.equals`. */
  declare readonly X: bigint;
  /** From 1 to p − 1. */
  declare readonly Y: bigint;
  /** From 0 to p − 1. It is 0 for infinity. */
  declare readonly Z: bigint;

  constructor(X: bigint, Y: bigint, Z: bigint) {
    super();
    this.X = checkNumber(X, 'X', 0n, P);
    this.Y = checkNumber(Y, 'Y', 1n, P);
    this.Z = checkNumber(Z, 'Z', 0n, P);
    Object.freeze(this);
  }

  /** G, the generator. */
  static get BASE(): Point {
    base ??= new Point(GX, GY, 1n);
    return base;
  }

  /** Infinity. */
  static get ZERO(): Point {
    zero ??= new Point(0n, 1n, 0n);
    return zero;
  }

  /** The curve's parameters. */
  static CURVE(): WeierstrassOpts<bigint> {
    return CURVE;
  }

  /** (0, 0) is infinity. It does not check that the point is on the curve. @throws `ERR_OUT_OF_RANGE` */
  static fromAffine(point: AffinePoint): Point {
    const x = checkNumber(given(point, 'x'), 'point.x', 0n, P);
    const y = checkNumber(given(point, 'y'), 'point.y', x === 0n ? 0n : 1n, P);
    return x === 0n && y === 0n ? Point.ZERO : new Point(x, y, 1n);
  }

  /** Reads a compressed or uncompressed public key. */
  static fromBytes(publicKey: Uint8Array): Point {
    const [x, y] = core.convertKeyBigints(publicKey, core.KEY_AFFINE);
    return Point.fromAffine({ x, y });
  }

  /** Reads a public key in hex. @throws `ERR_INVALID_HEX` */
  static fromHex(hex: string): Point {
    return Point.fromBytes(hexToBytes(hex));
  }

  /**
   * The sum of `scalars[i]` times `points[i]`. Variable time: for public input only. Repeated and opposite points, zero
   * scalars and infinity are ordinary input.
   * @throws `ERR_OUT_OF_RANGE` unless each scalar is from 0 to n − 1
   */
  static msmUnsafe(points: readonly Point[], scalars: readonly bigint[]): Point {
    const length = checkList(points, 'points');
    checkList(scalars, 'scalars', length);
    let total: Point | undefined;
    forEachChunk(length, core.SUM_MAX_TERMS, (first, count) => {
      const [pointBytes, scalarBytes] = [new Uint8Array(96 * count), new Uint8Array(32 * count)];
      const [pointView, scalarView] = [new DataView(pointBytes.buffer), new DataView(scalarBytes.buffer)];
      for (let i = 0, index = first; i < count; i++, index++) {
        const coordinates = coordinatesOf(given(points, index), `points[${index}]`);
        for (let j = 0; j < 3; j++) writeNumber(pointView, 96 * i + 32 * j, coordinates[j]);
        writeNumber(scalarView, 32 * i, checkNumber(given(scalars, index), `scalars[${index}]`, 0n, N));
      }
      const [x, y] = core.pointsSumBigints(pointBytes, scalarBytes, first, count);
      const sum = Point.fromAffine({ x, y });
      total = total?.add(sum) ?? sum;
    });
    return total ?? Point.ZERO;
  }

  /** The affine x. */
  get x(): bigint {
    return this.toAffine().x;
  }

  /** The affine y. */
  get y(): bigint {
    return this.toAffine().y;
  }

  /** Whether both are the same point. */
  equals(other: Point): boolean {
    const first = coordinatesOf(this, 'this');
    return core.pointEqualsBigints(first, coordinatesOf(other, 'other'), core.HOMOGENEOUS) === 1;
  }

  /** Whether this is infinity. */
  is0(): boolean {
    return this.Z === 0n;
  }

  /** −this. */
  negate(): Point {
    return pointAt(core.pointNegateBigints(coordinatesOf(this, 'this'), core.HOMOGENEOUS));
  }

  /** 2·this. */
  double(): Point {
    return pointAt(core.pointDoubleBigints(coordinatesOf(this, 'this'), core.HOMOGENEOUS));
  }

  /** this + other. */
  add(other: Point): Point {
    return sumOf(this, other, false);
  }

  /** this − other. */
  subtract(other: Point): Point {
    return sumOf(this, other, true);
  }

  /**
   * scalar·this, in constant time inside the module. With `safe` false, it is `point.multiplyUnsafe`.
   * @throws `ERR_OUT_OF_RANGE` unless `scalar` is from 1 to n − 1
   */
  multiply(scalar: bigint, safe = true): Point {
    checkNumber(scalar, 'scalar', safe ? 1n : 0n, N);
    const point = coordinatesOf(this, 'this');
    const isBase = point[0] === GX && point[1] === GY && point[2] === 1n;
    const ofBase = safe ? core.baseMultiplyBigints : core.baseMultiplyUnsafeBigints;
    const ofPoint = safe ? core.pointMultiplyBigints : core.pointMultiplyUnsafeBigints;
    const k = [scalar];
    const product = pointAt(isBase ? ofBase(k, core.HOMOGENEOUS) : ofPoint(point, k, core.HOMOGENEOUS));
    return product.is0() ? Point.ZERO : product;
  }

  /** scalar·this, for a scalar from 0 to n − 1. Variable time: for public input only. @throws `ERR_OUT_OF_RANGE` */
  multiplyUnsafe(scalar: bigint): Point {
    return this.multiply(scalar, false);
  }

  /** The affine coordinates. Infinity gives (0, 0). */
  toAffine(): AffinePoint {
    if (this.Z === 1n) return { x: this.X, y: this.Y };
    const [x, y] = core.pointConvertBigints(coordinatesOf(this, 'this'), core.HOMOGENEOUS, core.AFFINE);
    return { x, y };
  }

  /** Gives this, if it is on the curve and is not infinity. @throws `ERR_INVALID_POINT`, `ERR_INFINITY` */
  assertValidity(): Point {
    if (this.is0())
      throw rangeError('ERR_INFINITY', 'this point is infinity, which is not a valid public key');
    core.pointIsInfinityBigints(coordinatesOf(this, 'this'), core.HOMOGENEOUS); // or throws
    return this;
  }

  /** The public key. @throws `ERR_INFINITY` */
  toBytes(isCompressed = true): OwnedBytes {
    return core.pointToKeyBigints(coordinatesOf(this, 'this'), core.HOMOGENEOUS, formOf(isCompressed));
  }

  /** The public key, in hex. @throws `ERR_INFINITY` */
  toHex(isCompressed?: boolean): string {
    return bytesToHex(this.toBytes(isCompressed));
  }
}
