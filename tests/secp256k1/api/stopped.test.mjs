// A call that the engine stops never reaches its `finally`. No later call may notice.
//
// The calls come from the vector sets, which name every function, and from the leak checks' cases, which name every
// function that takes a secret. So a new function comes under these tests by itself.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createContext, Script } from 'node:vm';
import { casesOf, loadSubjects } from '../../checkers/leaks/subjects.mjs';
import { freshEntries, watch } from '../../checkers/leaks/watch.mjs';
import { runVectors } from '../../checkers/vectors/run.mjs';
import { nameOf, sets } from '../../platforms/browsers/suite.mjs';
import { toBytes } from '../../support/bytes.mjs';

const context = createContext();
const script = new Script('task()');

/** Runs `task` where the engine may stop it, and gives whether it did. */
function isStopped(task, options) {
  context.task = task;
  try {
    script.runInContext(context, options);
    return false;
  } catch (error) {
    if (!/^ERR_SCRIPT_EXECUTION_(INTERRUPTED|TIMEOUT)$/.test(error.code)) throw error;
    return true;
  }
}

// A step is a call into a module, a bulk copy, or a growth of memory.
let steps = 0;
let lastStep = Number.POSITIVE_INFINITY;
let stop;

function step(result) {
  if (++steps >= lastStep) stop();
  return result;
}

const counted = (real) => new Proxy(real, { apply: (...call) => step(Reflect.apply(...call)) });
Uint8Array.prototype.set = counted(Uint8Array.prototype.set);
WebAssembly.Memory.prototype.grow = counted(WebAssembly.Memory.prototype.grow);
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const count = ([name, value]) => [name, typeof value === 'function' ? counted(value) : value];
    return { exports: Object.fromEntries(Object.entries(new Instance(...args).exports).map(count)) };
  },
});

/** Runs `task`, and after `count` steps presses Ctrl-C on this process. Gives false if it ended sooner. */
function stopAfter(count, task) {
  lastStep = steps + count;
  stop = () => {
    process.kill(process.pid, 'SIGINT');
    for (;;);
  };
  const wasStopped = isStopped(task, { breakOnSigint: true });
  lastStep = Number.POSITIVE_INFINITY;
  return wasStopped;
}

/** A real stop costs a thread, which is too slow for every pair of functions. Here the step throws, as does all wiping. */
function breakAfter(count, task) {
  lastStep = steps + count;
  const broken = new Error('stopped');
  stop = () => {
    Uint8Array.prototype.fill = stop;
    throw broken;
  };
  task();
  const wasBroken = steps >= lastStep;
  lastStep = Number.POSITIVE_INFINITY;
  delete Uint8Array.prototype.fill;
  return wasBroken;
}

function stepsOf(task) {
  const before = steps;
  task();
  return steps - before;
}

function load(set) {
  const loaded = freshEntries(...Object.values(set.entries));
  return Object.fromEntries(Object.keys(set.entries).map((name, i) => [name, loaded[i]]));
}

/** The shortest good case of each function, for each number of arguments: one that is left out is read as zeros. */
function samplesOf(set) {
  const { cases } = JSON.parse(readFileSync(new URL(`../../${set.vectors}.json`, import.meta.url)));
  const sizeOf = (testCase) => JSON.stringify(testCase).length;
  const good = cases.filter(
    (c) => !c.throws && c.returns !== false && !JSON.stringify(c).includes('"repeat"'),
  );
  const longestFirst = good.sort((a, b) => sizeOf(b) - sizeOf(a));
  return [...new Map(longestFirst.map((c) => [`${c.call} ${c.args?.length}`, c])).values()];
}

