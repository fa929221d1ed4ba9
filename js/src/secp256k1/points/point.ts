// Points as immutable objects with bigint coordinates. The module does the arithmetic; converting a bigint for it
// is not constant time, so prefer the byte API or glasscurve/curve for secrets.
import { branded } from '../../runtime/brand.js';

import { type OwnedBytes, typeOf } from '../../runtime/bytes.js';
import { rangeError, typeError } from '../../runtime/errors.js';
import { bytesToHex, hexToBytes } from '../../runtime/hex.js';
import type { Address } from '../../runtime/instance.js';
import { checkList, forEachChunk } from '../../runtime/lists.js';
import { given } from '../../runtime/options.js';
import { AFFINE, HOMOGENEOUS, POINT_SIZE, SUM_MAX_TERMS } from '../bindings.js';
import { type Core, run } from '../core.js';
import { reserveChunk, reserveWorkspace } from '../lists.js';
import { checkNumber, GX, GY, N, P, readNumber, writeNumber } from '../scalar/numbers.js';
import {
  allocatePoint,
  decodeKey,
  multiply,
  multiplyBase,
  multiplyBaseUnsafe,
  multiplyUnsafe,
  readPoint,
  takeAsKey,
  writePoint,
} from './arithmetic.js';

export type AffinePoint = { x: bigint; y: bigint };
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

function putCoordinates(core: Core, [X, Y, Z]: Coordinates): Address {
  const address = core.allocate(96);
  writeNumber(core.view, address, X);
  writeNumber(core.view, address + 32, Y);
  writeNumber(core.view, address + 64, Z);
  return address;
}

function putPoint(core: Core, coordinates: Coordinates, name: string, point = allocatePoint(core)): Address {
  return readPoint(core, point, putCoordinates(core, coordinates), HOMOGENEOUS, name);
}

/** For comparing and converting, which work off the curve too. */
function putAnyPoint(core: Core, coordinates: Coordinates): Address {
  const point = allocatePoint(core);
  core.wasm.read_point(point, putCoordinates(core, coordinates), HOMOGENEOUS);
  return point;
}

function takeAffine(core: Core, address: Address): AffinePoint {
  return { x: readNumber(core.view, address), y: readNumber(core.view, address + 32) };
}

/** Runs `step`, which leaves its result in place of `point`. */
function compute(step: (core: Core, point: Address) => void, coordinates: Coordinates): Point {
  return run((core) => {
    const point = putPoint(core, coordinates, 'this');
    step(core, point);
    const result = writePoint(core, point, HOMOGENEOUS);
    const { x, y } = takeAffine(core, result);
    return new Point(x, y, readNumber(core.view, result + 64));
  });
}

function sumOf(a: Coordinates, b: Coordinates, subtract: boolean): Point {
  return compute((core, total) => {
    const term = putPoint(core, b, 'other');
    if (subtract) core.wasm.negate(term);
    core.wasm.add(total, term);
  }, a);
}

/** The point (X / Z, Y / Z). Arithmetic refuses a point that is not on the curve. */
export class Point extends /* @__PURE__ */ branded('secp256k1.Point') {
  declare readonly X: bigint;
  declare readonly Y: bigint;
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

  static CURVE(): WeierstrassOpts<bigint> {
    return CURVE;
  }

  /** (0, 0) is infinity. */
  static fromAffine(point: AffinePoint): Point {
    const x = checkNumber(given(point, 'x'), 'point.x', 0n, P);
    const y = checkNumber(given(point, 'y'), 'point.y', x === 0n ? 0n : 1n, P);
    return x === 0n && y === 0n ? Point.ZERO : new Point(x, y, 1n);
  }

  /** Reads a compressed or uncompressed public key. */
  static fromBytes(publicKey: Uint8Array): Point {
    return run((core) => Point.fromAffine(takeAffine(core, decodeKey(core, publicKey))));
  }

  static fromHex(hex: string): Point {
    return Point.fromBytes(hexToBytes(hex));
  }

