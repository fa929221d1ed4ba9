// Written by `make wasm` from wasm/wallet.c, which says what each of these is.
// biome-ignore-all format: one declaration a line
// biome-ignore-all lint/style: generated
import shipped from '../../../wasm/wallet.wasm';
import { checkBytes, type OwnedBytes } from '../runtime/bytes.js';
import { canStart } from '../runtime/engine.js';
import { plainError, rangeError } from '../runtime/errors.js';
import { giveSeed } from '../runtime/instance.js';
import type { Errors, MakeError, ModuleFile } from '../runtime/sources/file.js';
import { instanceOf, makeReady } from '../runtime/start.js';
import { wasmSha256, wasmSize } from './pin.js';

export const SLOT_SIZE = 320;
export const FORMAT_KEY = 0;
export const FORMAT_ETHEREUM = 1;
export const FORMAT_P2WPKH = 2;
export const FORMAT_P2TR = 3;
export const FORMAT_NOSTR = 4;
export const MAINNET = 0;
export const TESTNET = 1;
export const REGTEST = 2;
export const ADDRESS_ROOM = 65;
export const WORDLIST_LENGTH = 2048;
export const WORD_SIZE = 48;
export const IS_MASTER = 1;
export const IS_TESTNET = 2;
export const NO_P2WPKH = 8;
export const NO_P2TR = 16;
export const ECDSA_COMPACT = 0;
export const ECDSA_RECOVERED = 1;
export const ECDSA_DER = 2;
export const MAX_MEMORY_MIB = 1024;
export const MAX_PASSES = 16;
export const VAULT_RANDOM_SIZE = 40;
export const FAULT = -1;
export const OUT_OF_MEMORY = -2;
export const BAD_CALL = -3;
export const WRONG_LENGTH = -4;
export const SLOT_DAMAGED = -5;
export const DIGEST_TOO_LONG = -10;
export const NOT_COMPACT = -11;
export const NOT_RECOVERED = -12;
export const R_OUT_OF_RANGE = -13;
export const S_OUT_OF_RANGE = -14;
export const NOT_A_RECOVERY_ID = -15;
export const V_IS_NO_RECOVERY_ID = -16;
export const R_PLUS_N_IS_NO_X = -17;
export const R_HAS_NO_POINT = -18;
export const KEY_WOULD_BE_INFINITY = -19;
export const NOT_A_SECRET = -20;
export const NOT_A_SCALAR = -21;
export const NOT_A_KEY_LENGTH = -22;
export const NOT_A_COMPRESSED_KEY = -23;
export const NOT_AN_UNCOMPRESSED_KEY = -24;
export const NOT_AN_X_ONLY_KEY = -25;
export const INFINITY_IS_NO_KEY = -26;
export const WRONG_WORD_COUNT = -210;
export const UNKNOWN_WORD = -211;
export const PHRASE_CHECKSUM = -212;
export const ELECTRUM_PHRASE = -213;
export const ZERO_KEY = -214;
export const NOT_ENTROPY = -215;
export const NO_PHRASE = -216;
export const OTHER_WORDLIST = -217;
export const NOT_A_WALLET_SEED = -218;
export const NOT_EXTENDED_KEY_TEXT = -219;
export const EXTENDED_KEY_CHECKSUM = -220;
export const UNKNOWN_VERSION = -221;
export const INVALID_EXTENDED_KEY = -222;
export const NOT_AN_XPUB = -223;
export const WATCH_ONLY = -224;
export const NO_SUCH_KEY = -225;
export const PATH_TOO_DEEP = -226;
export const OTHER_VAULT_KIND = -227;
export const NOT_AN_ED25519_KEY = -228;
export const NOT_HARDENED = -229;
export const NO_SEED = -230;
export const NOT_A_VAULT = -231;
export const NEWER_VAULT = -232;
export const VAULT_COST = -233;
export const WRONG_PASSWORD = -234;

