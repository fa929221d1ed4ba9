// The libraries that the adapters plug into, and the back ends that they replace.
export { BIP32Factory } from 'bip32';
export * as bitcoin from 'bitcoinjs-lib';
export { ECPairFactory } from 'ecpair';
export * as nostrPure from 'nostr-tools/pure';
export * as nostrTools from 'nostr-tools/wasm';
export * as nostrWasm from 'nostr-wasm';
export * as Engine from 'ox/Engine';
export * as Secp256k1 from 'ox/Secp256k1';
export * as TxEnvelope from 'ox/TxEnvelopeEip1559';
export * as oxWasm from 'ox/wasm/Secp256k1';
export * as tiny from 'tiny-secp256k1';
