import { operations as ours } from '../lib/glasscurve.mjs';
import { makeSample, once, times } from '../lib/samples.mjs';
import { operations as native, withStruct } from '../native/load.mjs';
import { operations } from './single.mjs';

export const title = 'Against native code';
export const method = `The single operations against the limit: libsecp256k1 0.7.1, as conda-forge builds it, called from
C. Both sides start from bytes and end in bytes. Only glasscurve also pays for checking JavaScript's arguments, copying
them, wiping, and making a new array. A ratio above 1 means that glasscurve is ahead.`;

const samples = once((count) => times(count, (index) => withStruct(makeSample(index))));

export const cases = operations.map(({ name, operation, check }) => ({
  name,
  measure: ({ race, effort }) => ({
    cells: race({
      inputs: samples(effort.samples),
      contenders: { glasscurve: ours[operation], 'libsecp256k1, from C': native[operation] },
      check,
    }),
  }),
}));
