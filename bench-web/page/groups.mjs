// What a visitor can choose to run. Each group's cases are in groups/ID.mjs, which is loaded only if it is chosen.
// That file exports `cases`, and in `peers` the libraries of lib/libraries.mjs that they load by themselves.
// The vectors of a group's `module` must pass before it is timed.
export const groups = [{ id: 'secp256k1', title: 'secp256k1', module: 'secp256k1', isDefault: true }];
