export * as scure from '@scure/btc-signer/musig2.js';