const error1: MakeError = () => plainError('ERR_FAULT', `glasscurve withheld a result that failed its check: memory has been corrupted. The next call starts afresh`);
const error2: MakeError = () => rangeError('ERR_OUT_OF_MEMORY', `glasscurve: memory ran out`);
const error3: MakeError = () => plainError('ERR_INTERNAL', `glasscurve has a bug: the module was called wrongly`);
const error4: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name} must be ${refusal.number} bytes, got ${refusal.length}`);
const error5: MakeError = () => plainError('ERR_FAULT', `glasscurve lost a secret that it kept: memory has been corrupted. Make this signer or nonce anew`);
const error10: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `message must be at most ${refusal.number} bytes with prehash: false, where it is a digest`);
const error11: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `signature must be 64 bytes in format "compact", got ${refusal.length}`);
const error12: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `signature must be 65 bytes in format "recovered", got ${refusal.length}`);
const error13: MakeError = () => rangeError('ERR_OUT_OF_RANGE', `signature's r must be from 1 to n - 1`);
const error14: MakeError = () => rangeError('ERR_OUT_OF_RANGE', `signature's s must be from 1 to n - 1`);
const error15: MakeError = () => plainError('ERR_INVALID_RECOVERY_ID', `the recovery id, the first byte of a "recovered" signature, must be 0, 1, 2 or 3`);
const error16: MakeError = () => plainError('ERR_INVALID_RECOVERY_ID', `the recovery id, the first byte of a "recovered" signature, must be 0, 1, 2 or 3: Ethereum's v counts from 27 or by chain id, and comes last`);
const error17: MakeError = (refusal) => rangeError('ERR_NOT_RECOVERABLE', `signature fits no public key with recovery id ${refusal.number}: its r must be below p - n`);
const error18: MakeError = (refusal) => plainError('ERR_NOT_RECOVERABLE', `signature fits no public key with recovery id ${refusal.number}: its r belongs to no point`);
const error19: MakeError = (refusal) => rangeError('ERR_NOT_RECOVERABLE', `signature fits no public key with recovery id ${refusal.number}: the key would be infinity`);
const error20: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name} must be a number from 1 to n - 1, the order of the curve less one`);
const error21: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name} must be below n, the order of the curve`);
const error22: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `${refusal.name} must be 33 or 65 bytes, got ${refusal.length}`);
const error23: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be a point on the curve, with the prefix 02 or 03`);
const error24: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be a point on the curve, with the prefix 04`);
const error25: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be the x of a point on the curve`);
const error26: MakeError = () => rangeError('ERR_INFINITY', `infinity has no encoding as a public key`);
const error210: MakeError = (refusal) => plainError('ERR_INVALID_MNEMONIC', `a phrase must have 12, 15, 18, 21 or 24 words, got ${refusal.number}`);
const error211: MakeError = (refusal) => plainError('ERR_INVALID_MNEMONIC', `word ${refusal.number} of the phrase is not in the word list`);
const error212: MakeError = () => plainError('ERR_INVALID_MNEMONIC', `the phrase fails its checksum: a word is wrong, or out of order`);
const error213: MakeError = () => plainError('ERR_INVALID_MNEMONIC', `the phrase fails its checksum, and looks like one of Electrum's, which are not BIP39`);
const error214: MakeError = () => rangeError('ERR_INVALID_KEY', `randomKey is all zeros: it was never filled, or has been wiped`);
const error215: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `entropy must be 16, 20, 24, 28 or 32 bytes, got ${refusal.length}`);
const error216: MakeError = () => plainError('ERR_KEY_MISMATCH', `this wallet was not made from a phrase, so it has none`);
const error217: MakeError = () => plainError('ERR_INVALID_OPTION', `wordlist must be the one that this wallet was made with: in any other, its phrase opens another wallet`);
const error218: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `seed must be 16 to 64 bytes, got ${refusal.length}`);
const error219: MakeError = () => plainError('ERR_INVALID_KEY', `an extended key must be 111 characters of base58, which start with xpub, xprv or the like`);
const error220: MakeError = () => plainError('ERR_INVALID_KEY', `the extended key fails its checksum: a character is wrong`);
const error221: MakeError = () => plainError('ERR_UNSUPPORTED_KEY', `the extended key's version is not xpub, ypub, zpub, tpub, upub, vpub or one of their kin`);
const error222: MakeError = () => plainError('ERR_INVALID_KEY', `the extended key is invalid: its key does not fit its version or the curve, or it has depth 0 and a parent`);
const error223: MakeError = () => plainError('ERR_KEY_MISMATCH', `xpub must be an extended public key, and this one is private: give that to Wallet.fromExtendedKey`);
const error224: MakeError = () => plainError('ERR_WATCH_ONLY', `an xpub has no secret key, which signing, ECDH, exporting and a hardened step need`);
const error225: MakeError = () => plainError('ERR_CANCELLED_KEY', `this path or tweak gives no key: use the next index`);
const error226: MakeError = () => rangeError('ERR_INVALID_PATH', `a key lies at most 255 steps below its master key`);
const error227: MakeError = () => plainError('ERR_INVALID_VAULT', `the vault is of another kind: one that was sealed with a password opens with that, and one with a randomKey with that`);
const error228: MakeError = () => plainError('ERR_INVALID_POINT', `publicKey must be an Ed25519 public key, and not of small order`);
const error229: MakeError = (refusal) => plainError('ERR_INVALID_PATH', `step ${refusal.number} of the path must be hardened, as in 0', like every step on Ed25519`);
const error230: MakeError = () => plainError('ERR_KEY_MISMATCH', `Ed25519's keys come from a phrase or a seed, and this wallet was made from an extended key`);
const error231: MakeError = () => plainError('ERR_INVALID_VAULT', `vault is not one, or is damaged: a vault has 190 bytes, and starts with "gcwv"`);
const error232: MakeError = (refusal) => plainError('ERR_INVALID_VAULT', `the vault has version ${refusal.number}: it is damaged, or needs a newer glasscurve`);
const error233: MakeError = () => rangeError('ERR_INVALID_VAULT', `the vault is damaged: it must ask for 1 to 1024 MiB, and 1 to 16 passes`);
const error234: MakeError = () => plainError('ERR_WRONG_PASSWORD', `the password or key is wrong, or the vault has been changed`);

