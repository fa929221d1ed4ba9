// For the leak cases of a wrapper, which need a library to wrap.
import { words } from './paths.mjs';

function refuse() {
  throw new Error('left to the original');
}

/** Functions of these names that all throw, so that a case passes only if the module did its work. */
export const refusing = (names) => Object.fromEntries(words(names).map((name) => [name, refuse]));
