export { elligatorSwift } from '@scure/btc-signer/p2p.js';