/** For code that refuses in the module's place. */
export const errors: Errors = { 1: error1, 2: error2, 3: error3, 4: error4, 5: error5, 10: error10, 11: error11, 12: error12, 13: error13, 14: error14, 15: error15, 16: error16, 17: error17, 18: error18, 19: error19, 20: error20, 21: error21, 22: error22, 23: error23, 24: error24, 25: error25, 26: error26, 210: error210, 211: error211, 212: error212, 213: error213, 214: error214, 215: error215, 216: error216, 217: error217, 218: error218, 219: error219, 220: error220, 221: error221, 222: error222, 223: error223, 224: error224, 225: error225, 226: error226, 227: error227, 228: error228, 229: error229, 230: error230, 231: error231, 232: error232, 233: error233, 234: error234 };

export const file: ModuleFile = {
  shipped,
  sha256: wasmSha256,
  size: wasmSize,
  slimEntry: 'glasscurve/wallet/slim',
  blind: () => giveSeed([blind]),
  commonErrors: { 1: error1, 2: error2, 3: error3, 4: error4, 5: error5 },
};

/** False where WebAssembly or its SIMD is missing or forbidden. It starts the module, and throws if its hash is wrong. */
export function isSupported(): boolean {
  return canStart(() => instanceOf(file));
}

/**
 * Compiles the module without blocking, and builds its tables at their full size. No call needs this first, except on
 * a page's main thread in Chrome before 115.
 */
export function ready(): Promise<void> {
  return makeReady(file, buildTables);
}

export function slotsReserve(count: number): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.slots_reserve(count));
    return status;
  } finally {
    call.end();
  }
}

export function slotWipe(number: number): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.slot_wipe(number));
    return status;
  } finally {
    call.end();
  }
}

const xpubReadErrors = { 219: error219, 220: error220, 221: error221, 222: error222, 223: error223 };
export function xpubRead(text: unknown): Record<'ancestor' | 'traits', OwnedBytes> {
  const textLength = checkBytes(text, 'text');
  const call = instanceOf(file).begin(208);
  try {
    const ancestor = call.allocate(65);
    const traits = call.allocate(1);
    call.check(call.wasm.xpub_read(ancestor, traits, call.put(text, 'text', textLength, Math.min(textLength, 111)), Math.min(textLength, 112)), xpubReadErrors);
    return { ancestor: call.take(ancestor, 65), traits: call.take(traits, 1) };
  } finally {
    call.end();
  }
}

