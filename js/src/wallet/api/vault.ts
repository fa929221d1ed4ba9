// Seals a wallet's root, and opens it again. docs/wallet.md has the format.
import { isBytes, type OwnedBytes, randomBytes, typeOf, withWiped } from '../../runtime/bytes.js';
import { rangeError, typeError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import * as core from '../bindings.js';
import { checkInteger, checkOptions, normalized, withUtf8 } from '../encoding/arguments.js';
import { createKeyring, type Keyring } from './keyring.js';

/** A password; or 32 bytes from `crypto.getRandomValues`, which are used as they are, with no Argon2id. */
export type VaultSecret = string | { randomKey: Uint8Array };

/** What each guess at the password costs. */
export type SealOpts = {
  /** From 1 to 1,024. The default is 64. */
  memoryMiB?: number;
  /** From 1 to 16. The default is 3. */
  passes?: number;
};

/** The normalised password, or the caller's key. */
function readSecret(secret: VaultSecret): string | Uint8Array {
  if (typeof secret === 'string') return normalized(secret, 'password');
  const key: unknown = given(secret, 'randomKey');
  if (isBytes(key)) return key;
  throw typeError(
    'ERR_INVALID_TYPE',
    `password must be a string, or { randomKey } with a Uint8Array, got ${typeOf(key ?? secret)}`,
  );
}

export function seal(keyring: Keyring, givenSecret: VaultSecret, opts: SealOpts): OwnedBytes {
  const secret = readSecret(givenSecret);
  if (secret === '') throw rangeError('ERR_INVALID_LENGTH', 'password must not be empty');
  checkOptions(opts, 'memoryMiB', 'passes');
  const memory = checkInteger(given(opts, 'memoryMiB') ?? 64, 'memoryMiB', 1, core.MAX_MEMORY_MIB);
  const passes = checkInteger(given(opts, 'passes') ?? 3, 'passes', 1, core.MAX_PASSES);
  return withWiped(randomBytes(core.VAULT_RANDOM_SIZE), (random) =>
    typeof secret === 'string'
      ? withUtf8(secret, (password) => core.vaultSeal(keyring.rootSlot(), password, random, memory, passes))
      : core.vaultSealWithKey(keyring.rootSlot(), secret, random),
  );
}

export function unseal(vault: Uint8Array, givenSecret: VaultSecret): Keyring {
  const secret = readSecret(givenSecret);
  if (typeof secret !== 'string') return createKeyring((slot) => core.vaultOpenWithKey(slot, vault, secret));
  const memory = core.vaultMemory(vault);
  return withUtf8(secret, (password) =>
    createKeyring((slot) => core.vaultOpen(slot, vault, password, memory)),
  );
}
