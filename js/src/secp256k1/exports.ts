// The exports of secp256k1.wasm. wasm/secp256k1.c says what each one does.
import type { CommonExports } from '../runtime/instance.js';

/** An address in the module's memory. */
type At = number;
/** 1 for yes, 0 for no. */
type Flag = number;

export interface Exports extends CommonExports {
  build_signing_table_var(): void;
  build_verifying_table_var(entries: At, window: number): void;
  build_key_table_var(entries: At, key: At, window: number): void;

  hash_start(hash: At): void;
  hash_finish(digest: At, hash: At): void;

  is_secret_key(bytes: At): Flag;
  is_scalar(bytes: At): Flag;
  key_from_seed(key: At, seed: At, blocks: number): void;
  public_key(result: At, secret: At): Flag;
  parse_key_var(key: At, bytes: At, length: number): Flag;
  encode_key_var(result: At, key: At, negate: Flag): void;

  key_multiples_var(result: At, key: At): void;
  shared_secret(result: At, secret: At, multiples: At): Flag;
  shared_secret_prepared(result: At, secret: At, entries: At, window: number): Flag;

  tweak_secret(result: At, a: At, b: At, c: At): Flag;
  make_secret_even(secret: At): void;
  tweak_public(result: At, key: At, tweak: At): Flag;

  ecdsa_start(nonces: At, digest: At, secret: At): Flag;
  ecdsa_repeat(nonces: At): void;
  ecdsa_attempt(signature: At, nonces: At, options: number): Flag;
  ecdsa_with_nonce(signature: At, digest: At, secret: At, nonce: At, options: number): Flag;
  ecdsa_verify_var(signature: At, digest: At, options: number, key: At, length: number): Flag;
  ecdsa_verify_prepared_var(signature: At, digest: At, options: number, entries: At, window: number): Flag;
  ecdsa_recover_var(key: At, signature: At, digest: At): Flag;

  schnorr_start(signer: At, secret: At, aux: At): Flag;
  schnorr_commit(signer: At): Flag;
  schnorr_finish(signature: At, signer: At): void;
  schnorr_challenge_var(hash: At, nonceX: At, keyX: At): void;
  schnorr_verify_var(signature: At, challenge: At, keyX: At): Flag;
  schnorr_verify_prepared_var(signature: At, challenge: At, entries: At, window: number): Flag;

  workspace_size_var(): number;
  verify_batch_var(items: At, count: number, options: number, workspace: At): void;

  read_point(r: At, bytes: At, system: number): Flag;
  write_point(bytes: At, a: At, system: number): void;
  write_affine_points(bytes: At, points: At, count: number): void;
  encode_point(result: At, a: At): Flag;
  lift_x(r: At, x: At, odd: Flag): Flag;
  is_infinity(a: At): Flag;
  equal(a: At, b: At): Flag;
  add(r: At, a: At): void;
  negate(r: At): void;
  endomorphism(r: At): void;
  split(halves: At, k: At): void;
  multiply(r: At, k: At): void;
  multiply_base(r: At, k: At): void;
  multiply_var(result: At, xy: At, k: At): void;
  multiply_base_var(result: At, k: At): void;
  sum_var(result: At, points: At, scalars: At, count: number, workspace: At): void;
}
