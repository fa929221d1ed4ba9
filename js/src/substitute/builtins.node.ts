// Node's own modules, by `require`. To import them runs all their lazy getters, which load streams and more:
// that would be most of what glasscurve/register adds to a program's start.
import { createRequire } from 'node:module';

const load = createRequire(import.meta.url);

export const fs: typeof import('node:fs') = load('node:fs');
export const util: typeof import('node:util') = load('node:util');
