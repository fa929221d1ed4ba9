// Says where two builds of a module differ, in terms that lead back to the source.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBinaryen } from './compile.mjs';
import { mustMatch, Refusal, temporaryFolder } from './script.mjs';

/**
 * Maps "function NAME", "data", "exports" and so on to their text. The text calls functions by name, so adding one
 * does not make all that follow it look changed. Gives nothing if `bytes` is not a module.
 * @param {Buffer} bytes
 */
function partsOf(bytes) {
  const file = join(temporaryFolder(), 'module.wasm');
  writeFileSync(file, bytes);
  let listing;
  try {
    listing = runBinaryen('wasm-dis', [file]);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  /** @type {Map<string, string>} */
  const parts = new Map();
  for (const text of listing.split(/^ (?=\()/m).slice(1)) {
    const [, kind, name] = mustMatch(text, /^\((\w+) \$?(\S*)/);
    const key = kind === 'func' ? `function ${name}` : `${kind} section`;
    // The last part is followed by remarks on the whole module, and by its closing bracket.
    parts.set(key, (parts.get(key) ?? '') + text.replace(/^( ;;.*|\))\n/gm, ''));
  }
  return parts;
}

/**
 * Gives a line for each key that is in one map only, or that has another value in each.
 * @param {Map<string, string>} rebuilt
 * @param {Map<string, string>} other
 * @param {string} otherName
 */
export function compareMaps(rebuilt, other, otherName) {
  return [...new Set([...rebuilt.keys(), ...other.keys()])].sort().flatMap((key) => {
    if (!other.has(key)) return [`${key} is only in the rebuild`];
    if (!rebuilt.has(key)) return [`${key} is only in ${otherName}`];
    return rebuilt.get(key) === other.get(key) ? [] : [`${key} differs`];
  });
}

/**
 * @param {Buffer} rebuilt
 * @param {Buffer} committed
 */
export function moduleDifferences(rebuilt, committed) {
  const [rebuiltParts, committedParts] = [rebuilt, committed].map(partsOf);
  if (!rebuiltParts) return ['the rebuild is not a valid WebAssembly module'];
  if (!committedParts) return ['the committed file is not a valid WebAssembly module'];
  const lines = compareMaps(rebuiltParts, committedParts, 'the committed module');
  return lines.length > 0
    ? lines
    : ['no function differs: the change is in a custom section or the encoding'];
}
