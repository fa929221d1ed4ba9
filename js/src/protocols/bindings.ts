// Written by `make wasm` from wasm/protocols.c, which says what each of these is.
// biome-ignore-all format: one declaration a line
import type { Address, CommonExports, Flag } from '../runtime/instance.js';

export interface Exports extends CommonExports {
  build_signing_table_var(): void;
  build_verifying_table_var(entries: Address): void;
  hash_update(hash: Address, bytes: Address, length: number): void;
  is_secret_key(bytes: Address): Flag;
  parse_key_var(key: Address, bytes: Address, length: number): Flag;
  dleq_prove(proof: Address, claimed: Address, secret: Address, aux: Address, is_standard: Flag): Flag;
  dleq_confirm(key: Address, shared: Address, proof: Address, claimed: Address, is_standard: Flag): void;
  dleq_verify_var(proof: Address, claimed: Address, is_standard: Flag): Flag;
}

export const SHA256_SIZE = 104;
export const STORED_POINT_SIZE = 64;
export const VERIFYING_TABLE_SIZE = 425984;
export const DLEQ_STATEMENT_SIZE = 292;
export const DLEQ_STATEMENT_GENERATOR_OFFSET = 0;
export const DLEQ_STATEMENT_KEY_OFFSET = 64;
export const DLEQ_STATEMENT_OTHER_OFFSET = 128;
export const DLEQ_STATEMENT_SHARED_OFFSET = 192;
export const DLEQ_STATEMENT_MESSAGE_OFFSET = 256;
export const DLEQ_STATEMENT_MESSAGE_LENGTH_OFFSET = 288;
