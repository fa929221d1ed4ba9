import * as nip44 from 'nostr-tools/nip44';
import { finalizeEvent, getPublicKey, verifyEvent } from 'nostr-tools/pure';

const [alice, bob] = [7, 8].map((byte) => new Uint8Array(32).fill(byte));
const event = finalizeEvent({ kind: 1, created_at: 1_700_000_000, tags: [], content: 'hello' }, alice);
// Through JSON, as from a relay: an event remembers that it was verified.
const received = (changes) => JSON.parse(JSON.stringify({ ...event, ...changes }));
console.log(event.pubkey, event.id, verifyEvent(received()), verifyEvent(received({ sig: '11'.repeat(64) })));

const sealed = nip44.encrypt('hi', nip44.getConversationKey(alice, getPublicKey(bob)), new Uint8Array(32));
console.log(sealed, nip44.decrypt(sealed, nip44.getConversationKey(bob, getPublicKey(alice))));