const childrenErrors = { 22: error22, 23: error23, 24: error24, 224: error224, 225: error225 };
export function children(ancestor: unknown, path: unknown, first: number, count: number, format: number, network: number, out?: unknown): OwnedBytes {
  checkBytes(ancestor, 'ancestor', 65);
  const pathLength = checkBytes(path, 'path');
  const call = instanceOf(file).begin(112 + 65 * count + pathLength);
  try {
    const addresses = call.allocate(65 * count);
    call.check(call.wasm.children_var(addresses, call.put(ancestor, 'ancestor', 65), call.put(path, 'path', pathLength), pathLength, first, count, format, network), childrenErrors);
    return call.take(addresses, 65 * count, out);
  } finally {
    call.end();
  }
}

const addressErrors = { 22: error22, 23: error23, 24: error24, 25: error25, 225: error225 };
export function address(publicKey: unknown, format: number, network: number, out?: unknown): OwnedBytes {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(160);
  try {
    const address = call.allocate(65);
    const status = call.check(call.wasm.address_var(address, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), format, network), addressErrors);
    return call.take(address, status, out);
  } finally {
    call.end();
  }
}

export function fingerprint(publicKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(publicKey, 'publicKey', 33);
  const call = instanceOf(file).begin(64);
  try {
    const fingerprint = call.allocate(4);
    call.check(call.wasm.fingerprint_var(fingerprint, call.put(publicKey, 'publicKey', 33)));
    return call.take(fingerprint, 4, out);
  } finally {
    call.end();
  }
}

const taprootOutputKeyErrors = { 22: error22, 23: error23, 24: error24, 225: error225 };
export function taprootOutputKey(publicKey: unknown, merkleRoot: unknown, out?: unknown): OwnedBytes {
  checkBytes(publicKey, 'publicKey', 33);
  if (merkleRoot !== undefined) checkBytes(merkleRoot, 'merkleRoot', 32);
  const call = instanceOf(file).begin(112);
  try {
    const outputKey = call.allocate(32);
    call.check(call.wasm.taproot_output_key_var(outputKey, call.put(publicKey, 'publicKey', 33), merkleRoot === undefined ? 0 : call.put(merkleRoot, 'merkleRoot', 32)), taprootOutputKeyErrors);
    return call.take(outputKey, 32, out);
  } finally {
    call.end();
  }
}

export function keccak256(message: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(48 + messageLength);
  try {
    const digest = call.allocate(32);
    call.check(call.wasm.keccak256(digest, call.put(message, 'message', messageLength), messageLength));
    return call.take(digest, 32, out);
  } finally {
    call.end();
  }
}

const phraseFromEntropyErrors = { 215: error215 };
export function phraseFromEntropy(entropy: unknown, wordlist: unknown, out?: unknown): OwnedBytes {
  const entropyLength = checkBytes(entropy, 'entropy');
  const wordlistLength = checkBytes(wordlist, 'wordlist');
  const call = instanceOf(file).begin(1200 + wordlistLength);
  try {
    const phrase = call.allocate(1152);
    const status = call.check(call.wasm.phrase_from_entropy(phrase, call.put(entropy, 'entropy', entropyLength, Math.min(entropyLength, 32)), Math.min(entropyLength, 33), call.put(wordlist, 'wordlist', wordlistLength), wordlistLength), phraseFromEntropyErrors);
    return call.take(phrase, status, out);
  } finally {
    call.end();
  }
}

const phraseCheckErrors = { 210: error210, 211: error211, 212: error212, 213: error213 };
export function phraseCheck(phrase: unknown, count: number, wordlist: unknown): number {
  const phraseLength = checkBytes(phrase, 'phrase');
  const wordlistLength = checkBytes(wordlist, 'wordlist');
  const call = instanceOf(file).begin(32 + phraseLength + wordlistLength);
  try {
    const status = call.check(call.wasm.phrase_check(call.put(phrase, 'phrase', phraseLength), phraseLength, count, call.put(wordlist, 'wordlist', wordlistLength), wordlistLength), phraseCheckErrors);
    return status;
  } finally {
    call.end();
  }
}

const phraseExportDangerousErrors = { 216: error216, 217: error217 };
export function phraseExportDangerous(rootSlot: number, wordlist: unknown, out?: unknown): OwnedBytes {
  const wordlistLength = checkBytes(wordlist, 'wordlist');
  const call = instanceOf(file).begin(1168 + wordlistLength);
  try {
    const phrase = call.allocate(1152);
    const status = call.check(call.wasm.phrase_export_dangerous(phrase, rootSlot, call.put(wordlist, 'wordlist', wordlistLength), wordlistLength), phraseExportDangerousErrors);
    return call.take(phrase, status, out);
  } finally {
    call.end();
  }
}

