import { recoverBatch, recoverPublicKey } from 'glasscurve';
import { fasterThan } from '../lib/floors.mjs';
import { equalBytes } from '../peers/reference.mjs';
import { schemes, signedItems } from './batch.mjs';

export const title = 'Recovering many keys';
export const method = `Time for one key, from \`recoverBatch\` and from a loop over \`recoverPublicKey\`. The messages are
digests, and the signers are distinct. An Ethereum block has about 200 transactions. A handful share too little to gain.`;

const options = { prehash: false };

export const cases = [8, 200, 1000].map((count) => ({
  name: `${count.toLocaleString('en')} signatures`,
  measure({ race }) {
    const cells = race({
      inputs: [signedItems(schemes['Recoverable ECDSA'], count)],
      items: count,
      contenders: {
        batch: (items) => recoverBatch(items, options),
        loop: (items) => items.map(({ signature, message }) => recoverPublicKey(signature, message, options)),
      },
      check: (keys, items) => items.every(({ publicKey }, index) => equalBytes(keys[index], publicKey)),
    });
    return { cells, floors: [count >= 200 && fasterThan(cells, 'loop', 1.1)] };
  },
}));
