// glasscurve/wallet: BIP39 phrases, trees of keys, addresses and vaults, with every secret inside the module. The entry
// has a module of its own, and follows the rules for errors and limits of `glasscurve`. **A string cannot be wiped**,
// so ask for a phrase once, and use a vault from then on. An option that a call does not take throws `ERR_INVALID_OPTION`.
export type { ECDSASignOpts } from '../runtime/ecdsa-options.js';
export type { Key, SignSchnorrOpts } from '../wallet/api/key.js';
export type { Curve } from '../wallet/api/keyring.js';
export type { GetAddressesOpts } from '../wallet/api/listing.js';
export { type GenerateMnemonicOpts, generateMnemonic, validateMnemonic } from '../wallet/api/mnemonic.js';
export type { SealOpts, VaultSecret } from '../wallet/api/vault.js';
export { type DeriveOpts, type FromMnemonicOpts, Wallet } from '../wallet/api/wallet.js';
export {
  type DeriveAddressesOpts,
  type DerivePublicKeysOpts,
  deriveAddresses,
  derivePublicKeys,
  getAddress,
  keccak256,
} from '../wallet/api/watch.js';
export { isSupported, ready } from '../wallet/bindings.js';
export type { AddressFormat, AddressOpts } from '../wallet/encoding/addresses.js';
export type { RangeOpts } from '../wallet/encoding/path.js';
export type { WordlistOpts } from '../wallet/encoding/phrase.js';
export { wasmSha256 } from '../wallet/pin.js';