const rootFromPhraseErrors = { 210: error210, 211: error211, 212: error212, 213: error213 };
export function rootFromPhrase(rootSlot: number, phrase: unknown, count: number, passphrase: unknown, wordlist: unknown): number {
  const phraseLength = checkBytes(phrase, 'phrase');
  const passphraseLength = checkBytes(passphrase, 'passphrase');
  const wordlistLength = checkBytes(wordlist, 'wordlist');
  const call = instanceOf(file).begin(48 + phraseLength + passphraseLength + wordlistLength);
  try {
    const status = call.check(call.wasm.root_from_phrase(rootSlot, call.put(phrase, 'phrase', phraseLength), phraseLength, count, call.put(passphrase, 'passphrase', passphraseLength), passphraseLength, call.put(wordlist, 'wordlist', wordlistLength), wordlistLength), rootFromPhraseErrors);
    return status;
  } finally {
    call.end();
  }
}

const rootFromSeedErrors = { 218: error218 };
export function rootFromSeed(rootSlot: number, seed: unknown): number {
  const seedLength = checkBytes(seed, 'seed');
  const call = instanceOf(file).begin(64);
  try {
    const status = call.check(call.wasm.root_from_seed(rootSlot, call.put(seed, 'seed', seedLength, Math.min(seedLength, 64)), Math.min(seedLength, 65)), rootFromSeedErrors);
    return status;
  } finally {
    call.end();
  }
}

const rootFromExtendedKeyErrors = { 219: error219, 220: error220 };
export function rootFromExtendedKey(rootSlot: number, text: unknown): number {
  const textLength = checkBytes(text, 'text');
  const call = instanceOf(file).begin(112);
  try {
    const status = call.check(call.wasm.root_from_extended_key(rootSlot, call.put(text, 'text', textLength, Math.min(textLength, 111)), Math.min(textLength, 112)), rootFromExtendedKeyErrors);
    return status;
  } finally {
    call.end();
  }
}

const secp256k1StartErrors = { 221: error221, 222: error222, 225: error225 };
export function secp256k1Start(keySlot: number, rootSlot: number): number {
  const call = instanceOf(file).begin(0, true);
  try {
    const status = call.check(call.wasm.secp256k1_start(keySlot, rootSlot), secp256k1StartErrors);
    return status;
  } finally {
    call.end();
  }
}

const secp256k1DeriveErrors = { 22: error22, 23: error23, 24: error24, 224: error224, 225: error225, 226: error226 };
export function secp256k1Derive(keySlot: number, parentSlot: number, path: unknown, out?: unknown): OwnedBytes {
  const pathLength = checkBytes(path, 'path');
  const call = instanceOf(file).begin(64 + pathLength, true);
  try {
    const publicKey = call.allocate(33);
    call.check(call.wasm.secp256k1_derive(publicKey, keySlot, parentSlot, call.put(path, 'path', pathLength), pathLength), secp256k1DeriveErrors);
    return call.take(publicKey, 33, out);
  } finally {
    call.end();
  }
}

export function secp256k1Xpub(keySlot: number, out?: unknown): OwnedBytes {
  const call = instanceOf(file).begin(112);
  try {
    const xpub = call.allocate(111);
    call.check(call.wasm.secp256k1_xpub(xpub, keySlot));
    return call.take(xpub, 111, out);
  } finally {
    call.end();
  }
}

const secp256k1EcdsaSignErrors = { 10: error10, 224: error224 };
export function secp256k1EcdsaSign(keySlot: number, message: unknown, extraEntropy: unknown, prehash: unknown, lowS: unknown, format: number, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  const extraEntropyLength = extraEntropy === undefined ? 0 : checkBytes(extraEntropy, 'extraEntropy');
  const call = instanceOf(file).begin(112 + messageLength + extraEntropyLength, true);
  try {
    const signature = call.allocate(72);
    const status = call.check(call.wasm.secp256k1_ecdsa_sign(signature, keySlot, call.put(message, 'message', messageLength), messageLength, extraEntropy === undefined ? 0 : call.put(extraEntropy, 'extraEntropy', extraEntropyLength), extraEntropyLength, prehash ? 1 : 0, lowS ? 1 : 0, format), secp256k1EcdsaSignErrors);
    return call.take(signature, status, out);
  } finally {
    call.end();
  }
}

