// A silent payment scan, composed from the native addon. Only Node loads it.
import { createHash } from 'node:crypto';
import addon from 'secp256k1/bindings.js';

function taggedHasher(tag) {
  const digest = createHash('sha256').update(tag).digest();
  const start = createHash('sha256').update(digest).update(digest);
  const counter = Buffer.alloc(4);
  return (bytes, number) => {
    counter.writeUInt32BE(number);
    return start.copy().update(bytes).update(counter).digest();
  };
}
const [tweakOf, labelOf] = ['BIP0352/SharedSecret', 'BIP0352/Label'].map(taggedHasher);

// The addon is fastest with uncompressed points, and with arrays that it has seen before.
const [shared, base, labelled] = [33, 65, 65].map((length) => new Uint8Array(length));
const [baseKey, labelledKey] = [base, labelled].map((point) => point.subarray(1, 33));

/** BIP352's scan from the addon's functions and Node's SHA-256. Gives the outputs that it finds. */
export function scanWithAddon({ scanKey, spendPublicKey }, transactions, { withChange }) {
  const spend = addon.publicKeyConvert(spendPublicKey, false);
  const change = addon.publicKeyCreate(labelOf(scanKey, 0), false);
  const found = [];
  for (const { tweak, outputs } of transactions) {
    const find = (key) => outputs.find((output) => Buffer.compare(output, key) === 0);
    addon.publicKeyTweakMul(tweak, scanKey, true, shared);
    for (let k = 0; ; k++) {
      addon.publicKeyTweakAdd(spend, tweakOf(shared, k), false, base);
      if (withChange) addon.publicKeyCombine([base, change], false, labelled);
      const output = find(baseKey) ?? (withChange && find(labelledKey));
      if (!output) break;
      found.push({ output });
    }
  }
  return found;
}
