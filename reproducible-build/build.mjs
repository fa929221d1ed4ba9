// `make wasm`: compiles every wasm/NAME.c to wasm/NAME.wasm, and writes each place that pins the result.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileModules } from './compile.mjs';
import { generatedFiles, readmeSums, sumsOf } from './published.mjs';
import { main, readIfPresent, root } from './script.mjs';
import { describe, findCompiler } from './toolchain.mjs';

/**
 * Leaves an unchanged file alone, so that make rebuilds nothing that depends on it.
 * @param {string} file
 * @param {Buffer} bytes
 */
function update(file, bytes) {
  const path = join(root, file);
  if (readIfPresent(path)?.equals(bytes)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}

await main(async () => {
  const compiler = await findCompiler();
  const modules = compileModules(compiler);
  for (const [file, bytes] of generatedFiles(modules)) update(file, bytes);

  const sums = sumsOf(modules);
  const readme = readIfPresent(join(root, 'README.md'))?.toString();
  if (readme?.match(readmeSums)) update('README.md', Buffer.from(readme.replace(readmeSums, sums)));
  else console.error('README.md has no line `HASH  NAME.wasm` to update, so `make reproduce` will fail.');
  console.log(`${sums}Built with ${describe(compiler)}.`);
});
