import { batches } from './batches.mjs';
import { exceptions } from './exceptions.mjs';
import { fields } from './fields.mjs';
import { hashes } from './hashes.mjs';
import { integers } from './integers.mjs';
import { multiplications } from './multiplications.mjs';
import { points } from './points.mjs';
import { protocols } from './protocols.mjs';
import { scalars } from './scalars.mjs';

export const suites = [
  integers,
  hashes,
  fields,
  scalars,
  points,
  exceptions,
  multiplications,
  protocols,
  batches,
];

export const untaken = [];
