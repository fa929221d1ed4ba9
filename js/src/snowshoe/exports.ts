// The exports of snowshoe.wasm. wasm/snowshoe.c says what each one does.
import type { CommonExports } from '../runtime/instance.js';

/** An address in the module's memory. */
type At = number;
/** 1 for yes, 0 for no. */
type Flag = number;

export interface Exports extends CommonExports {
  build_secret_table_var(): void;
  build_public_table_var(): void;

  hash_start(hash: At): void;
  hash_finish(digest: At, hash: At): void;
  equal(a: At, b: At, length: number): Flag;

  is_scalar(k: At): Flag;
  secret_gen(k: At): void;
  mod_q(r: At, x: At): void;
  add_mod_q(r: At, x: At, y: At): void;
  mul_mod_q(r: At, x: At, y: At, z: At): void;

  is_point(p: At): Flag;
  neg(p: At): void;
  mul4(r: At, p: At): void;
  mul_gen(r: At, k: At, times4: Flag): void;
  mul(r: At, k: At, p: At): void;
  simul(r: At, a: At, p: At, b: At, q: At): void;
  simul_gen_var(r: At, a: At, b: At, q: At): void;

  elligator(r: At, key: At): Flag;
  elligator_encrypt(r: At, k: At, e: At): Flag;
  elligator_secret(r: At, k: At, c: At, e: At): void;
  elligator_secret_two(r: At, k1: At, c: At, e: At, k2: At, v: At): void;
}
