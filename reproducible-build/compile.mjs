// The whole recipe: wasm/NAME.c -> clang -> wasm-ld -> wasm-opt -> NAME.wasm and NAME.names, with the flags of wasm/*_flags.txt.
//
// The linker merges no strings, so that `make audit` can place each one. Three flags serve only the gzipped size:
//   -mllvm -disable-lsr          strength reduction gives loops more variables, and here no more speed
//   binaryen's second -O3        its first run leaves work for another
//   --skip-pass=memory-packing   runs of zeros compress better than the data segments that would skip them
import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { modules } from '../wasm/modules.mjs';
import { dumpFlags, readInterface } from './interface.mjs';
import { limbsOf } from './limbs.mjs';
import { takeNames } from './names.mjs';
import { preprocessFlags, reachIn } from './reach.mjs';
import { root, run, temporaryFolder } from './script.mjs';
import { treeFlags } from './syntax.mjs';

/** @import { Compiler } from './toolchain.mjs' */
/** @import { Interface } from './interface.mjs' */
/** @typedef {{ name: string, bytes: Buffer }} Module */
/** @typedef {Module & { named: Buffer, names: string, limbs: () => string, described: Interface, reach: (start: string) => Set<string>, linkerMap: string }} Built */

export const moduleNames = () => modules.map(({ name }) => name);

/** @param {'compile' | 'link' | 'optimize'} step */
export const flags = (step) => readFileSync(join(root, `wasm/${step}_flags.txt`), 'utf8').match(/\S+/g) ?? [];

/**
 * Runs clang in `folder`, cut off from what a machine could add: config files, headers and flags.
 * @param {Compiler} compiler
 * @param {string} folder
 * @param {string[]} args
 */
export function runClang({ clang }, folder, args) {
  const env = { ...process.env };
  for (const name of ['CPATH', 'C_INCLUDE_PATH', 'CCC_OVERRIDE_OPTIONS']) delete env[name];
  return run(clang, ['--no-default-config', ...flags('compile'), ...args], {
    cwd: folder,
    env,
  });
}

/**
 * binaryen is itself WebAssembly. V8 would spend longer optimising it than it runs, so it stays in the first tier.
 * @param {string} tool
 * @param {string[]} args
 */
export function runBinaryen(tool, args) {
  const script = join(root, 'reproducible-build/node_modules/binaryen/bin', tool);
  return run(process.execPath, ['--liftoff-only', script, ...args]);
}

/**
 * A module's translation units: wasm/NAME.c, and any wasm/NAME.PART.c. Each curve needs one of its own.
 * @param {string} folder
 * @param {string} name
 */
export const unitsOf = (folder, name) =>
  readdirSync(join(folder, 'wasm'))
    .filter((file) => file.startsWith(`${name}.`) && file.endsWith('.c'))
    .sort()
    .map((file) => `wasm/${file}`);

/**
 * Builds the modules from a fresh copy of the sources.
 * @param {Compiler} compiler
 * @returns {Built[]}
 */
export function compileModules(compiler, chosen = moduleNames()) {
  const folder = temporaryFolder();
  /** @param {string} path */
  const filter = (path) => !path.endsWith('.wasm');
  for (const part of ['core', 'wasm'])
    cpSync(join(root, part), join(folder, part), { recursive: true, filter });
  mkdirSync(join(folder, 'linked'));

  return chosen.map((name) => {
    // The linker writes its output's file name into the module, so that name is part of the recipe.
    const [linked, map, optimized] = [`linked/${name}.wasm`, `${name}.map`, `${name}.wasm`].map((file) =>
      join(folder, file),
    );
    const units = unitsOf(folder, name);
    const link = [`-fuse-ld=${compiler.linker}`, ...flags('link'), '-Xlinker', `--Map=${map}`];
    // Unless told not to, clang runs any wasm-opt that it finds on PATH.
    runClang(compiler, folder, ['--no-wasm-opt', ...link, ...units, '-o', linked]);
    runBinaryen('wasm-opt', [...flags('optimize'), linked, '-o', optimized]);
    const described = readInterface(units.map((unit) => runClang(compiler, folder, [...dumpFlags, unit])));
    const reach = reachIn(units.map((unit) => runClang(compiler, folder, [...preprocessFlags, unit])));
    const named = readFileSync(optimized);
    const { bytes, names } = takeNames(named);
    const treeOf = (/** @type {string} */ unit) => runClang(compiler, folder, [...treeFlags, unit]);
    const limbs = () => limbsOf(units.map(treeOf), names.split('\n'));
    return { name, named, bytes, names, limbs, described, reach, linkerMap: readFileSync(map, 'utf8') };
  });
}
