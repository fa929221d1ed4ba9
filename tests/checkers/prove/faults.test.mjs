// The prover can fail: it refuses each fault of planted.mjs, and names the function.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { takeNames } from '../../../reproducible-build/names.mjs';
import { expectedReport } from '../../platforms/browsers/expected-report.mjs';
import { runSet } from '../../platforms/browsers/suite.mjs';
import { concat, toHex, utf8 } from '../../support/bytes.mjs';
import { root, temporaryFolder } from '../../support/install.mjs';
import { hostIn } from '../api/host.mjs';
import { sized } from '../leaks/wasm/encode.mjs';
import { moduleNames, readNamed } from '../modules.mjs';
import { sets } from '../vectors/sets.mjs';
import { exported, plant } from './edits.mjs';
import { planted } from './planted.mjs';
import { claimsOf, Prover, proveModule } from './prover.mjs';
import { Unproved } from './values.mjs';

/** Proves just the part of a module that a fault concerns. */
function provePart(bytes, stated, { in: name, claim = name, from }) {
  const prover = new Prover(bytes, stated);
  if (!from) return prover.proveClaim(claim);
  prover.module.exports = prover.module.exports.filter((entry) => entry.name === from);
  try {
    prover.proveCallers();
  } catch (error) {
    // That is the last check, which only all exports together pass.
    if (!error.message.startsWith('no path reaches')) throw error;
  }
}

/** The limbs of a number, each from 0 up to the next one's weight, but for the top one. */
const split = (value, limbs) =>
  limbs.map(({ weight }, i) => {
    const rest = value >> BigInt(weight.toString(2).length - 1);
    return limbs[i + 1]?.weight ? rest & (limbs[i + 1].weight / weight - 1n) : rest;
  });

const weigh = (values, limbs) => values.reduce((sum, value, i) => sum + value * limbs[i].weight, 0n);

/** Runs a function in the engine on a witness, which must be within its claim's bounds. Gives the results' numbers. */
function run(bytes, name, { params }, witness) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(exported(bytes, name)));
  const page = exports.memory.grow(1) * 2 ** 16;
  const view = new DataView(exports.memory.buffer);
  const addressOf = (key) => page + 1024 * Object.keys(params).indexOf(key);
  const access = (verb, key, { offset, bytes: size, signed }, ...value) => {
    const kind = `${size === 8 ? 'Big' : ''}${signed ? 'Int' : 'Uint'}${8 * size}`;
    return view[verb + kind](addressOf(key) + offset, ...value.map(size === 8 ? BigInt : Number), true);
  };

  const args = Object.entries(params).map(([key, { options, numbers = [] }]) => {
    const given = witness[key];
    assert.ok(!options || options.includes(given), `${key} is no option of the claim`);
    for (const [lane, { limbs, below }] of numbers.entries()) {
      const listed = typeof given === 'bigint' ? split(given, limbs) : (given.byLane?.[lane] ?? given);
      const values = limbs.map(({ weight }, i) => (weight === 0n ? 0n : listed[i]));
      const isWithin = limbs.every(({ lo, hi }, i) => lo <= values[i] && values[i] <= hi);
      assert.ok(isWithin && !(weigh(values, limbs) >= below), `${key} is beyond the claim's bounds`);
      for (const [i, limb] of limbs.entries()) access('set', key, limb, values[i]);
    }
    return options ? Number(given) : addressOf(key);
  });
  const result = exports[`bare_${name}`](...args);
  const written = Object.entries(params).flatMap(([key, { after }]) =>
    (after?.numbers ?? []).map(({ limbs, below }) => {
      const values = limbs.map((limb) => BigInt(access('get', key, limb)));
      return { value: weigh(values, limbs), isUnique: Boolean(below) };
    }),
  );
  return [{ value: BigInt(result ?? 0), isUnique: true }, ...written];
}

