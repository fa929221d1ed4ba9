// Public keys with a table of their own, for keys that are used often.

import { checkBytes, type OwnedBytes, typeOf } from '../common/bytes.js';
import { plainError, typeError } from '../common/errors.js';
import { given } from '../common/options.js';
import { type Core, checkWindow, needVerifyingTable, run, tableSize } from './core.js';
import { type ECDSAVerifyOpts, readSettings, tryPutSigned } from './ecdsa.js';
import { checkSecret, putPublicKey, putXOnlyKey, takePublicKey } from './keys.js';
import { DIGEST, ENCODED, KEY, RESULT, SECRET, SIGNATURE } from './layout.js';
import { putSchnorrSigned } from './schnorr.js';

/** The methods give what the plain functions give for this key. It holds no secret, and needs no freeing. */
export interface PreparedKey {
  /** Compressed. */
  readonly publicKey: OwnedBytes;
  readonly window: number;
  /** The size of its table. */
  readonly tableBytes: number;
  verify(signature: Uint8Array, message: Uint8Array, opts?: ECDSAVerifyOpts): boolean;
  /** Under the key's x alone, as BIP340 has it. */
  verifySchnorr(signature: Uint8Array, message: Uint8Array): boolean;
  /** Constant time. */
  getSharedSecret(secretKey: Uint8Array, isCompressed?: boolean): OwnedBytes;
}

const DEFAULT_WINDOW = 9;
const MAX_WINDOW = 12;

/** The region that holds one key's table at a time. */
const SLOT = 'key table';

function putTable(core: Core, table: Uint8Array): number {
  const slot = core.reserve(SLOT, table.length);
  core.needTable(SLOT, table, () => core.heap.set(table, slot));
  return slot;
}

/**
 * Builds a table for `publicKey`, which is compressed, uncompressed or x-only. `window` is from 4 to 12, and 9 by
 * default. Each step up about doubles the table and its build time.
 */
export function precompute(publicKey: Uint8Array, opts: { window?: number } = {}): PreparedKey {
  if (typeOf(opts) !== 'object')
    throw typeError('ERR_INVALID_TYPE', `opts must be like { window: 8 }, got ${typeOf(opts)}`);
  const window = given(opts, 'window') ?? DEFAULT_WINDOW;
  checkWindow(window, MAX_WINDOW);
  const size = tableSize(window);
  const length = checkBytes(publicKey, 'publicKey');
  if (![32, 33, 65].includes(length))
    throw plainError('ERR_INVALID_LENGTH', `publicKey must be 32, 33 or 65 bytes, got ${length}`);

  // Both stay private: a changed table would be a set of points off the curve.
  const table = new Uint8Array(size);
  const compressed = run((core) => {
    (length === 32 ? putXOnlyKey : putPublicKey)(core, publicKey);
    core.needTable(SLOT, table, () => {
      const slot = core.reserve(SLOT, size);
      core.wasm.build_key_table_var(slot, KEY, window);
      table.set(core.heap.subarray(slot, slot + size));
    });
    core.wasm.encode_key_var(RESULT, KEY, 0);
    return takePublicKey(core, true);
  });
  const x = compressed.slice(1);

  return Object.freeze<PreparedKey>({
    get publicKey() {
      return compressed.slice();
    },
    window,
    tableBytes: size,
    verify(signature, message, verifyOpts = {}) {
      const settings = readSettings(verifyOpts);
      return run((core) => {
        if (!tryPutSigned(core, SIGNATURE, DIGEST, signature, message, settings)) return false;
        needVerifyingTable(core);
        return (
          core.wasm.ecdsa_verify_prepared_var(
            SIGNATURE,
            DIGEST,
            settings.options,
            putTable(core, table),
            window,
          ) === 1
        );
      });
    },
    verifySchnorr: (signature, message) =>
      run((core) => {
        core.heap.set(x, ENCODED);
        putSchnorrSigned(core, SIGNATURE, DIGEST, ENCODED, signature, message);
        needVerifyingTable(core);
        return core.wasm.schnorr_verify_prepared_var(SIGNATURE, DIGEST, putTable(core, table), window) === 1;
      }),
    getSharedSecret: (secretKey, isCompressed = true) =>
      run((core) => {
        core.put(SECRET, secretKey, 'secretKey', 32);
        checkSecret(core.wasm.shared_secret_prepared(RESULT, SECRET, putTable(core, table), window));
        return takePublicKey(core, isCompressed);
      }),
  });
}
