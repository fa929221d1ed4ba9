// Whole jobs on the libraries that applications use. This file knows nothing of what runs under them.
// Each job is made once from a seed, and gives a function of an index.
import { HDKey } from '@scure/bip32';
import { verifyMessage, Wallet } from 'ethers';
import { finalizeEvent, verifyEvent } from 'nostr-tools/pure';
import { recoverMessageAddress, toHex } from 'viem';

const COUNT = 16;
const texts = Array.from({ length: COUNT }, (_, index) => `message ${index}`);

function signedTexts(seed) {
  const wallet = new Wallet(toHex(seed));
  return texts.map((message) => ({ message, signature: wallet.signMessageSync(message) }));
}

export const jobs = {
  bip32(seed) {
    const parent = HDKey.fromExtendedKey(HDKey.fromMasterSeed(seed).publicExtendedKey);
    return (index) => parent.deriveChild(index).fingerprint;
  },

  viem(seed) {
    const signed = signedTexts(seed);
    return (index) => recoverMessageAddress(signed[index % COUNT]);
  },

  ethers(seed) {
    const signed = signedTexts(seed);
    return (index) => verifyMessage(signed[index % COUNT].message, signed[index % COUNT].signature);
  },

  nostr(seed) {
    const events = texts.map((content) => finalizeEvent({ kind: 1, created_at: 1, tags: [], content }, seed));
    // As from a relay: an event that has been verified remembers it, but its JSON does not.
    const received = events.map((event) => JSON.parse(JSON.stringify(event)));
    return (index) => verifyEvent({ ...received[index % COUNT] });
  },
};
