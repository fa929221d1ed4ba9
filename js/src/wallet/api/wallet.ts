// A wallet: a tree of keys whose secrets stay in the module.
import type { OwnedBytes } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import { type Disposing, dispose } from '../../runtime/slots.js';
import * as core from '../bindings.js';
import { checkOptions, checkText, normalized, withUtf8 } from '../encoding/arguments.js';
import { readPath } from '../encoding/path.js';
import { phraseText, readWordlist, type WordlistOpts, withPhrase } from '../encoding/phrase.js';
import { Key } from './key.js';
import { type Curve, createKeyring, type Keyring } from './keyring.js';
import { type GetAddressesOpts, listAddresses } from './listing.js';
import { type SealOpts, seal, unseal, type VaultSecret } from './vault.js';

/** The options of `Wallet.fromMnemonic`. */
export type FromMnemonicOpts = WordlistOpts & {
  /** BIP39's "25th word". Each one gives another wallet, and its spaces and capitals count. */
  passphrase?: string;
};

/** The options of `wallet.derive`. */
export type DeriveOpts = {
  /** The default is "secp256k1", by BIP32. "ed25519" is by SLIP-10, where every step is hardened. */
  curve?: Curve;
};

export interface Wallet extends Disposing {}

/** Holds a seed or an extended key inside the module, until `lock`, the end of its `using` block, or its collection. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor sets the one member that the interface adds
export class Wallet {
  declare private readonly keyring: Keyring;

  private constructor(keyring: Keyring) {
    // Neither shows in a log. As a class member, the computed name would run at import.
    Object.defineProperties(this, { keyring: { value: keyring }, [dispose]: { value: keyring.lock } });
  }

  /**
   * Opens the wallet of a BIP39 phrase. Capitals, spacing and the composition of accents do not matter.
   * @throws ERR_INVALID_MNEMONIC. For an unknown word, the error's `position` counts from 1.
   */
  static fromMnemonic(phrase: string, opts: FromMnemonicOpts = {}): Wallet {
    checkOptions(opts, 'passphrase', 'wordlist');
    const wordlist = readWordlist(opts);
    const keyring = withUtf8(normalized(given(opts, 'passphrase') ?? '', 'passphrase'), (passphrase) =>
      withPhrase(phrase, (bytes, count) =>
        createKeyring((slot) => core.rootFromPhrase(slot, bytes, count, passphrase, wordlist)),
      ),
    );
    return new Wallet(keyring);
  }

  /**
   * From a seed of 16 to 64 bytes. Wipe your own array afterwards.
   * @throws ERR_INVALID_LENGTH
   */
  static fromSeed(seed: Uint8Array): Wallet {
    return new Wallet(createKeyring((slot) => core.rootFromSeed(slot, seed)));
  }

  /**
   * From an xprv, yprv, zprv, tprv or their kin; or watch-only, from an xpub or its kin. It has no keys on Ed25519.
   * @throws ERR_INVALID_KEY, or ERR_UNSUPPORTED_KEY for another version.
   */
  static fromExtendedKey(extendedKey: string): Wallet {
    const keyring = withUtf8(checkText(extendedKey, 'extendedKey').trim(), (text) =>
      createKeyring((slot) => core.rootFromExtendedKey(slot, text)),
    );
    return new Wallet(keyring);
  }

  /**
   * Opens a vault that `seal` made, with the same password or `{ randomKey }`.
   * @throws ERR_WRONG_PASSWORD, also for a changed byte; or at once ERR_INVALID_VAULT, for a bad header.
   */
  static async unseal(vault: Uint8Array, password: VaultSecret): Promise<Wallet> {
    return new Wallet(unseal(vault, password));
  }

  /**
   * The wallet, encrypted in 190 bytes by Argon2id and XChaCha20-Poly1305. Argon2id runs on the calling thread, and its
   * memory is given up afterwards. The password is normalised, and has 1 to 8,192 characters.
   * @throws ERR_DESTROYED, ERR_INVALID_LENGTH, ERR_OUT_OF_RANGE or ERR_OUT_OF_MEMORY.
   */
  async seal(password: VaultSecret, opts: SealOpts = {}): Promise<OwnedBytes> {
    return seal(this.keyring, password, opts);
  }

  /**
   * The key at `path`, such as "m/44'/60'/0'/0/0", where ', h and H mark a hardened step. Below an extended key that
   * is not a master key, the path has no "m": "0/7", or "" for that key itself.
   * @throws ERR_INVALID_PATH, ERR_WATCH_ONLY for a hardened step from an xpub, ERR_KEY_MISMATCH, or ERR_DESTROYED.
   */
  derive(path: string, opts: DeriveOpts = {}): Key {
    checkOptions(opts, 'curve');
    const curve = given(opts, 'curve') ?? 'secp256k1';
    if (curve !== 'secp256k1' && curve !== 'ed25519')
      throw plainError('ERR_INVALID_OPTION', 'curve must be "secp256k1" or "ed25519"');
    return new Key(this.keyring, curve, readPath(path, this.keyring.isMaster));
  }

  /**
   * The addresses along `path`, in which a * stands for the index that counts up, as in "m/44'/501'/*'/0'". Where an
   * xpub can reach them, `deriveAddresses` is faster.
   * @throws What `wallet.derive` does, or ERR_INVALID_OPTION or ERR_OUT_OF_RANGE.
   */
  getAddresses(path: string, opts: GetAddressesOpts): string[] {
    return listAddresses(this.keyring, path, opts);
  }

  /**
   * The phrase, for a backup. It restores the wallet only with the same passphrase, if there was one.
   * DANGEROUS: it is a string, which nothing can wipe.
   * @throws ERR_KEY_MISMATCH if the wallet has no phrase, ERR_INVALID_OPTION for another word list, or ERR_DESTROYED.
   */
  exportMnemonicDangerous(opts: WordlistOpts = {}): string {
    checkOptions(opts, 'wordlist');
    const wordlist = readWordlist(opts);
    return phraseText(core.phraseExportDangerous(this.keyring.rootSlot(), wordlist));
  }

  /** True once `wallet.lock` has wiped it. */
  get isLocked(): boolean {
    return this.keyring.isLocked();
  }

  /** Wipes the seed and every key, as `using` does. The wallet and its keys then throw. It may be called again. */
  lock(): void {
    this.keyring.lock();
  }
}
