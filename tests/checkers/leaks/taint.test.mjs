// No secret steers the package's JavaScript, and the check fails when one does. taint.mjs has the method.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { mainModule } from '../modules.mjs';
import { assertFault, assertNone } from './faults.mjs';
import { withScript } from './plant.mjs';
import { casesOf, drawKinds, loadSubjects, plantedCase } from './subjects.mjs';
import { Taint } from './taint.mjs';

const subjects = await loadSubjects();

for (const subject of subjects) {
  describe(`the secrets in the JavaScript above ${subject.name}.wasm`, () => {
    const taint = new Taint(subject);

    for (const testCase of casesOf(subject))
      it(`steer nothing in ${testCase.title}`, async () => assertNone(await taint.checkCase(testCase)));

    it('are compared in each function that is listed as doing so', () =>
      assertNone(taint.checkCompleteness()));

    it('give the same result as without instrumenting', async () => {
      const testCase = plantedCase(subject);
      const [args, others] = drawKinds.map(testCase.argumentsFor);
      assert.deepEqual((await taint.run(testCase, args, others)).result, testCase.call(subject.load(), args));
    });
  });
}

// Each leaves the results right. No draw has the byte 0x5a in that place, so none takes the first one's branch.
const leaks = [
  ['comparison', 'if (value[7] === 0x5a) this.seen = true'],
  ['comparison', 'const isSmall = value[7] < 16'],
  ['branch', 'if (value[7] ^ 0x5a);'],
  ['branch', '(value[7] ^ 0x5a) || this.heap'],
  ['branch', '!(value[7] >> 7)'],
  ['branch', 'switch (value[7]) { case 0x5a: }'],
  ['branch', 'let bits = 0; for (const byte of value) bits |= byte; while (bits & 256);'],
  ['branch', 'const [first] = value; first ? 1 : 2'],
  ['branch', 'const copy = value.slice(); copy[0] ^= 1; copy.copyWithin(1, 0, 1); if (copy[1]);'],
  ['branch', 'if (new DataView(value.buffer).getUint32(value.byteOffset));'],
  ['index', 'this.heap[value[7]]'],
  ['index', 'new Uint8Array(256)[value[7]] = 1'],
  ['destructuring', 'const { 7: byte } = value'],
  ['division', 'value[7] % 7'],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is code to plant
  ['text', '`${value}`'],
  ['text', "'' + value[7]"],
  ['argument of a built-in', 'value.indexOf(0x5a)'],
  ['argument of a built-in', 'value.every((byte) => true)'],
  ['argument of a built-in', 'Buffer.compare(value, value)'],
  ['argument of a built-in', 'BigInt(value[7])'],
  ['argument of a built-in', 'value[7].toString(16)'],
  ['element of a plain array', '[...value]'],
  ['conversion', 'let byte = value[7]; byte++'],
];

describe('faulty JavaScript', { skip: subjects.length === 0 && 'no chosen module has secrets' }, () => {
  const subject = subjects.find(({ name }) => name === mainModule) ?? subjects[0];
  const harmless = 'const sum = (value[7] ^ 0x5a) + 1; if (value.length > 7 && typeof sum);';
  const plants = [...leaks.map(([, code]) => code), harmless];
  let faults;

  // Loading is slow, so all go in at once, each as a function of its own.
  before(async () => {
    const calls = plants.map((code, i) => `const plant${i} = () => { ${code} }; plant${i}();`);
    faults = await new Taint(subject, withScript(calls.join(''))).checkCase(plantedCase(subject));
  });

  for (const [i, [kind, code]] of leaks.entries())
    it(`fails on a secret ${kind}: ${code}`, () =>
      assertFault(faults, new RegExp(`^secret ${kind} in plant${i}:`, 'm')));

  it('passes with planted code that is harmless', () =>
    assertNone(faults.filter((fault) => fault.includes(`plant${leaks.length}:`))));

  it('fails on a branch on what the module computed, and on an outcome that is not needed', async () => {
    const edit = (source) =>
      source.replace(/^ *take\((address\d*), length, out\) \{$/gm, '$& if (this.heap[$1 + 5]);');
    const taint = new Taint({ ...subject, publishing: [], javascriptOutcomes: { extra: 'nothing' } }, edit);
    assertFault(await taint.checkCase(casesOf(subject)[0]), /^secret branch in take/);
    assertFault(taint.checkCompleteness(), /^extra is listed/);
  });
});