const secp256k1SchnorrSignErrors = { 224: error224, 225: error225 };
export function secp256k1SchnorrSign(keySlot: number, message: unknown, auxRand: unknown, taproot: unknown, merkleRoot: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  checkBytes(auxRand, 'auxRand', 32);
  if (merkleRoot !== undefined) checkBytes(merkleRoot, 'merkleRoot', 32);
  const call = instanceOf(file).begin(144 + messageLength, true);
  try {
    const signature = call.allocate(64);
    call.check(call.wasm.secp256k1_schnorr_sign(signature, keySlot, call.put(message, 'message', messageLength), messageLength, call.put(auxRand, 'auxRand', 32), taproot ? 1 : 0, merkleRoot === undefined ? 0 : call.put(merkleRoot, 'merkleRoot', 32)), secp256k1SchnorrSignErrors);
    return call.take(signature, 64, out);
  } finally {
    call.end();
  }
}

const secp256k1SharedSecretErrors = { 22: error22, 23: error23, 24: error24, 224: error224 };
export function secp256k1SharedSecret(keySlot: number, publicKey: unknown, isCompressed: unknown, out?: unknown): OwnedBytes {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(160, true);
  try {
    const shared = call.allocate(65);
    const status = call.check(call.wasm.secp256k1_shared_secret(shared, keySlot, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), isCompressed ? 1 : 0), secp256k1SharedSecretErrors);
    return call.take(shared, status, out);
  } finally {
    call.end();
  }
}

const secp256k1ExportDangerousErrors = { 224: error224 };
export function secp256k1ExportDangerous(keySlot: number, out?: unknown): OwnedBytes {
  const call = instanceOf(file).begin(32);
  try {
    const secretKey = call.allocate(32);
    call.check(call.wasm.secp256k1_export_dangerous(secretKey, keySlot), secp256k1ExportDangerousErrors);
    return call.take(secretKey, 32, out);
  } finally {
    call.end();
  }
}

export function solanaAddress(publicKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(publicKey, 'publicKey', 32);
  const call = instanceOf(file).begin(80);
  try {
    const address = call.allocate(44);
    const status = call.check(call.wasm.solana_address_var(address, call.put(publicKey, 'publicKey', 32)));
    return call.take(address, status, out);
  } finally {
    call.end();
  }
}

const solanaAddressesErrors = { 229: error229, 230: error230 };
export function solanaAddresses(rootSlot: number, path: unknown, varying: number, count: number, out?: unknown): OwnedBytes {
  const pathLength = checkBytes(path, 'path');
  const call = instanceOf(file).begin(32 + 65 * count + pathLength, true);
  try {
    const addresses = call.allocate(65 * count);
    call.check(call.wasm.solana_addresses(addresses, rootSlot, call.put(path, 'path', pathLength), pathLength, varying, count), solanaAddressesErrors);
    return call.take(addresses, 65 * count, out);
  } finally {
    call.end();
  }
}

const vaultSealErrors = { 227: error227, 231: error231, 232: error232, 233: error233 };
export function vaultSeal(rootSlot: number, password: unknown, random: unknown, memoryMib: number, passes: number, out?: unknown): OwnedBytes {
  const passwordLength = checkBytes(password, 'password');
  checkBytes(random, 'random', 40);
  const call = instanceOf(file).begin(272 + 1048576 * memoryMib + passwordLength);
  try {
    const memory = call.allocate(1048576 * memoryMib);
    const vault = call.allocate(190);
    call.check(call.wasm.vault_seal(memory, vault, rootSlot, call.put(password, 'password', passwordLength), passwordLength, call.put(random, 'random', 40), memoryMib, passes), vaultSealErrors);
    return call.take(vault, 190, out);
  } finally {
    call.end();
  }
}

const vaultSealWithKeyErrors = { 214: error214 };
export function vaultSealWithKey(rootSlot: number, randomKey: unknown, random: unknown, out?: unknown): OwnedBytes {
  checkBytes(randomKey, 'randomKey', 32);
  checkBytes(random, 'random', 40);
  const call = instanceOf(file).begin(272);
  try {
    const vault = call.allocate(190);
    call.check(call.wasm.vault_seal_with_key(vault, rootSlot, call.put(randomKey, 'randomKey', 32), call.put(random, 'random', 40)), vaultSealWithKeyErrors);
    return call.take(vault, 190, out);
  } finally {
    call.end();
  }
}

