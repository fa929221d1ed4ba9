// glasscurve/nostr: signs and verifies Nostr events, as a back end for nostr-tools.
export {
  type EventTemplate,
  finalizeEvent,
  generateSecretKey,
  getPublicKey,
  initNostrWasm,
  type Nostr,
  type NostrEvent,
  NostrWasm,
  verifyEvent,
  verifyEvents,
} from '../adapters/nostr.js';
