// Every multiplication on the real curve, through the exports.
import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { concat, toBytes } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import { edgeScalars } from '../edge-cases.mjs';
import * as model from '../model.mjs';
import { scalarsWithEqualHalves, smallScalars } from './groups.mjs';
import { keyBytes } from './points.mjs';
import { bytesFrom, times, valuesOf } from './values.mjs';

const { G, N, mod } = model;

/** Builds both tables of G, as the API does before the calls that need them. */
export function buildBaseTables(c) {
  const window = 10;
  c.export_build_signing_table_var(7);
  c.export_build_verifying_table_var(valuesOf(c).allocateTable(window), window);
}

export function multiplications(c) {
  const { point, stored_point, buildTable, pointFrom, resultOf } = valuesOf(c);
  const random = new Random('multiplications');
  const casesFor = (base) => [
    ...smallScalars(base, 3),
    ...[...edgeScalars, ...scalarsWithEqualHalves, ...times(20, () => random.edgy(N))].map((k) => ({
      k,
      product: model.multiply(base, k),
    })),
  ];
  const affineFrom = (call) => model.decodeCoordinates(bytesFrom(64, call));

  before(() => buildBaseTables(c));

  test('k * G, by each method', () => {
    for (const { k, product } of casesFor(G)) {
      assert.deepEqual(
        bytesFrom(65, (r) => c.export_public_key(r, toBytes(k))),
        keyBytes(product),
      );
      assert.deepEqual(
        pointFrom('point', (r) => c.export_multiply_base(r, toBytes(k))),
        product,
      );
      assert.deepEqual(
        affineFrom((r) => c.export_multiply_base_var(r, toBytes(k))),
        product,
      );
    }
  });

  test('k * P, by each method', () => {
    const base = model.multiplyBase(random.below(N));
    const multiples = resultOf('multiples', (r) => c.export_key_multiples_var(r, stored_point.make(base)));
    for (const { k, product } of casesFor(base)) {
      assert.deepEqual(
        bytesFrom(65, (r) => c.export_shared_secret(r, toBytes(k), multiples)),
        keyBytes(product),
      );
      assert.deepEqual(
        pointFrom('point', (r) => c.export_multiply(r.set(point.make(base)), toBytes(k))),
        product,
      );
      assert.deepEqual(
        affineFrom((r) => c.export_multiply_var(r, model.encodeAffine(base), toBytes(k))),
        product,
      );
    }
  });

  test('k * infinity, and keys out of range', () => {
    const { entries } = buildTable(G, 4);
    const multiples = resultOf('multiples', (r) => c.export_key_multiples_var(r, c.CURVE_G));
    for (const k of [0n, N, N + 1n, 2n ** 256n - 1n].map((n) => toBytes(n))) {
      assert.equal(
        pointFrom('point', (r) => c.export_multiply(r.set(point.make(null)), k)),
        null,
      );
      assert.equal(
        affineFrom((r) => c.export_multiply_var(r, model.encodeAffine(null), k)),
        null,
      );
      assert.equal(c.export_public_key(new Uint8Array(65), k), 0);
      assert.equal(c.export_shared_secret(new Uint8Array(65), k, multiples), 0);
      assert.equal(c.export_shared_secret_prepared(new Uint8Array(65), k, entries, 4), 0);
    }
  });

  test('a product passes its check only on the curve, and at infinity exactly if k is zero', () => {
    const isFault = (product, k) => {
      c.check_product(product, k);
      const found = c.fetch(c.fault_found).unsigned === 1n;
      c.memory_copy(c.fault_found, Uint8Array.of(0), 1);
      return found;
    };
    const withY = (product, y) => {
      c.fe_from_u256(product.y, y);
      return product;
    };
    assert.equal(c.fetch(c.fault_found).unsigned, 0n, 'the right products above have left no fault');
    assert.deepEqual([isFault(point.make(G), 1n), isFault(point.make(null), 0n)], [false, false]);
    assert.deepEqual([isFault(point.make(G), 0n), isFault(point.make(null), 1n)], [true, true]);
    assert.equal(isFault(withY(point.make(G), 5n), 1n), true);
    for (const k of [0n, 1n]) assert.equal(isFault(withY(point.make(null), 0n), k), true);
  });

  test('tables of every window', () => {
    const base = model.multiplyBase(random.below(N));
    const cases = casesFor(base);
    for (let window = c.TABLE_MIN_WINDOW; window <= c.TABLE_MAX_WINDOW; window++) {
      const { table, entries } = buildTable(base, window);
      for (const { k, product } of window <= 8 ? cases : times(8, () => random.pick(cases))) {
        const shared = bytesFrom(65, (r) => c.export_shared_secret_prepared(r, toBytes(k), entries, window));
        assert.deepEqual(shared, keyBytes(product));
        const addToInfinity = (r) => r.infinity.set(true) && c.table_multiply_add_var(r, k, table);
        assert.deepEqual(pointFrom('jacobian_var', addToInfinity), product);
      }
    }
  });

  test('the halves that the API gives', () => {
    for (const k of [0n, ...edgeScalars.slice(0, -4), ...times(20, () => random.below(N))]) {
      const halves = model.splitScalar(k).map((half) => toBytes(mod(half, N)));
      const given = bytesFrom(64, (r) => c.export_split(r, toBytes(k)));
      // A quotient that ends in a half may round either way.
      if (k !== N / 2n && k !== N / 2n + 1n) assert.deepEqual(given, concat(...halves));
    }
  });

  test('sums on both sides of each change of method or window, with repeats, opposites, zeros and infinity', () => {
    const workspace = c.allocate(`uint8_t[${c.export_workspace_size_var()}]`);
    const pool = smallScalars(G, 4).map(({ k, product }) => ({ log: k, bytes: model.encodeAffine(product) }));
    const finite = pool.filter(({ log }) => log !== 0n);
    function check(count, from, scalar) {
      const terms = times(count, () => ({ ...random.pick(from), k: scalar() }));
      const [points, ks] = [terms.map(({ bytes }) => bytes), terms.map(({ k }) => toBytes(k))];
      const sum = affineFrom((r) => c.export_sum_var(r, concat(...points), concat(...ks), count, workspace));
      assert.deepEqual(
        sum,
        model.multiplyBase(terms.reduce((total, { log, k }) => total + log * k, 0n)),
        `${count}`,
      );
    }
    for (const count of [0, 1, 2, 3, 30, 200]) check(count, pool, () => random.edgy(N));

    // With full scalars and no infinity, each term is two halves.
    const windowOf = (count) => c.pippenger_window_var(2 * count);
    const counts = [c.STRAUSS_MAX_TERMS, c.STRAUSS_MAX_TERMS + 1, c.SUM_MAX_TERMS];
    for (let count = c.STRAUSS_MAX_TERMS + 1; count < c.SUM_MAX_TERMS; count++) {
      if (windowOf(count) !== windowOf(count + 1)) counts.push(count, count + 1);
    }
    for (const count of counts) check(count, finite, () => random.below(N));
  });
}
