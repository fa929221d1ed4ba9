// Phrases and word lists, between the text that people have and the bytes that the module takes. The words are looked
// up in the module.
import { wordlist as ENGLISH } from '@scure/bip39/wordlists/english.js';
import { withWiped } from '../../runtime/bytes.js';
import { hasCode, plainError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import { instanceOf } from '../../runtime/start.js';
import * as core from '../bindings.js';
import { normalized, textOf, withUtf8 } from './arguments.js';

/** For a phrase in another language, give its list to each call that takes or gives the phrase. */
export type WordlistOpts = {
  /** 2,048 different words in lower case, such as a list of `@scure/bip39`. The default is English. */
  wordlist?: readonly string[];
};

/** Whatever separates them, and however they are capitalised or their accents composed. */
const wordsOf = (text: unknown, name: string): string[] =>
  normalized(text, name)
    .toLowerCase()
    .match(/[^\s\u200b]+/g) ?? [];

const pack = (words: readonly string[]): Uint8Array => new TextEncoder().encode(`${words.join(' ')} `);

function checkWordlist(list: unknown): string[] {
  const isWhole = Array.isArray(list) && list.length === core.WORDLIST_LENGTH;
  const words = isWhole ? Array.from(list, (word) => normalized(word, 'each word of wordlist')) : [];
  const isWord = (word: string): boolean =>
    wordsOf(word, 'wordlist')[0] === word && pack([word]).length <= core.WORD_SIZE;
  if (new Set(words).size === core.WORDLIST_LENGTH && words.every(isWord)) return words;
  throw plainError(
    'ERR_INVALID_OPTION',
    `wordlist must be an array of ${core.WORDLIST_LENGTH} different words in lower case, each under ${core.WORD_SIZE} bytes`,
  );
}

let english: Uint8Array | undefined;

export function readWordlist(opts: WordlistOpts): Uint8Array {
  const list = given(opts, 'wordlist');
  if (list !== undefined) return pack(checkWordlist(list));
  english ??= pack(ENGLISH);
  return english;
}

/** Gives `use` the phrase as BIP39 hashes it, and its number of words. An unknown word's error gets its `position`. */
export function withPhrase<Result>(
  phrase: unknown,
  use: (bytes: Uint8Array, count: number) => Result,
): Result {
  const words = wordsOf(phrase, 'phrase');
  try {
    return withUtf8(words.join(' '), (bytes) => use(bytes, words.length));
  } catch (error) {
    const refusal = hasCode(error, 'ERR_INVALID_MNEMONIC') ? instanceOf(core.file).refusal : undefined;
    throw refusal?.status === core.UNKNOWN_WORD
      ? Object.assign(error as Error, { position: refusal.number })
      : error;
  }
}

/** The text of the padded words that the module gives, which it wipes. */
export function phraseText(padded: Uint8Array): string {
  return withWiped(padded, (bytes) => textOf(bytes).trim().split(/ +/).join(' '));
}