for (const set of sets.filter(({ wasm }) => !wasm)) {
  const samples = samplesOf(set);
  const start = (entries, ...cases) => runVectors(entries, { cases });
  async function assertRight(entries, cases, after) {
    const { passed, failures } = await start(entries, ...cases);
    assert.deepEqual(failures, [], `after ${after}`);
    assert.equal(passed, cases.length);
  }

  test(`${nameOf(set)}: each function is right straight after each function was stopped`, async () => {
    const entries = load(set);
    await assertRight(entries, samples, 'nothing');
    const stepping = samples.map((sample) => ({ sample, count: stepsOf(() => start(entries, sample)) }));
    const usingModule = stepping.filter(({ count }) => count > 0);
    let stops = 0;
    for (const { sample, count } of usingModule) {
      stopAfter(count, () => start(entries, sample));
      await assertRight(entries, [sample], sample.call);
      for (const [i, next] of usingModule.entries()) {
        // Every other stop is at the last step, when memory is fullest. The rest go round the earlier ones.
        stops += breakAfter(i % 2 ? 1 + ((i >> 1) % count) : count, () => start(entries, sample));
        await assertRight(entries, [next.sample], sample.call);
      }
    }
    assert.ok(stops > usingModule.length ** 2 / 2, `${stops} stops`);
  });

  test(`${nameOf(set)}: a stop at any step that sets up tables or memory spoils nothing`, async () => {
    const [scout, settled] = [load(set), load(set)];
    await assertRight(settled, samples, 'nothing');
    const settingUp = samples.filter(
      (sample) => stepsOf(() => start(scout, sample)) > stepsOf(() => start(settled, sample)),
    );
    assert.ok(settingUp.length >= 2);
    for (const sample of settingUp) {
      for (let count = 1, wasStopped = true; wasStopped && count <= 8; count++) {
        const entries = load(set);
        wasStopped = stopAfter(count, () => start(entries, sample));
        await assertRight(entries, [sample, ...settingUp], `step ${count} of ${sample.call}`);
      }
    }
  });

  test(`${nameOf(set)}: timeouts, which also strike inside the module, spoil nothing`, async () => {
    const entries = load(set);
    // The first rounds cut the building of tables short. Without a reset, the others would use up the C stack.
    for (let round = 0; round < Math.max(100, samples.length); round++) {
      const sample = samples[round % samples.length];
      const repeat = () => {
        for (;;) start(entries, sample);
      };
      assert.ok(isStopped(repeat, { timeout: 2 }));
      await assertRight(entries, [sample], sample.call);
    }
    await assertRight(entries, samples, 'all of them');
  });
}

test('a stop while one prepared key or window replaces another leaves neither half in place', () => {
  const [lib] = freshEntries('glasscurve');
  const [message, secret] = [toBytes(5n), toBytes(6n)];
  const signature = lib.sign(message, secret);
  const kept = lib.precompute(lib.getPublicKey(secret), { window: 4 });
  const other = lib.precompute(lib.getPublicKey(toBytes(7n)), { window: 4 });
  let window = 4;
  const replacements = [
    () => other.getSharedSecret(secret),
    () => lib.precompute(other.publicKey, { window: ++window }),
    () => {
      lib.setBaseWindow(5);
      other.verify(signature, message);
    },
  ];
  for (const replace of replacements) {
    for (let count = 1, wasStopped = true; wasStopped; count++) {
      window = Math.min(window, 9);
      wasStopped = stopAfter(count, replace);
      lib.setBaseWindow(10);
      assert.ok(kept.verify(signature, message), `step ${count} of ${replace}`);
    }
  }
});

for (const subject of await loadSubjects()) {
  test(`${subject.name}: the next call wipes the secrets of a stopped one`, async () => {
    const { api, memory } = watch(subject);
    const cases = casesOf(subject);
    const run = (testCase, kind) => testCase.call(api, testCase.argumentsFor(kind));
    for (const testCase of cases) await run(testCase, 'random 1');
    for (const testCase of cases) {
      const [first, second] = ['random 1', 'random 2'].map((kind) => {
        const args = testCase.argumentsFor(kind);
        const task = () => testCase.call(api, args);
        task();
        const count = stepsOf(task);
        assert.ok(count === 0 || stopAfter(count, task), testCase.title);
        run(cases[0], 'random 3');
        return Buffer.from(memory());
      });
      assert.ok(first.equals(second), testCase.title);
    }
  });
}
