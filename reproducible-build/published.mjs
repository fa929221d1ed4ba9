// Every file that holds a module, its hash or its interface. `make wasm` writes them, and `make reproduce` compares them.
import { bindingsSource } from './bindings.mjs';
import { descriptionOf } from './interface.mjs';
import { sha256 } from './script.mjs';

/** @import { Built, Module } from './compile.mjs' */

export const sumsFile = 'wasm/SHA256SUMS';

/** The README's lines of the form `HASH  NAME.wasm`. */
export const readmeSums = /(?:^\w+ {2}[\w-]+\.wasm\r?\n)+/gm;

/** @param {Module[]} modules */
export const sumsOf = (modules) =>
  modules.map(({ name, bytes }) => `${sha256(bytes)}  ${name}.wasm\n`).join('');

/** @param {Module} module */
const pinSource = ({ name, bytes }) => `// Written by \`make wasm\`.

/** The SHA-256 of ${name}.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '${sha256(bytes)}';
export const wasmSize: number = ${bytes.length};
`;

/**
 * Maps the path of each file that the build writes whole to its bytes.
 * @param {Built[]} modules
 */
export function generatedFiles(modules) {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  for (const { name, bytes } of modules) files.set(`wasm/${name}.wasm`, bytes);
  for (const module of modules) files.set(`js/src/${module.name}/pin.ts`, Buffer.from(pinSource(module)));
  for (const { name, names, limbs, described, reach } of modules) {
    files.set(`wasm/${name}.names`, Buffer.from(names));
    files.set(`wasm/${name}.limbs`, Buffer.from(limbs()));
    files.set(`wasm/${name}.json`, Buffer.from(descriptionOf(described)));
    files.set(`js/src/${name}/bindings.ts`, Buffer.from(bindingsSource(name, described, reach)));
  }
  return files.set(sumsFile, Buffer.from(sumsOf(modules)));
}
