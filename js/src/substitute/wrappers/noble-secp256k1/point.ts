// @noble/secp256k1's Point, with our multiplication and decoding. Addition is cheaper than a conversion, and stays.
import { Point as OurPoint } from '../../../secp256k1/points/point.js';
import {
  adopting,
  type Callable,
  type FunctionPatch,
  optionalBoolean,
  patchClass,
  plainBytes,
  subclassOf,
} from '../../wrapping.js';

interface Coordinates {
  X: bigint;
  Y: bigint;
  Z: bigint;
}

export type PointClass = (new (X: bigint, Y: bigint, Z: bigint) => Coordinates) & { prototype: Coordinates };

export function wrapPoint(
  Original: PointClass,
  prefer: (ours: Callable, fallback: FunctionPatch) => FunctionPatch,
): PointClass {
  const Point = subclassOf(Original);
  const from = ({ X, Y, Z }: Coordinates): Coordinates => new Point(X, Y, Z);
  // The original's methods give its own class, on which the next multiplication would be the original's again.
  const adopt = (point: unknown): unknown =>
    Object.getPrototypeOf(point) === Original.prototype ? from(point as Coordinates) : point;
  const adopted = adopting(adopt);

  /** `multiplyUnsafe` calls this too. */
  function multiply(this: Coordinates, scalar: bigint, safe?: boolean): Coordinates {
    return from(new OurPoint(this.X, this.Y, this.Z).multiply(scalar, optionalBoolean(safe)));
  }

  patchClass(
    Point,
    {
      BASE: adopt,
      ZERO: adopt,
      fromAffine: adopted,
      fromBytes: prefer((bytes: Uint8Array) => from(OurPoint.fromBytes(plainBytes(bytes))), adopted),
      fromHex: prefer((hex: string) => from(OurPoint.fromHex(hex)), adopted),
    },
    {
      add: adopted,
      subtract: adopted,
      double: adopted,
      negate: adopted,
      multiply: prefer(multiply, adopted),
    },
  );
  return Point;
}
