// The one instance of secp256k1.wasm, made on first use, and the tables that it builds when they are needed.

import { typeOf } from '../runtime/bytes.js';
import { canStart } from '../runtime/engine.js';
import { rangeError, typeError } from '../runtime/errors.js';
import { Instance } from '../runtime/instance.js';
import { type Exports, HALF_BITS, STORED_POINT_SIZE } from './bindings.js';
import { startModule } from './source.js';

export type Core = Instance<Exports>;

const MIN_WINDOW = 4;
const MAX_BASE_WINDOW = 14;

let instance: Core | undefined;
let baseWindow = 10;

/** Runs `job` on the module, then wipes the exchange area and the stack. See Instance.run. */
export function run<Result, A, B, C>(
  job: (core: Core, a: A, b: B, c: C) => Result,
  a?: A,
  b?: B,
  c?: C,
): Result {
  instance ??= new Instance<Exports>(startModule());
  return instance.run(job, a as A, b as B, c as C);
}

/** False where WebAssembly or its SIMD is missing or forbidden. It starts the module, and throws if its hash is wrong. */
export function isSupported(): boolean {
  return canStart(() => run(() => {}));
}

function buildSigningTable(core: Core): void {
  core.wasm.build_signing_table_var();
}

function buildVerifyingTable(core: Core, window: number): void {
  core.wasm.build_verifying_table_var(core.reserve('base table', tableSize(window)), window);
}

export function needSigningTable(core: Core): void {
  core.needTable('signing table', true, buildSigningTable);
}

export function needVerifyingTable(core: Core): void {
  core.needTable('base table', baseWindow, buildVerifyingTable);
}

/** In bytes: a row for each window of half a scalar, with a point for each odd digit. */
export function tableSize(window: number): number {
  return Math.ceil(HALF_BITS / window) * 2 ** (window - 1) * STORED_POINT_SIZE;
}

export function checkWindow(window: unknown, max: number): void {
  if (typeof window !== 'number')
    throw typeError('ERR_INVALID_TYPE', `window must be a number, got ${typeOf(window)}`);
  if (!Number.isInteger(window) || window < MIN_WINDOW || window > max) {
    const limit = `${max} (a table of ${Math.round(tableSize(max) / 1024)} KiB)`;
    throw rangeError(
      'ERR_INVALID_OPTION',
      `window must be a whole number from ${MIN_WINDOW} to ${limit}, got ${window}`,
    );
  }
}

/**
 * Sets the window, from 4 to 14, of the table of G that verification and recovery use. The default is 10.
 * Each step up about doubles its size and saves a few additions. It is built when it is next needed.
 */
export function setBaseWindow(window: number): void {
  checkWindow(window, MAX_BASE_WINDOW);
  baseWindow = window;
}
