// Makes and checks phrases (BIP39).
import { withRandom } from '../../runtime/bytes.js';
import { hasCode, plainError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import * as core from '../bindings.js';
import { checkOptions } from '../encoding/arguments.js';
import { phraseText, readWordlist, type WordlistOpts, withPhrase } from '../encoding/phrase.js';

/** The options of `generateMnemonic`. */
export type GenerateMnemonicOpts = WordlistOpts & {
  /** The default is 12, which holds 128 bits. */
  words?: 12 | 15 | 18 | 21 | 24;
  /** In place of `words`: your own 16, 20, 24, 28 or 32 random bytes. */
  entropy?: Uint8Array;
};

/**
 * A new BIP39 phrase, with one space between its words. It is a string, which nothing can wipe.
 * @throws ERR_INVALID_OPTION, ERR_INVALID_LENGTH for the entropy, or ERR_NO_RANDOMNESS.
 */
export function generateMnemonic(opts: GenerateMnemonicOpts = {}): string {
  checkOptions(opts, 'words', 'entropy', 'wordlist');
  const wordlist = readWordlist(opts);
  const words = given(opts, 'words');
  const entropy = given(opts, 'entropy');
  if (words !== undefined && (entropy !== undefined || ![12, 15, 18, 21, 24].includes(words)))
    throw plainError('ERR_INVALID_OPTION', 'words must be 12, 15, 18, 21 or 24, or left out beside entropy');
  return withRandom(entropy, ((words ?? 12) / 3) * 4, (bytes) =>
    phraseText(core.phraseFromEntropy(bytes, wordlist)),
  );
}

/**
 * Whether `Wallet.fromMnemonic` takes this phrase. That function's error says why not.
 * @throws ERR_INVALID_TYPE, ERR_INVALID_LENGTH past 8,192 characters, or ERR_INVALID_OPTION for the word list.
 */
export function validateMnemonic(phrase: string, opts: WordlistOpts = {}): boolean {
  checkOptions(opts, 'wordlist', 'passphrase'); // as for Wallet.fromMnemonic
  const wordlist = readWordlist(opts);
  try {
    withPhrase(phrase, (bytes, count) => core.phraseCheck(bytes, count, wordlist));
    return true;
  } catch (error) {
    if (hasCode(error, 'ERR_INVALID_MNEMONIC')) return false;
    throw error;
  }
}
