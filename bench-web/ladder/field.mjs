// The ladder is for reading and measuring. It is bigint code, none of it is constant time, and no key belongs in it.
// Constants are from SEC 2, section 2.4.1. The curve is y² = x³ + 7, modulo p.
export const p = 2n ** 256n - 2n ** 32n - 977n;

export const G = {
  x: 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n,
  y: 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n,
};

export function mod(a) {
  const remainder = a % p;
  return remainder < 0n ? remainder + p : remainder;
}

/** 1 / a, by Euclid's algorithm: about 150 long divisions. Throughout, r = t·a modulo p. */
export function invert(a) {
  let [r, nextR, t, nextT] = [p, mod(a), 0n, 1n];
  while (nextR !== 0n) {
    const quotient = r / nextR;
    [r, nextR] = [nextR, r - quotient * nextR];
    [t, nextT] = [nextT, t - quotient * nextT];
  }
  return mod(t);
}
