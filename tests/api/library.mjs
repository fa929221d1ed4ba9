// The built package, as the tests see it.
import { readFileSync } from 'node:fs';
import { mock } from 'node:test';

export * as curve from '../../dist/esm/curve.js';
export * as lib from '../../dist/esm/index.js';

export const readModule = () =>
  new Uint8Array(readFileSync(new URL('../../wasm/secp256k1.wasm', import.meta.url)));

let copies = 0;

/** A new copy of glasscurve/slim, before `init`. */
export const freshSlim = () => import(`../../dist/esm/slim.js?copy=${copies++}`);

/** A copy of the library that has made no call yet, and the linear memory of its module. */
export async function freshLibrary() {
  const library = await freshSlim();
  const spy = mock.method(WebAssembly, 'Instance');
  await library.init(readModule());
  library.hash(new Uint8Array(0));
  const { memory } = spy.mock.calls[0].result.exports;
  spy.mock.restore();
  return { library, memory };
}
