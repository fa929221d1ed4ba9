// What a visitor can choose to run. Each group's cases are in groups/ID.mjs, which is loaded only if it is chosen.
// That file exports `cases`, and in `peers` the libraries of lib/libraries.mjs that they load by themselves.
// The vectors of a group's `module` must pass before it is timed. The page names the versions of its `packages`.
export const groups = [
  { id: 'secp256k1', title: 'secp256k1', module: 'secp256k1', packages: [], isDefault: true },
  { id: 'ed25519', title: 'Ed25519 and X25519', module: 'ed25519', packages: ['libsodium-wrappers-sumo'] },
  {
    id: 'protocols',
    title: 'Bitcoin protocols and hash-to-curve',
    module: 'protocols',
    packages: ['@scure/btc-signer', '@vulpemventures/secp256k1-zkp'],
  },
  { id: 'pool', title: 'The pool of workers', module: 'secp256k1', packages: [] },
];
