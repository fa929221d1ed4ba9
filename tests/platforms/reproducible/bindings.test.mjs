// A module's description says what its C says. Every other test of the package runs the bindings that are made from it.
import assert from 'node:assert/strict';
import { runClang } from '../../../reproducible-build/compile.mjs';
import { dumpFlags, readInterface } from '../../../reproducible-build/interface.mjs';
import { preprocessFlags, reachIn } from '../../../reproducible-build/reach.mjs';
import { findCompiler } from '../../../reproducible-build/toolchain.mjs';
import { root, temporaryFolder } from '../../support/install.mjs';
import { testUnless, withoutCompiler } from '../../support/needs.mjs';
import { write } from './project.mjs';

const test = testUnless(await withoutCompiler());

async function interfaceOf(source) {
  const file = write(temporaryFolder(), 'sample.c', `#include "export.h"\n${source}`);
  const flags = ['-Iwasm', '-Wno-unused-parameter', ...dumpFlags, file];
  return readInterface([runClang(await findCompiler(), root, flags)]);
}

test('exports, statuses and constants come through, and nothing else', async () => {
  const { exports, statuses, constants } = await interfaceOf(`
    typedef enum { FIRST, SECOND, PRIVATE } kind;
    #define LIMIT (-3 * 7)
    EXPORT_CONSTANT(SECOND);
    EXPORT_CONSTANT(LIMIT);
    STATUS(ODD, 250, TypeError, ERR_INVALID_TYPE, "{name} is \\"odd\\"," " and long");
    static void export_helper(void) {}
    EXPORT(start) { export_helper(); return OK; }
    EXPORT(find_var, OUT_EACH(found, 2 * PRIVATE, how_many), IN(key, sizeof(uint64_t)), BYTES_OPTIONAL(text),
           BYTES_UP_TO(name, 9), NUMBER(how_many)) { return ODD; }`);
  assert.deepEqual(exports, {
    start: [],
    find_var: [
      { name: 'found', kind: 'OUT_EACH', size: 4, count: 'how_many' },
      { name: 'key', kind: 'IN', size: 8 },
      { name: 'text', kind: 'BYTES_OPTIONAL' },
      { name: 'name', kind: 'BYTES_UP_TO', size: 9 },
      { name: 'how_many', kind: 'NUMBER' },
    ],
  });
  const message = '{name} is "odd", and long';
  assert.deepEqual(statuses.at(-1), {
    name: 'ODD',
    number: 250,
    class: 'TypeError',
    code: 'ERR_INVALID_TYPE',
    message,
  });
  assert.deepEqual(constants, { SECOND: 1, LIMIT: -21 });
});

test('a second binding names its bigints, and what an error calls each', async () => {
  const { bigints } = await interfaceOf(`
    EXPORT(sum, OUT(r, 64), IN(a, 64), BYTES_UP_TO(b, 96), IN(c, 32)) { return OK; }
    EXPORT_BIGINTS(sum, little, r, a = this, b);`);
  assert.deepEqual(bigints, { sum: { isLittleEndian: true, names: { r: 'r', a: 'this', b: 'b' } } });
});

test('an export reaches a status through calls, macros and tables, and no other', async () => {
  const names = ['DIRECT', 'CALLED', 'IN_MACRO', 'IN_TABLE', 'BY_POINTER', 'OTHERS'];
  const source = `#include "export.h"
    ${names.map((name, i) => `STATUS(${name}, ${250 + i}, Error, ERR_FAULT, "} OTHERS");`).join('\n')}
    #define REFUSE return IN_MACRO
    static status later(void);
    static status pointed(void) { return BY_POINTER; }
    static const struct { status code; status (*call)(void); } table[] = { { IN_TABLE, pointed } };
    EXPORT(one, NUMBER(a)) { if (a == '}') REFUSE; return a ? DIRECT : table[0].call() + later(); }
    EXPORT(two) { return OTHERS; }
    static status later(void) { return CALLED; }`;
  const file = write(temporaryFolder(), 'sample.c', source);
  const reach = reachIn([runClang(await findCompiler(), root, ['-Iwasm', ...preprocessFlags, file])]);
  const statusesOf = (start) => names.filter((name) => reach(start).has(name));
  assert.deepEqual([statusesOf('export_one'), statusesOf('export_two')], [names.slice(0, -1), ['OTHERS']]);
});

test('a declaration that no host could follow is refused by name', async () => {
  const refused = [
    ['EXPORT(odd, OUT_UP_TO(a, 1), OUT_UP_TO(b, 1)) { return 0; }', /odd has two results of unknown length/],
    ['EXPORT(odd, OUT_EACH(a, 1, b), FLAG(b)) { return 0; }', /odd counts a result by b/],
    ['EXPORT(odd, FLAG(aB)) { return 0; }', /lower case, .* unlike that of FLAG_aB/],
    ['EXPORT(odd, IN(a, 32)) { return 0; } EXPORT_BIGINTS(odd, middle, a);', /bigints of odd need an end/],
    ['EXPORT(odd, BYTES(a)) { return 0; } EXPORT_BIGINTS(odd, big, a);', /bigints of odd need/],
    ['EXPORT(odd, OUT(a, 32)) { return 0; } EXPORT_BIGINTS(odd, big, a);', /bigints of odd need/],
    ['EXPORT_BIGINTS(odd, big, a);', /bigints of odd need/],
    ['STATUS(ODD, 1, Error, ERR_FAULT, "odd");', /FAULT and ODD share a number/],
    ['STATUS(ODD, 256, Error, ERR_FAULT, "odd");', /ODD needs a number from 1 to 255/],
  ];
  for (const [source, reason] of refused) await assert.rejects(interfaceOf(source), reason);
});
