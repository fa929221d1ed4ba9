// The handle of one key of a wallet.
import { checkBytes, type OwnedBytes, withRandom } from '../../runtime/bytes.js';
import { type ECDSASignOpts, readSettings, withEntropy } from '../../runtime/ecdsa-options.js';
import { plainError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import * as core from '../bindings.js';
import {
  type AddressFormat,
  type AddressOpts,
  addressOf,
  formatOf,
  networkOf,
} from '../encoding/addresses.js';
import { checkOptions, textOf } from '../encoding/arguments.js';
import { readPath } from '../encoding/path.js';
import type { Curve, Keyring } from './keyring.js';

/** The options of `key.signSchnorr`. */
export type SignSchnorrOpts = {
  /** Sign for Taproot's output key: true if it has no scripts (BIP86), or else their Merkle root. */
  taproot?: boolean | Uint8Array;
  /** 32 bytes that are mixed into the nonce. They are random if left out. */
  auxRand?: Uint8Array;
};

const FORMATS = { compact: core.ECDSA_COMPACT, recovered: core.ECDSA_RECOVERED, der: core.ECDSA_DER };

const ECDSA_OPTIONS = ['prehash', 'lowS', 'format', 'extraEntropy'] as const;

/**
 * One key of a wallet, from `wallet.derive`. It holds no secret, and needs no disposing.
 * @throws From any member, ERR_DESTROYED once the wallet is locked; ERR_KEY_MISMATCH for what its curve lacks; and
 * ERR_WATCH_ONLY for what needs the secret key, in a wallet from an xpub.
 */
export class Key {
  private readonly publicBytes: OwnedBytes;

  /** Not for applications, which call `wallet.derive`. */
  constructor(
    private readonly keyring: Keyring,
    /** The curve on which it was derived. */
    readonly curve: Curve,
    private readonly steps: readonly number[],
  ) {
    this.publicBytes = keyring.load(curve, steps).publicKey;
    Object.freeze(this);
  }

  /** Call this last, after all that may run the caller's code, which could load another key. */
  private slot(): number {
    return this.keyring.load(this.curve, this.steps).slot;
  }

  private need(curve: Curve, what: string): void {
    if (this.curve !== curve)
      throw plainError(
        'ERR_KEY_MISMATCH',
        `${what} needs a key on ${curve}: derive one with { curve: '${curve}' }`,
      );
  }

  /** Compressed, 33 bytes, on secp256k1: its last 32 are BIP340's and Nostr's key. 32 bytes on Ed25519. */
  get publicKey(): OwnedBytes {
    this.keyring.rootSlot();
    return this.publicBytes.slice();
  }

  /**
   * The xpub, or the zpub, tpub and so on if the wallet came from such a key. It shows every address below it, and with
   * the secret key of one child that is not hardened, it gives away this key.
   */
  get extendedPublicKey(): string {
    this.need('secp256k1', 'extendedPublicKey');
    return textOf(core.secp256k1Xpub(this.slot()));
  }

  /** BIP32's 4 bytes. A PSBT or a descriptor names a wallet by those of its key "m". */
  get fingerprint(): OwnedBytes {
    this.need('secp256k1', 'fingerprint');
    return core.fingerprint(this.publicKey);
  }

  /**
   * The key at `path` below this one, such as "0/7".
   * @throws ERR_INVALID_PATH
   */
  derive(path: string): Key {
    return new Key(this.keyring, this.curve, this.steps.concat(readPath(path, false)));
  }

  /**
   * Ethereum's address has its checksum, and Nostr's is an npub.
   * @throws ERR_KEY_MISMATCH below an extended key whose version is for another kind of Bitcoin address.
   */
  getAddress(format: AddressFormat, opts: AddressOpts = {}): string {
    checkOptions(opts, 'network');
    if (format !== 'solana') formatOf(format, this.keyring.traits); // first, or a misspelt one would be blamed on the curve
    this.need(format === 'solana' ? 'ed25519' : 'secp256k1', `the format "${format}"`);
    return addressOf(this.publicKey, format, networkOf(opts, this.keyring.traits));
  }

  /** The x-only output key under which `signSchnorr` signs with `taproot`. */
  getTaprootPublicKey(merkleRoot?: Uint8Array): OwnedBytes {
    this.need('secp256k1', 'Taproot');
    return core.taprootOutputKey(this.publicKey, merkleRoot);
  }

  /** ECDSA, with the options and defaults of the main entry's `sign`. Or Ed25519, which has no options. */
  sign(message: Uint8Array, opts: ECDSASignOpts = {}): OwnedBytes {
    const { prehash, lowS, format } = readSettings(opts);
    checkOptions(opts, ...ECDSA_OPTIONS);
    if (this.curve === 'ed25519') {
      const option = ECDSA_OPTIONS.find((name) => given(opts, name) !== undefined);
      if (option) this.need('secp256k1', `the option ${option}`);
      return core.ed25519Sign(this.slot(), message);
    }
    return withEntropy(opts, (entropy) =>
      core.secp256k1EcdsaSign(this.slot(), message, entropy, prehash, lowS, FORMATS[format]),
    );
  }

  /** BIP340, for a message of any length. */
  signSchnorr(message: Uint8Array, opts: SignSchnorrOpts = {}): OwnedBytes {
    this.need('secp256k1', 'signSchnorr');
    checkOptions(opts, 'taproot', 'auxRand');
    const taproot = given(opts, 'taproot') ?? false;
    const merkleRoot = typeof taproot === 'boolean' ? undefined : taproot;
    if (merkleRoot !== undefined) checkBytes(merkleRoot, 'taproot', 32);
    return withRandom(given(opts, 'auxRand'), 32, (aux) =>
      core.secp256k1SchnorrSign(this.slot(), message, aux, taproot !== false, merkleRoot),
    );
  }

  /**
   * ECDH with another key of the same curve. On secp256k1 it gives the point, as the main entry does. On Ed25519 it
   * gives the 32 bytes of X25519, after converting both keys as libsodium does. Hash it before using it as a key.
   * @throws ERR_INVALID_POINT
   */
  getSharedSecret(publicKey: Uint8Array, isCompressed = true): OwnedBytes {
    return this.curve === 'ed25519'
      ? core.ed25519SharedSecret(this.slot(), publicKey)
      : core.secp256k1SharedSecret(this.slot(), publicKey, isCompressed);
  }

  /** The 32-byte secret key. DANGEROUS: it leaves the module, so `lock` cannot wipe it. */
  exportDangerous(): OwnedBytes {
    return this.curve === 'ed25519'
      ? core.ed25519ExportDangerous(this.slot())
      : core.secp256k1ExportDangerous(this.slot());
  }
}
