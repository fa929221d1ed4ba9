// Compiles every wasm/NAME.c to wasm/NAME.wasm, and writes each place that pins the result.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const clang = 'clang-22';
const wasmOpt = 'reproducible-build/node_modules/.bin/wasm-opt';
const flags = (step) => readFileSync(`wasm/${step}_flags.txt`, 'utf8').trim().split('\n');
const run = (command, args) => execFileSync(command, args, { stdio: 'inherit' });

mkdirSync('build', { recursive: true });
let sums = '';
for (const source of readdirSync('wasm').filter((file) => file.endsWith('.c'))) {
  const name = source.slice(0, -2);
  const [linked, module] = [`build/${name}.wasm`, `wasm/${name}.wasm`];
  const isolated = ['--no-default-config', '--no-wasm-opt'];
  run(clang, [...isolated, ...flags('compile'), ...flags('link'), `wasm/${source}`, '-o', linked]);
  run(wasmOpt, [...flags('optimize'), linked, '-o', module]);
  const bytes = readFileSync(module);
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  sums += `${sha256}  ${name}.wasm\n`;
  writeFileSync(
    `js/src/${name}/pin.ts`,
    `// Written by \`make wasm\`.

/** The SHA-256 of ${name}.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '${sha256}';
export const wasmSize: number = ${bytes.length};
`,
  );
}
writeFileSync('wasm/SHA256SUMS', sums);
