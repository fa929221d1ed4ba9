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
  musig_parse_points_var(points: Address, list: Address, count: number): number;
  musig_workspace_size_var(): number;
  musig_aggregate_keys_var(keys: Address, list: Address, points: Address, count: number, workspace: Address): Flag;
  musig_tweak_var(keys: Address, tweak: Address, is_x_only: Flag): number;
  musig_nonce_start(hash: Address, random: Address, secret: Address): void;
  musig_deterministic_start(hash: Address, secret: Address, random: Address): void;
  musig_secret_nonce(nonce: Address, hash: Address): Flag;
  musig_public_nonce(encoded: Address, points: Address, nonce: Address): void;
  musig_aggregate_nonces_var(aggregate: Address, list: Address, count: number, points: Address): number;
  musig_nonce_add(aggregate: Address, nonce: Address, other: Address): void;
  musig_session_start(hash: Address, session: Address, aggregate: Address): void;
  musig_session_commit_var(session: Address, hash: Address, aggregate: Address): Flag;
  musig_session_commit(session: Address, hash: Address, nonce: Address): void;
  musig_session_finish(session: Address, hash: Address): void;
  musig_public_key(key: Address, secret: Address): void;
  musig_is_listed(key: Address, list: Address, count: number): Flag;
  musig_sign(partial: Address, nonce: Address, secret: Address, key: Address, session: Address): Flag;
  musig_verify_var(partial: Address, nonce: Address, key: Address, parsed_key: Address, session: Address): Flag;
  musig_aggregate_var(signature: Address, partials: Address, count: number, session: Address): number;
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
export const MUSIG_KEYS_SIZE = 280;
export const MUSIG_KEYS_ENCODED_OFFSET = 241;
export const MUSIG_SESSION_SIZE = 384;
export const MUSIG_SESSION_KEYS_OFFSET = 0;
export const MUSIG_TWEAK_TOO_LARGE = 1;
export const MUSIG_TWEAK_CANCELS = 2;
