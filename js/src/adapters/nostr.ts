// glasscurve/nostr: signs and verifies Nostr events (NIP-01). It is a back end for nostr-tools' setNostrWasm, and
// accepts the events that nostr-tools/pure accepts.
import { typeOf } from '../common/bytes.js';
import { bytesToHex, decodeHex } from '../common/hex.js';
import { type BatchItem, hash, schnorr, utils } from '../secp256k1/index.js';
import { checkList } from '../secp256k1/lists.js';

export interface EventTemplate {
  created_at: number;
  kind: number;
  tags: string[][];
  content: string;
}

export interface NostrEvent extends EventTemplate {
  pubkey: string;
  id: string;
  sig: string;
}

/** What setNostrWasm takes. */
export interface Nostr {
  generateSecretKey: typeof generateSecretKey;
  getPublicKey: typeof getPublicKey;
  finalizeEvent: typeof finalizeEvent;
  verifyEvent: typeof verifyEvent;
}

const LOWER_CASE_HEX = /^[0-9a-f]*$/;
const HEX = /^[0-9a-fA-F]*$/;

let encoder: TextEncoder | undefined;

/** Loads the module now: nostr-tools would take a later failure to load for a bad event. */
function load(): void {
  hash(new Uint8Array(0));
}

/** A fault of the event, as against one of the engine, such as a full stack. */
class MalformedEvent extends TypeError {}

function check(holds: boolean, field: string, kind: string): void {
  if (!holds) throw new MalformedEvent(`event.${field} must be ${kind}`);
}

function checkEvent(event: unknown): void {
  if (!(event instanceof Object))
    throw new MalformedEvent(`event must be an ordinary object, got ${typeOf(event)}`);
}

function isHex(text: unknown, length: number, digits: RegExp): boolean {
  return typeof text === 'string' && text.length === length && digits.test(text);
}

/** Unlike `every`, it does not skip holes. */
function isListOf(list: unknown, isElement: (element: unknown) => boolean): boolean {
  if (!Array.isArray(list)) return false;
  for (let i = 0; i < list.length; i++) if (!isElement(list[i])) return false;
  return true;
}

const isString = (value: unknown): boolean => typeof value === 'string';
const isTag = (tag: unknown): boolean => isListOf(tag, isString);

function computeId({ created_at, kind, tags, content }: EventTemplate, pubkey: string): Uint8Array {
  check(typeof created_at === 'number', 'created_at', 'a number');
  check(typeof kind === 'number', 'kind', 'a number');
  check(isListOf(tags, isTag), 'tags', 'an array of arrays of strings');
  check(isString(content), 'content', 'a string');
  encoder ??= new TextEncoder();
  return hash(encoder.encode(JSON.stringify([0, pubkey, created_at, kind, tags, content])));
}

/** Checks all of an event but its signature, and gives what is left to verify; or undefined for a wrong id. */
function readSigned(event: NostrEvent): BatchItem | undefined {
  checkEvent(event);
  const { pubkey, id, sig } = event;
  check(isHex(pubkey, 64, LOWER_CASE_HEX), 'pubkey', '64 lower-case hexadecimal digits');
  check(isHex(id, 64, LOWER_CASE_HEX), 'id', '64 lower-case hexadecimal digits');
  // NIP-01 asks for lower case here too, but nostr-tools/pure takes either.
  check(isHex(sig, 128, HEX), 'sig', '128 hexadecimal digits');
  const message = computeId(event, pubkey);
  if (bytesToHex(message) !== id) return undefined;
  return { signature: decodeHex(sig), message, publicKey: decodeHex(pubkey) };
}

/** The fields of one element; or undefined if it is no ordinary object, or one of its getters throws. */
function readElement(events: readonly unknown[], index: number): NostrEvent | undefined {
  try {
    const event = events[index] as NostrEvent;
    const { created_at, kind, tags, content, pubkey, id, sig } = event;
    return event instanceof Object ? { created_at, kind, tags, content, pubkey, id, sig } : undefined;
  } catch {
    return undefined;
  }
}

export function generateSecretKey(): Uint8Array {
  return utils.randomSecretKey();
}

/** 32 bytes. nostr-tools turns them into hex. */
export function getPublicKey(secretKey: Uint8Array): Uint8Array {
  return schnorr.getPublicKey(secretKey);
}

/** Fills in `pubkey`, `id` and `sig`, or throws and changes nothing. `auxRand` is 32 bytes, random if left out. */
export function finalizeEvent(event: EventTemplate, secretKey: Uint8Array, auxRand?: Uint8Array): void {
  checkEvent(event);
  const pubkey = bytesToHex(getPublicKey(secretKey));
  const id = computeId(event, pubkey);
  const sig = bytesToHex(schnorr.sign(id, secretKey, auxRand));
  Object.assign(event, { pubkey, id: bytesToHex(id), sig });
}

/** Throws unless the event is valid. nostr-tools ignores the result, and takes any return for "valid". */
export function verifyEvent(event: NostrEvent): void {
  const item = readSigned(event);
  if (!item) throw new Error('event.id is not the hash of the event');
  if (!schnorr.verify(item.signature, item.message, item.publicKey)) {
    throw new Error('event.sig is not a signature of event.id by event.pubkey');
  }
}

/** One verdict for each event, by batch verification. An element may be anything: what is no event gets false. */
export function verifyEvents(events: readonly unknown[]): boolean[] {
  const verdicts = new Array<boolean>(checkList(events, 'events')).fill(false);
  const items: BatchItem[] = [];
  const positions: number[] = [];
  for (let i = 0; i < verdicts.length; i++) {
    const event = readElement(events, i);
    if (!event) continue;
    try {
      const item = readSigned(event);
      if (!item) continue;
      items.push(item);
      positions.push(i);
    } catch (error) {
      if (!(error instanceof MalformedEvent)) throw error;
    }
  }
  schnorr.verifyBatch(items).forEach((verdict, i) => {
    verdicts[positions[i]] = verdict;
  });
  return verdicts;
}

/** The back end, in the way that the nostr-wasm package gives it. Rejects if the module cannot be loaded. */
export async function initNostrWasm(): Promise<Nostr> {
  load();
  return { generateSecretKey, getPublicKey, finalizeEvent, verifyEvent };
}
