// Converts between the model's numbers and points and the core's types.
import * as model from '../../model/secp256k1.mjs';
import { Random } from '../../support/random.mjs';

const { P, mod } = model;

/** One of the two fields. `c` has each of its functions as fe_NAME + suffix. */
function field(c, suffix, limbCount, limbBits) {
  const type = `fe${suffix}`;
  const shifts = Array.from({ length: limbCount }, (_, i) => BigInt(i * limbBits));
  const fromLimbs = (limbs) => {
    const element = c.create(type);
    element.limb.items.forEach((limb, i) => void limb.set(limbs[i]));
    return element;
  };
  return {
    type,
    shifts,
    fromLimbs,
    make: (n) => fromLimbs(shifts.map((shift) => BigInt.asUintN(limbBits, n >> shift))),
    read: (element) => mod(element.limb.items.reduce((sum, limb, i) => sum + (limb.signed << shifts[i]), 0n)),
    hasWeight: (element, weight) => c[`fe_has_weight${suffix}`](element, weight),
  };
}

export function valuesOf(c) {
  const random = new Random('coordinates');
  const secret = field(c, '', c.FE_LIMBS, c.FE_BITS);
  const open = field(c, '_var', c.FE_VAR_LIMBS, c.FE_VAR_BITS);
  const someZ = () => (random.int(4) === 0 ? 1n : random.edgyNonZero(P));

  function fill(type, { make }, coordinates) {
    const value = c.create(type);
    for (const [name, n] of Object.entries(coordinates)) value[name].set(make(mod(n)));
    return value;
  }
  const jacobianIn = (type, inField, a) => {
    const { X, Y, Z } = model.toJacobian(a, someZ());
    return fill(type, inField, { x: X, y: Y, z: Z });
  };
  /** A finite point with Z = 0 reads as (0, 0), which equals nothing that a test expects. */
  const readJacobian = ({ read }, { x, y, z }) =>
    model.fromJacobian({ X: read(x), Y: read(y), Z: read(z) }) ?? { x: 0n, y: 0n };

  /** For each type of point: make(model point), under a random Z if it has one, and read(Value). */
  const forms = {
    stored_point: {
      make: (a) => c.create('stored_point').set((a?.x ?? 0n) + ((a?.y ?? 0n) << 256n)),
      read: ({ x, y }) => (x.unsigned || y.unsigned ? { x: x.unsigned, y: y.unsigned } : null),
    },
    point: {
      make(a, z = someZ()) {
        return fill('point', secret, a ? { x: a.x * z, y: a.y * z, z } : { x: 0n, y: z, z: 0n });
      },
      read(value) {
        const [x, y, z] = [value.x, value.y, value.z].map(secret.read);
        const inverse = model.invert(z);
        return x === 0n && z === 0n && y !== 0n ? null : { x: mod(x * inverse), y: mod(y * inverse) };
      },
    },
    affine: { make: (a) => fill('affine', secret, a) },
    jacobian: {
      make: (a) => jacobianIn('jacobian', secret, a),
      read: (value) => readJacobian(secret, value),
    },
    affine_var: {
      make: (a) => fill('affine_var', open, a),
      read: ({ x, y }) => ({ x: open.read(x), y: open.read(y) }),
    },
    jacobian_var: {
      make(a) {
        // The coordinates of infinity stay junk, since nothing may compute with them.
        const value = a ? jacobianIn('jacobian_var', open, a) : c.create('jacobian_var');
        value.infinity.set(a === null);
        return value;
      },
      read: (value) => (value.infinity.unsigned === 1n ? null : readJacobian(open, value)),
    },
  };

  /** The table of `a`, and a Pointer to its entries. */
  function buildTable(a, window) {
    const count = Math.ceil(c.HALF_BITS / window) * 2 ** (window - 1);
    const entries = c.allocate(`stored_point[${count}]`);
    c.export_build_key_table_var(entries, forms.stored_point.make(a), window);
    const table = c.create('table');
    table.entry.set(entries);
    table.window.set(window);
    return { table, entries };
  }

  /** Gives the Value of `type` that `call` writes. */
  function resultOf(type, call) {
    const result = c.create(type);
    call(result);
    return result;
  }

  return {
    secret,
    open,
    ...forms,
    buildTable,
    resultOf,
    /** Gives the model point that `call` writes as a `type`. */
    pointFrom: (type, call) => forms[type].read(resultOf(type, call)),
    /** Gives the number that `call` writes as a u256. */
    numberFrom: (call) => resultOf('u256', call).unsigned,
  };
}

/** Gives the `length` bytes that `call` writes, or undefined if it returns 0 or false. */
export function bytesFrom(length, call) {
  const bytes = new Uint8Array(length).fill(0xa5);
  return (call(bytes) ?? true) ? bytes : undefined;
}

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export const pairs = (first, second = first) => first.flatMap((a) => second.map((b) => [a, b]));

/** The integers from -limit to limit. */
export const within = (limit) => times(2 * limit + 1, (i) => i - limit);
