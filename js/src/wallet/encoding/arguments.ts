// Text and numbers, as the module takes them. No message shows a value, which may be secret.
import { typeOf, withWiped } from '../../runtime/bytes.js';
import { plainError, rangeError, typeError } from '../../runtime/errors.js';

/** Far more than any phrase, password or path has. Normalising text takes more than linear time, so this comes first. */
const MAX_TEXT_LENGTH = 8192;

export function checkText(text: unknown, name: string): string {
  if (typeof text !== 'string')
    throw typeError('ERR_INVALID_TYPE', `${name} must be a string, got ${typeOf(text)}`);
  if (text.length > MAX_TEXT_LENGTH)
    throw rangeError('ERR_INVALID_LENGTH', `${name} must have at most ${MAX_TEXT_LENGTH} characters`);
  return text;
}

/** In the form NFKD, so that an accent is the same bytes from every keyboard. */
export const normalized = (text: unknown, name: string): string => checkText(text, name).normalize('NFKD');

/** Gives `use` the text in UTF-8, and then wipes those bytes. */
export function withUtf8<Result>(text: string, use: (bytes: Uint8Array) => Result): Result {
  return withWiped(new TextEncoder().encode(text), use);
}

let decoder: TextDecoder | undefined;

/** The text of the module's UTF-8. */
export function textOf(bytes: Uint8Array): string {
  decoder ??= new TextDecoder();
  return decoder.decode(bytes);
}

export function checkInteger(value: unknown, name: string, least: number, most: number): number {
  if (typeof value !== 'number')
    throw typeError('ERR_INVALID_TYPE', `${name} must be a number, got ${typeOf(value)}`);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw rangeError('ERR_OUT_OF_RANGE', `${name} must be a whole number from ${least} to ${most}`);
}

/** A passphrase or a count in the place of the options, under another name or in another call would else give another wallet. */
export function checkOptions(opts: unknown, ...names: string[]): void {
  if (typeof opts !== 'object' || opts === null || Array.isArray(opts) || ArrayBuffer.isView(opts))
    throw typeError(
      'ERR_INVALID_TYPE',
      `opts must be an object of options, got ${Array.isArray(opts) ? 'an array' : typeOf(opts)}`,
    );
  if (Object.keys(opts).some((name) => !names.includes(name)))
    throw plainError(
      'ERR_INVALID_OPTION',
      `opts has an option that this call does not take. It takes: ${names.join(', ')}`,
    );
}
