import { exported } from './exports.mjs';
import { field } from './field.mjs';
import { points } from './points.mjs';
import { recoding } from './recoding.mjs';

export const suites = [field, recoding, points, exported];

export const untaken = [];
