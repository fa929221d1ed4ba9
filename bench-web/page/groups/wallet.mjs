import * as suite from '../../suites/wallet.mjs';
import { pick } from '../pick.mjs';

export const title = 'Wallet: BIP39, BIP32, Argon2id';
export const module = 'wallet';
export const cases = [
  ...pick(suite, { only: 'first key|from an xpub' }),
  ...pick(suite, { only: 'later vault', suite: 'Vaults', note: 'Argon2id, with 64 MiB and 3 passes.' }),
];
