// Opens a wallet's vault, whose password is "password", with glasscurve or by its format with libsodium.js.
import { Wallet } from 'glasscurve/wallet';
import { sodium } from '../peers/libsodium.mjs';

function openWithSodium(vault) {
  const [salt, nonce, header] = [vault.slice(14, 30), vault.slice(30, 54), vault.slice(0, 54)];
  const key = sodium.crypto_pwhash(32, 'password', salt, 3, 2 ** 26, sodium.crypto_pwhash_ALG_ARGON2ID13);
  const plain = sodium.crypto_aead_xchacha20poly1305_ietf_decrypt(null, vault.slice(54), header, nonce, key);
  return Wallet.fromSeed(plain.slice(2, 2 + plain[0]));
}

export const openers = {
  glasscurve: (vault) => Wallet.unseal(vault, 'password'),
  'libsodium.js': openWithSodium,
};

/** Gives { ms, result }, where the result is the master key. Starting glasscurve's module counts for neither. */
export async function timeOpening(opener, vault) {
  Wallet.fromSeed(new Uint8Array(16)).lock();
  const start = performance.now();
  const { publicKey } = (await openers[opener](vault)).derive('m');
  return { ms: performance.now() - start, result: `${publicKey}` };
}
