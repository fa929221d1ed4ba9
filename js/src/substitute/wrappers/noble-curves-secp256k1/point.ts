// noble's Point class, with its costly methods on the module.
//
// noble cannot say which points and scalars are secret: Cashu decodes and adds secret points, and in some versions
// `multiplyUnsafe` is constant time for G. So all of this runs on the module's constant-time half, whatever its name.

import { readNumber } from '../../../runtime/bigints.js';
import { lengthOf, withWiped } from '../../../runtime/bytes.js';
import { hexToBytes } from '../../../runtime/hex.js';
import { pointLiftX } from '../../../secp256k1/bindings.js';
import { Point as OurPoint } from '../../../secp256k1/points/point.js';
import { getPublicKey } from '../../../secp256k1/protocols/keys.js';
import { numberToBytesBE } from '../../../secp256k1/scalar/numbers.js';
import {
  type Callable,
  decline,
  type FunctionPatch,
  optionalBoolean,
  patchClass,
  plainBytes,
} from '../../wrapping.js';
import { withBytes } from '../noble/inputs.js';
import { subclassPoints } from '../noble/points.js';
import { prefer, withKey } from './inputs.js';
import type { Dialect } from './versions.js';

/** Homogeneous coordinates, named X, Y and Z, or px, py and pz. */
export type NoblePoint = Record<string, bigint>;

export interface PointClass {
  new (X: bigint, Y: bigint, Z: bigint): NoblePoint;
  prototype: NoblePoint;
  BASE: NoblePoint;
  ZERO: NoblePoint;
}

export interface WrappedPoint {
  Point: PointClass;
  /** For a function of the original that gives points: they become the subclass's, so that their methods are ours. */
  adopted: FunctionPatch;
  /** For `schnorr.utils.lift_x`. */
  liftX: FunctionPatch;
}

/** The point in an uncompressed key. It does not check that the point is on the curve. */
export function pointOfKey<Made>(
  Class: new (X: bigint, Y: bigint, Z: bigint) => Made,
  key: Uint8Array,
): Made {
  const view = new DataView(key.buffer, key.byteOffset, 65);
  return new Class(readNumber(view, 1), readNumber(view, 33), 1n);
}

/** The point with the x in 32 bytes, and a y of this parity. */
function decompress(x: Uint8Array, parity: number): OurPoint {
  return withWiped(pointLiftX(x, parity), (xy) => {
    const view = new DataView(xy.buffer);
    return new OurPoint(readNumber(view, 0), readNumber(view, 32), 1n);
  });
}

/** Unlike `OurPoint.fromBytes`, this does not take the point to be public. */
function decode(bytes: Uint8Array): OurPoint {
  const [length, prefix] = [lengthOf(bytes), bytes[0]];
  if (length === 33 && (prefix | 1) === 3) return decompress(bytes.subarray(1), prefix & 1);
  if (length === 65 && prefix === 4) return pointOfKey(OurPoint, bytes).assertValidity();
  return decline();
}

/** Infinity is rare, and versions differ on what they make of it. */
const finite = (point: OurPoint): OurPoint => (point.is0() ? decline() : point);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : decline());

/** Each scalar is from 0 to n - 1. */
function sumOfProducts(points: OurPoint[], scalars: unknown[]): OurPoint {
  if (points.length === 0 || points.length !== scalars.length) decline();
  const products = points.map((point, i) =>
    scalars[i] === 0n ? OurPoint.ZERO : point.multiply(scalars[i] as bigint),
  );
  return finite(products.reduce((a, b) => a.add(b)));
}

/** The subclass that callers get, and the ways between its points, the original's and the module's. */
function bridgeTo(Original: PointClass) {
  const [X, Y, Z] = 'X' in Original.BASE ? ['X', 'Y', 'Z'] : ['px', 'py', 'pz'];
  const subclassed = subclassPoints(Original, [X, Y, Z]);
  const { Point } = subclassed;
  return {
    ...subclassed,
    toOurs: (point: unknown): OurPoint =>
      point instanceof Original ? new OurPoint(point[X], point[Y], point[Z]) : decline(),
    fromOurs: (point: OurPoint): NoblePoint => new Point(point.X, point.Y, point.Z),
  };
}

