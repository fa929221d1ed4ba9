// The checks of this folder give lists of faults, in words.
import assert from 'node:assert/strict';

export const assertNone = (faults) => assert.ok(faults.length === 0, faults.join('\n'));
export const assertFault = (faults, pattern) => assert.match(faults.join('\n'), pattern);
