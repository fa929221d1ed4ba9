import { atMost, withinTimeOf } from '../lib/floors.mjs';
import { times } from '../lib/samples.mjs';
import { linearMemory } from '../node/linear-memory.mjs';
import { batchOf, hasVerdicts, schemes, signedItems } from './batch.mjs';

export const title = 'Very large batches';
export const method = `Time for one Schnorr signature when 100,000 under distinct keys are verified in one call, and
when the same ones are verified in ten calls of 10,000. Memory is the module's linear memory afterwards. The two do
the same work when time grows in step with the count, so their ratio sits at 1 and noise can put it on either side.`;

export const cases = [
  {
    name: '100,000 Schnorr signatures',
    measure({ race, effort }) {
      const { verifyBatch } = schemes.Schnorr;
      const count = effort.msEach ? 100_000 : 100;
      const input = batchOf(signedItems(schemes.Schnorr, count));
      const tenths = times(10, (i) => input.items.slice((i * count) / 10, ((i + 1) * count) / 10));
      const cells = race({
        inputs: [input],
        items: count,
        rounds: 3,
        contenders: {
          'one call': ({ items }) => verifyBatch(items),
          'ten calls': () => tenths.flatMap(verifyBatch),
        },
        check: hasVerdicts,
      });
      const memory = linearMemory();
      return {
        cells: { ...cells, memory },
        floors: [withinTimeOf(cells, 'ten calls', 1), atMost('memory', memory, 32)],
      };
    },
  },
];