  /** The sum of scalars[i] * points[i], with each scalar from 0 to n - 1. Variable time: for public input only. */
  static msmUnsafe(points: readonly Point[], scalars: readonly bigint[]): Point {
    const length = checkList(points, 'points');
    checkList(scalars, 'scalars', length);
    let total: Point | undefined;
    const readTerm = (i: number) => ({
      point: coordinatesOf(given(points, i), `points[${i}]`),
      scalar: checkNumber(given(scalars, i), `scalars[${i}]`, 0n, N),
    });
    forEachChunk(length, SUM_MAX_TERMS, (start, count) => {
      const terms = Array.from({ length: count }, (_, i) => readTerm(start + i));
      const sum = run((core) => {
        const workspace = reserveWorkspace(core);
        const pointsAt = reserveChunk(core);
        const affineAt = pointsAt + terms.length * POINT_SIZE;
        const scalarsAt = affineAt + terms.length * 64;
        core.repeat(count, (i) => {
          putPoint(core, terms[i].point, `points[${start + i}]`, pointsAt + i * POINT_SIZE);
          writeNumber(core.view, scalarsAt + i * 32, terms[i].scalar);
        });
        const result = core.allocate(64);
        core.wasm.write_affine_points(affineAt, pointsAt, terms.length);
        core.wasm.sum_var(result, affineAt, scalarsAt, terms.length, workspace);
        return Point.fromAffine(takeAffine(core, result));
      });
      total = total?.add(sum) ?? sum;
    });
    return total ?? Point.ZERO;
  }

  get x(): bigint {
    return this.toAffine().x;
  }

  get y(): bigint {
    return this.toAffine().y;
  }

  equals(other: Point): boolean {
    const [a, b] = [coordinatesOf(this, 'this'), coordinatesOf(other, 'other')];
    return run((core) => core.wasm.equal(putAnyPoint(core, a), putAnyPoint(core, b)) === 1);
  }

  is0(): boolean {
    return this.Z === 0n;
  }

  negate(): Point {
    return compute((core, point) => core.wasm.negate(point), coordinatesOf(this, 'this'));
  }

  double(): Point {
    return compute((core, point) => core.wasm.add(point, point), coordinatesOf(this, 'this'));
  }

  add(other: Point): Point {
    return sumOf(coordinatesOf(this, 'this'), coordinatesOf(other, 'other'), false);
  }

  subtract(other: Point): Point {
    return sumOf(coordinatesOf(this, 'this'), coordinatesOf(other, 'other'), true);
  }

  /** `scalar` is from 1 to n - 1. Constant time inside the module; `safe = false` is `multiplyUnsafe`. */
  multiply(scalar: bigint, safe = true): Point {
    checkNumber(scalar, 'scalar', safe ? 1n : 0n, N);
    const point = coordinatesOf(this, 'this');
    const isBase = point[0] === GX && point[1] === GY && point[2] === 1n;
    return run((core) => {
      const k = core.allocate(32);
      writeNumber(core.view, k, scalar);
      const [ofBase, ofPoint] = safe ? [multiplyBase, multiply] : [multiplyBaseUnsafe, multiplyUnsafe];
      const product = isBase ? ofBase(core, k) : ofPoint(core, putPoint(core, point, 'this'), k);
      // Affine, since the Z that a multiplication ends on says something about the scalar. An unsafe one is so already.
      return Point.fromAffine(takeAffine(core, safe ? writePoint(core, product, AFFINE) : product));
    });
  }

  /** `scalar` is from 0 to n - 1. Variable time: for public input only. */
  multiplyUnsafe(scalar: bigint): Point {
    return this.multiply(scalar, false);
  }

  /** Infinity gives (0, 0). */
  toAffine(): AffinePoint {
    if (this.Z === 1n) return { x: this.X, y: this.Y };
    const point = coordinatesOf(this, 'this');
    return run((core) => takeAffine(core, writePoint(core, putAnyPoint(core, point), AFFINE)));
  }

  /** Throws unless this is on the curve and not infinity. */
  assertValidity(): Point {
    if (this.is0())
      throw rangeError('ERR_INFINITY', 'this point is infinity, which is not a valid public key');
    run(putPoint, coordinatesOf(this, 'this'), 'this');
    return this;
  }

  toBytes(isCompressed = true): OwnedBytes {
    const point = coordinatesOf(this, 'this');
    return run((core) => takeAsKey(core, putPoint(core, point, 'this'), isCompressed));
  }

  toHex(isCompressed?: boolean): string {
    return bytesToHex(this.toBytes(isCompressed));
  }
}