/** A copy of the package, whose entries hold `wrong` in the place of the module `right`. */
function packageWith(right, wrong) {
  const folder = temporaryFolder();
  for (const path of ['package.json', 'dist/esm'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  const [old, next] = [right, wrong].map((named) => {
    const { bytes } = takeNames(Buffer.from(named));
    return { hex: toHex(bytes), pin: createHash('sha256').update(bytes).digest('hex') };
  });
  const holders = readdirSync(folder, { recursive: true })
    .map((file) => join(folder, file))
    .filter((path) => path.endsWith('.js') && readFileSync(path).includes(old.hex));
  assert.equal(holders.length, 1);
  writeFileSync(
    holders[0],
    readFileSync(holders[0], 'utf8').replace(old.hex, next.hex).replace(old.pin, next.pin),
  );
  return folder;
}

for (const module of moduleNames()) {
  const [bytes, stated] = [readNamed(module), await claimsOf(module)];
  const faults = Object.entries(planted[module] ?? {});
  const rare = faults.filter(([, { witness }]) => witness);

  test(`${module} has faults in planted.mjs`, () => assert.ok(faults.length > 0));

  for (const [what, fault] of faults) {
    test(`${module}, ${fault.in}, is refused: ${what}`, () => {
      const faulty = plant(bytes, fault);
      assert.ok(WebAssembly.validate(faulty));
      provePart(bytes, stated, fault);
      assert.throws(
        () => provePart(faulty, stated, fault),
        (error) => error instanceof Unproved && error.calls.includes(fault.claim ?? fault.in),
      );
    });
  }

  for (const [what, fault] of rare) {
    test(`${module}, ${fault.in}, goes wrong on its witness: ${what}`, () => {
      const [claim] = new Prover(bytes, stated).claims[fault.in];
      const [right, wrong] = [bytes, plant(bytes, fault)].map((one) =>
        run(one, fault.in, claim, fault.witness),
      );
      const gaps = right.map(({ value }, k) => value - wrong[k].value);
      assert.ok(
        gaps.some((gap, k) => (right[k].isUnique ? gap !== 0n : !claim.F.isZero(claim.F.from(gap), []))),
      );
    });
  }

  if (rare.length === 0) continue;
  test(`${module} gives its known answers with all of its rare faults`, async () => {
    const host = hostIn(packageWith(bytes, rare.map(([, fault]) => fault).reduce(plant, bytes)));
    for (const set of sets.filter((one) => one.module === module && !one.wasm))
      assert.deepEqual(await runSet(set, host), expectedReport(set));
  });
}

const [small, stated] = [readNamed('snowshoe'), await claimsOf('snowshoe')];
const withClaims = (changes) => ({ ...stated, claims: { ...stated.claims, ...changes } });
const unproved = (pattern) => (error) => error instanceof Unproved && pattern.test(error.message);

test('a module with a custom section still proves', () => {
  const custom = concat([0], sized(concat(sized(utf8('note')), utf8('any bytes'))));
  const bytes = concat(small.subarray(0, 8), custom, small.subarray(8));
  assert.ok(WebAssembly.validate(bytes));
  assert.ok(proveModule(bytes, stated).proofs.has('fp2_mul'));
});

test('a module with no file of claims fails', () =>
  assert.rejects(claimsOf('newcurve'), unproved(/add tests\/newcurve\/claims\.mjs/)));

for (const level of ['fields', 'scalars', 'points']) {
  test(`a module with no claims about ${level} fails`, () =>
    assert.throws(
      () => proveModule(small, withClaims({ [level]: {} })),
      unproved(RegExp(`no claims about ${level}`)),
    ));
}

test('a claim for a missing function fails', () => {
  const fields = { fp2_cube: stated.claims.fields.fp2_sqr, ...stated.claims.fields };
  assert.throws(() => proveModule(small, withClaims({ fields })), unproved(/fp2_cube, but no such function/));
});
