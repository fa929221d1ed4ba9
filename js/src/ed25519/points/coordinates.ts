// The module's arithmetic on points whose coordinates are bigints. It knows no class, so that another library's
// points can use it too. Converting a bigint is not constant time.

import type { OwnedBytes } from '../../runtime/bytes.js';
import * as core from '../bindings.js';
import { BASE_X, BASE_Y, fitMultiplier, P } from '../scalar/numbers.js';

/** X, Y, Z and T of the point (X / Z, Y / Z), where X Y = Z T. Each is below 2^256, and in a result below p. */
export type Coordinates = readonly bigint[];

export const BASE: Coordinates = /* @__PURE__ */ (() => [BASE_X, BASE_Y, 1n, (BASE_X * BASE_Y) % P])();
export const IDENTITY: Coordinates = [0n, 1n, 1n, 0n];

/** With `zip215`, it also takes a y from p up, and a sign on x = 0. The result has Z = 1. */
export const decode = (bytes: Uint8Array, zip215: boolean): Coordinates =>
  core.pointFromBytesBigints(bytes, zip215);
/** The same without `zip215`, but that it gives nothing for bytes that it refuses. An error costs more than decoding. */
export function tryDecoding(bytes: Uint8Array): Coordinates | undefined {
  const point = core.pointTryBytesBigints(bytes);
  return point[2] === 0n ? undefined : point;
}
export const encode = (p: Coordinates): OwnedBytes => core.pointToBytesBigints(p);
/** The same point with Z = 1. */
export const normalize = (p: Coordinates): Coordinates => core.pointNormalizeBigints(p);
export const assertValid = (p: Coordinates): unknown => core.pointAssertValidBigints(p);
export const equal = (p: Coordinates, q: Coordinates): boolean => core.pointEqualsBigints(p, q) === 1;
export const isTorsionFree = (p: Coordinates): boolean => core.pointIsTorsionFreeBigints(p) === 1;
export const add = (p: Coordinates, q: Coordinates, subtract: boolean): Coordinates =>
  core.pointAddBigints(p, q, subtract);
export const twice = (p: Coordinates): Coordinates => core.pointDoubleBigints(p);
export const negate = (p: Coordinates): Coordinates => core.pointNegateBigints(p);
export const clearCofactor = (p: Coordinates): Coordinates => core.pointClearCofactorBigints(p);

/** `scalar` is a bigint from `least` to l - 1. The result has Z = 1. */
export function multiply(p: Coordinates, scalar: unknown, least: number): Coordinates {
  const isBase = BASE.every((coordinate, i) => coordinate === p[i]);
  const k = [fitMultiplier(scalar)];
  return isBase ? core.baseMultiplyBigints(k, least) : core.pointMultiplyBigints(p, k, least);
}
