// The bindings say what the C says, with sizes and offsets as WebAssembly has them.
import assert from 'node:assert/strict';
import { bindingsSource, dumpFlags } from '../../../reproducible-build/bindings.mjs';
import { runClang } from '../../../reproducible-build/compile.mjs';
import { findCompiler } from '../../../reproducible-build/toolchain.mjs';
import { root, temporaryFolder } from '../../support/install.mjs';
import { testUnless, withoutCompiler } from '../../support/needs.mjs';
import { write } from './project.mjs';

const test = testUnless(await withoutCompiler());

async function bindingsOf(source) {
  const file = write(temporaryFolder(), 'sample.c', `#include <stdint.h>\n#include "export.h"\n${source}`);
  return bindingsSource('sample', runClang(await findCompiler(), root, ['-Iwasm', ...dumpFlags, file]));
}

test('exports, sizes, offsets and constants come through, and nothing else', async () => {
  const text = await bindingsOf(`
    typedef enum { FIRST, SECOND, PRIVATE } kind;
    typedef struct { uint8_t tag; void *next; uint64_t count; } node;
    #define LIMIT (-3 * 7)
    EXPORT_SIZE(node);
    EXPORT_OFFSET(node, next);
    EXPORT_OFFSET(node, count);
    EXPORT_CONSTANT(SECOND);
    EXPORT_CONSTANT(LIMIT);
    static void export_helper(void) {}
    void EXPORT(start)(void) { export_helper(); }
    bool EXPORT(find)(const node *in, const uint8_t key[32], kind k, size_t n) { return in->tag == key[k + n]; }`);
  assert.deepEqual(
    text.split('\n').filter((line) => line && !line.startsWith('//')),
    [
      "import type { Address, CommonExports, Flag } from '../runtime/instance.js';",
      'export interface Exports extends CommonExports {',
      '  start(): void;',
      '  find(in_: Address, key: Address, k: number, n: number): Flag;',
      '}',
      'export const NODE_SIZE = 16;',
      'export const NODE_NEXT_OFFSET = 4;',
      'export const NODE_COUNT_OFFSET = 8;',
      'export const SECOND = 1;',
      'export const LIMIT = -21;',
    ],
  );
});

test('a type that does not cross as one number is refused by name', async () => {
  const refused = {
    uint64_t: 'uint64_t EXPORT(odd)(void) { return 1; }',
    uint8_t: 'int EXPORT(odd)(uint8_t byte) { return byte; }',
    pair: 'typedef struct { int a, b; } pair; int EXPORT(odd)(pair p) { return p.a; }',
  };
  for (const [type, source] of Object.entries(refused)) {
    await assert.rejects(bindingsOf(source), new RegExp(`export odd uses the type ${type}\\.`));
  }
});
