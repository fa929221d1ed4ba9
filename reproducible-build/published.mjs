// Every file that holds a module or its hash. `make wasm` writes them, and `make reproduce` compares them.
import { sha256 } from './script.mjs';

export const sumsFile = 'wasm/SHA256SUMS';

/** The README's lines of the form `HASH  NAME.wasm`. */
export const readmeSums = /(?:^\w+ {2}[\w-]+\.wasm\r?\n)+/gm;

export const sumsOf = (modules) =>
  modules.map(({ name, bytes }) => `${sha256(bytes)}  ${name}.wasm\n`).join('');

const pinSource = ({ name, bytes }) => `// Written by \`make wasm\`.

/** The SHA-256 of ${name}.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '${sha256(bytes)}';
export const wasmSize: number = ${bytes.length};
`;

/** Gives [path, bytes] for each file that the build writes whole. */
export const generatedFiles = (modules) => [
  ...modules.map(({ name, bytes }) => [`wasm/${name}.wasm`, bytes]),
  ...modules.map((module) => [`js/src/${module.name}/pin.ts`, Buffer.from(pinSource(module))]),
  [sumsFile, Buffer.from(sumsOf(modules))],
];
