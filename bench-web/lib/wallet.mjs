// The jobs of peers/wallet.mjs, on glasscurve/wallet.
import { deriveAddresses, derivePublicKeys, Wallet } from 'glasscurve/wallet';

function using(wallet, job) {
  try {
    return job(wallet);
  } finally {
    wallet.lock();
  }
}

export const firstKey = (phrase) =>
  using(Wallet.fromMnemonic(phrase), (wallet) => wallet.derive("m/44'/60'/0'/0/0").publicKey);

export const publicKeys = (xpub, count) => derivePublicKeys(xpub, { count });

export const listAddresses = (phrase, count) =>
  using(Wallet.fromMnemonic(phrase), (wallet) => {
    const run = (path, format) => deriveAddresses(wallet.derive(path).extendedPublicKey, { format, count });
    return [
      run("m/44'/60'/0'/0", 'ethereum'),
      run("m/84'/0'/0'/0", 'p2wpkh'),
      run("m/44'/1237'/0'/0", 'nostr'),
      wallet.getAddresses("m/44'/501'/*'/0'", { format: 'solana', count }),
    ].flat();
  });