/**
 * Each member below is one of two kinds:
 * - `inModule(f)` runs f. If f declines, or the module refuses the input, noble's code runs as for the other kind.
 * - `inNoble` runs noble's code, and makes the points that it gives the subclass's.
 *
 * A member that is not listed is inherited. Most of those, such as `x`, `subtract`, `toHex` and `multiplyAndAddUnsafe`,
 * call ones that are.
 */
export function wrapPoint(Original: PointClass, dialect: Dialect): WrappedPoint {
  const { Point, BASE, ZERO, inNoble, toOurs, fromOurs } = bridgeTo(Original);
  const inModule = (ours: Callable): FunctionPatch => prefer(ours, inNoble);

  const statics = {
    BASE: () => BASE,
    ZERO: () => ZERO,

    // Decoding takes a square root. Only 1.x's `fromHex` takes bytes too.
    fromBytes: inModule((bytes: unknown) => fromOurs(decode(plainBytes(bytes)))),
    fromHex: inModule((hex: string) =>
      fromOurs(dialect.takesHex ? withBytes(dialect, hex, decode) : withWiped(hexToBytes(hex), decode)),
    ),

    // These multiply.
    fromPrivateKey: inModule((key: unknown) =>
      withKey(dialect, key, (secretKey) => pointOfKey(Point, getPublicKey(secretKey, false))),
    ),
    msm: inModule((points: unknown, scalars: unknown) =>
      fromOurs(sumOfProducts(Array.from(listOf(points), toOurs), listOf(scalars))),
    ),

    // The first does no arithmetic, and the second serves noble's own tables.
    fromAffine: inNoble,
    normalizeZ: inNoble,
  };

  function encode(this: unknown, isCompressed: unknown): Uint8Array {
    return finite(toOurs(this)).toBytes(optionalBoolean(isCompressed));
  }

  const methods = {
    // These invert Z, or check the curve's equation. A caller who brings the inverse leaves nothing to gain.
    toBytes: inModule(encode),
    toRawBytes: inModule(encode),
    toAffine: inModule(function (this: unknown, invertedZ: unknown) {
      return invertedZ === undefined ? finite(toOurs(this)).toAffine() : decline();
    }),
    assertValidity: inModule(function (this: unknown) {
      toOurs(this).assertValidity();
    }),

    // Either point may be a secret.
    add: inModule(function (this: unknown, other: unknown) {
      return fromOurs(toOurs(this).add(toOurs(other)));
    }),
    double: inModule(function (this: unknown) {
      return fromOurs(toOurs(this).double());
    }),

    // The module refuses a scalar of 0, as it does one out of range.
    multiply: inModule(function (this: unknown, scalar: bigint) {
      return fromOurs(finite(toOurs(this)).multiply(scalar));
    }),
    // For 1 noble gives `this` itself. In 1.7.0 to 1.9.1 its product is wrong for a point that has a table, as G does,
    // and a scalar of more than about 128 bits. This one is right.
    multiplyUnsafe: inModule(function (this: unknown, scalar: bigint) {
      return scalar === 1n ? decline() : fromOurs(finite(toOurs(this)).multiply(scalar));
    }),
    mulAddUnsafe: inModule(function (this: unknown, a: unknown, other: unknown, b: unknown) {
      return fromOurs(sumOfProducts([toOurs(this), toOurs(other)], [a, b]));
    }),

    // One subtraction.
    negate: inNoble,
    // They set up noble's tables, which it needs whenever its own code runs.
    precompute: inNoble,
    _setWindowSize: inNoble,
  };

  patchClass(Point, statics, methods);
  const liftX = inModule((x: bigint) =>
    fromOurs(withWiped(numberToBytesBE(x), (bytes) => decompress(bytes, 0))),
  );
  return { Point, adopted: inNoble, liftX };
}
