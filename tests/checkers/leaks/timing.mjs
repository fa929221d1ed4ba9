// Looks for a timing difference between two classes of secret key in this engine, by the method of dudect
// (Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?", 2017). Prints a Markdown table.
//
//   node tests/checkers/leaks/timing.mjs SECONDS
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { loadSubjects } from './subjects.mjs';
import { largestT } from './welch.mjs';

const tiers = { baseline: '--liftoff-only', optimising: '--no-liftoff' };
const threshold = 4.5;
const warmUpCalls = 500;

/** Each experiment gives two makers of keys. */
const experiments = {
  'small, large': ({ keyOfBits, keyBits }) => [() => keyOfBits(16), () => keyOfBits(keyBits)],
  'fixed, random': ({ keyOfBits, keyBits }) => {
    // A typical key would cost what the others do on average, even in code that leaks.
    const fixed = keyOfBits(128);
    return [() => fixed, () => keyOfBits(keyBits)];
  },
};

/** Times `count` calls, each with a key of a class chosen by a coin. Gives the nanoseconds, by class. */
function measure(call, makers, count) {
  // Both classes are made beforehand and pass through the same memory, so only their values differ.
  const classes = randomBytes(count).map((byte) => byte & 1);
  const keys = Buffer.concat(Array.from(classes, (coin) => makers[coin]()));
  const key = new Uint8Array(keys.length / count);
  const times = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    keys.copy(key, 0, i * key.length, (i + 1) * key.length);
    const start = process.hrtime.bigint();
    call(key);
    times[i] = Number(process.hrtime.bigint() - start);
  }
  return [0, 1].map((coin) => times.filter((_, i) => classes[i] === coin));
}

/** Gives { count, ts }: the calls in each experiment, which take about `seconds` in all, and each one's |t|. */
function measureRow(call, timing, seconds) {
  const makers = Object.values(experiments).map((make) => make(timing));
  // The length of the run is fixed beforehand, so that it cannot depend on the result.
  const start = performance.now();
  measure(call, makers[1], warmUpCalls);
  const secondsPerCall = (performance.now() - start) / 1000 / warmUpCalls;
  const count = Math.max(warmUpCalls, Math.round(seconds / makers.length / secondsPerCall));
  return { count, ts: makers.map((pair) => largestT(...measure(call, pair, count))) };
}

async function measureTier(seconds) {
  const rows = (await loadSubjects()).flatMap((subject) => {
    const timing = subject.timing(subject.load());
    const calls = Object.entries({ ...timing.calls, ...timing.controls });
    return calls.map(([name, call]) => ({ module: subject.name, name, call, timing }));
  });
  return rows.map(({ module, name, call, timing }) => {
    call(timing.keyOfBits(timing.keyBits)); // builds the tables
    const isControl = name in timing.controls;
    return { module, name, isControl, ...measureRow(call, timing, seconds / rows.length) };
  });
}

function report(seconds) {
  const [self, flags] = [fileURLToPath(import.meta.url), Object.values(tiers)];
  const byTier = flags.map((flag) =>
    JSON.parse(execFileSync(process.execPath, [flag, self, seconds / flags.length, '--measure'])),
  );
  const columns = Object.keys(tiers).flatMap((tier) => [`${tier}: calls`, ...Object.keys(experiments)]);
  console.log(`Node ${process.versions.node} (V8 ${process.versions.v8}), ${cpus()[0].model}.\n`);
  console.log(`| Module | Call | ${columns.join(' | ')} |\n|---|---|${'--:|'.repeat(columns.length)}`);
  const notes = [];
  for (const [row, { module, name, isControl }] of byTier[0].entries()) {
    const results = byTier.map((rows) => rows[row]);
    const cells = results.flatMap(({ count, ts }) => [
      count.toLocaleString('en'),
      ...ts.map((t) => (t > threshold ? `**${t.toFixed(1)}**` : t.toFixed(1))),
    ]);
    console.log(`| ${module} | \`${name}\`${isControl ? ' (control)' : ''} | ${cells.join(' | ')} |`);
    const ts = results.flatMap((result) => result.ts);
    if (isControl && !ts.every((t) => t > threshold)) {
      notes.push(
        `${name} must show a leak and did not: this run is too short or too noisy to mean anything.`,
      );
      process.exitCode = 1;
    }
    if (!isControl && !ts.every((t) => t <= threshold)) {
      notes.push(
        `${name} is above ${threshold}. Run for longer: a real difference grows, and chance does not.`,
      );
    }
  }
  for (const note of notes) console.log(`\n${note}`);
}

const seconds = Number(process.argv[2]);
if (!(seconds > 0 && seconds <= 3600)) {
  throw new RangeError(`the time to run must be a number of seconds, up to 3600; got ${process.argv[2]}`);
}
if (process.argv[3] === '--measure') console.log(JSON.stringify(await measureTier(seconds)));
else report(seconds);
