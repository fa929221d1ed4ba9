import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Random } from '../../support/random.mjs';
import { largestT, welchT } from './welch.mjs';

it("computes Welch's t", () => {
  // Means 2 and 7, and squared errors 1/3 and 20/3 / 4.
  assert.ok(Math.abs(welchT([1, 2, 3], [4, 6, 8, 10]) + 5 / Math.sqrt(2)) < 1e-12);
});

it('finds a small shift under a long tail, and none where there is none', () => {
  const random = new Random('welch', '');
  const times = (shift) =>
    Array.from({ length: 4000 }, () => shift + random.int(100) + (random.int(50) ? 0 : random.int(1e6)));
  const [a, b, shifted] = [times(0), times(0), times(8)];
  assert.ok(largestT(a, b) < 4.5);
  assert.ok(Math.abs(welchT(a, shifted)) < 4.5);
  assert.ok(largestT(a, shifted) > 4.5);
});