const vaultMemoryErrors = { 227: error227, 231: error231, 232: error232, 233: error233 };
export function vaultMemory(vault: unknown): number {
  const vaultLength = checkBytes(vault, 'vault');
  const call = instanceOf(file).begin(192);
  try {
    const status = call.check(call.wasm.vault_memory_var(call.put(vault, 'vault', vaultLength, Math.min(vaultLength, 190)), Math.min(vaultLength, 191)), vaultMemoryErrors);
    return status;
  } finally {
    call.end();
  }
}

const vaultOpenErrors = { 227: error227, 231: error231, 232: error232, 233: error233, 234: error234 };
export function vaultOpen(rootSlot: number, vault: unknown, password: unknown, memoryMib: number): number {
  const vaultLength = checkBytes(vault, 'vault');
  const passwordLength = checkBytes(password, 'password');
  const call = instanceOf(file).begin(224 + 1048576 * memoryMib + passwordLength);
  try {
    const memory = call.allocate(1048576 * memoryMib);
    const status = call.check(call.wasm.vault_open(memory, rootSlot, call.put(vault, 'vault', vaultLength, Math.min(vaultLength, 190)), Math.min(vaultLength, 191), call.put(password, 'password', passwordLength), passwordLength, memoryMib), vaultOpenErrors);
    return status;
  } finally {
    call.end();
  }
}

const vaultOpenWithKeyErrors = { 227: error227, 231: error231, 232: error232, 233: error233, 234: error234 };
export function vaultOpenWithKey(rootSlot: number, vault: unknown, randomKey: unknown): number {
  const vaultLength = checkBytes(vault, 'vault');
  checkBytes(randomKey, 'randomKey', 32);
  const call = instanceOf(file).begin(224);
  try {
    const status = call.check(call.wasm.vault_open_with_key(rootSlot, call.put(vault, 'vault', vaultLength, Math.min(vaultLength, 190)), Math.min(vaultLength, 191), call.put(randomKey, 'randomKey', 32)), vaultOpenWithKeyErrors);
    return status;
  } finally {
    call.end();
  }
}

export function buildTables(): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.build_tables_var());
    return status;
  } finally {
    call.end();
  }
}

export function blind(seed: unknown): number {
  checkBytes(seed, 'seed', 64);
  const call = instanceOf(file).begin(64);
  try {
    const status = call.check(call.wasm.blind(call.put(seed, 'seed', 64)));
    return status;
  } finally {
    call.end();
  }
}

const ed25519DeriveErrors = { 229: error229, 230: error230 };
export function ed25519Derive(keySlot: number, rootSlot: number, path: unknown, out?: unknown): OwnedBytes {
  const pathLength = checkBytes(path, 'path');
  const call = instanceOf(file).begin(48 + pathLength, true);
  try {
    const publicKey = call.allocate(32);
    call.check(call.wasm.ed25519_derive(publicKey, keySlot, rootSlot, call.put(path, 'path', pathLength), pathLength), ed25519DeriveErrors);
    return call.take(publicKey, 32, out);
  } finally {
    call.end();
  }
}

export function ed25519Sign(keySlot: number, message: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(80 + messageLength, true);
  try {
    const signature = call.allocate(64);
    call.check(call.wasm.ed25519_sign(signature, keySlot, call.put(message, 'message', messageLength), messageLength));
    return call.take(signature, 64, out);
  } finally {
    call.end();
  }
}

const ed25519SharedSecretErrors = { 228: error228 };
export function ed25519SharedSecret(keySlot: number, publicKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(publicKey, 'publicKey', 32);
  const call = instanceOf(file).begin(64, true);
  try {
    const shared = call.allocate(32);
    call.check(call.wasm.ed25519_shared_secret(shared, keySlot, call.put(publicKey, 'publicKey', 32)), ed25519SharedSecretErrors);
    return call.take(shared, 32, out);
  } finally {
    call.end();
  }
}

export function ed25519ExportDangerous(keySlot: number, out?: unknown): OwnedBytes {
  const call = instanceOf(file).begin(32);
  try {
    const secretKey = call.allocate(32);
    call.check(call.wasm.ed25519_export_dangerous(secretKey, keySlot));
    return call.take(secretKey, 32, out);
  } finally {
    call.end();
  }
}
