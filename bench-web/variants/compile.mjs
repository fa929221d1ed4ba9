import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flags, runBinaryen, runClang } from '../../reproducible-build/compile.mjs';
import { root, temporaryFolder } from '../../reproducible-build/script.mjs';
import { findCompiler } from '../../reproducible-build/toolchain.mjs';

/** Compiles variants.c as the published modules are compiled, and gives its bytes. */
export async function compileVariants() {
  const compiler = await findCompiler();
  const module = join(temporaryFolder(), 'variants.wasm');
  const link = [`-fuse-ld=${compiler.linker}`, ...flags('link')];
  runClang(compiler, root, [...link, 'bench-web/variants/variants.c', '-o', module]);
  runBinaryen('wasm-opt', [...flags('optimize'), module, '-o', module]);
  return readFileSync(module);
}
