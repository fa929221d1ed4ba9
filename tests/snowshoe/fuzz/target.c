// The exports of snowshoe.wasm under libFuzzer. The core multiplies in four ways, with different digits and
// tables, so each is an oracle for the others.
#include "../../../wasm/snowshoe.c"
#include "../../checkers/fuzz/input.h"

static const u256 LAMBDA =
    U256(0x0ec2108006820e1a, 0xb0a9480ccbb42be2, 0xa827c49cde94f5cc, 0xcbf95d17bd8cf58f);
static const encoded_point IDENTITY = {.y = {.re = {.low = 1}}};

// Any number, or one whose halves are near 0, ±A or ±A / 2, which a fuzzer would never guess.
static void take_scalar(scalar *k) {
  static const u256 HALF_A = U256(0, 0, 0x1fffffffffffffff, 0xffffffffffffffff);
  const u256 *landmarks[] = {&U256_ZERO, &SPLIT_A, &HALF_A};
  u256 half[2] = {};
  for (int i = 0; i < 2; i++) {
    uint8_t kind = take_byte();
    take_bytes((uint8_t *)&half[i], kind % 4 == 3 ? 32 : kind / 4 % 10);
    if (kind % 4 != 3) export_add_mod_q(&half[i], &half[i], landmarks[kind % 4]);
    if (kind >= 128) u256_sub(&half[i], &SCALAR_Q, &half[i]);
  }
  export_mul_mod_q(k, &half[1], &LAMBDA, &half[0]);
  if (!export_is_scalar(k)) *k = U256_ONE;
}

// A valid point, of order q or 2q.
static void take_point(encoded_point *r) {
  stored_fp2 key;
  affine mapped;
  take_bytes((uint8_t *)&key, sizeof key);
  *r = CURVE_G;
  if (elligator_map(&mapped, &key)) affine_encode(r, &mapped);
  REQUIRE(export_is_point(r));
}

// Whether p = 4k * G, where k may be zero.
static bool is_multiple(const encoded_point *p, const scalar *k) {
  encoded_point expected = IDENTITY;
  if (export_is_scalar(k)) export_mul_gen(&expected, k, true);
  return SAME(p, &expected, 64);
}

PROPERTY(multiplications_agree) {
  scalar a, b, n, total;
  encoded_point p, r;
  take_scalar(&a);
  take_scalar(&b);
  take_scalar(&n);
  export_mul_gen(&p, &n, false);
  export_mul(&r, &b, &p);
  export_mul_mod_q(&total, &b, &n, &U256_ZERO);
  REQUIRE(is_multiple(&r, &total));
  export_add_mod_q(&total, &total, &a);
  export_simul(&r, &a, &CURVE_G, &b, &p);
  REQUIRE(is_multiple(&r, &total));
  export_simul_gen_var(&r, &a, &b, &p);
  REQUIRE(is_multiple(&r, &total));
}

PROPERTY(any_point_multiplies) {
  scalar a, b;
  encoded_point p, first, second;
  take_point(&p);
  take_scalar(&a);
  take_scalar(&b);
  export_simul(&first, &b, &p, &a, &CURVE_G);
  export_simul_gen_var(&second, &a, &b, &p);
  REQUIRE(SAME(&first, &second, 64));
  export_mul(&first, &U256_ONE, &p);
  export_mul4(&second, &p);
  REQUIRE(SAME(&first, &second, 64) && export_is_point(&first));
  second = p;
  export_neg(&second);
  export_simul(&first, &a, &p, &a, &second);
  REQUIRE(SAME(&first, &IDENTITY, 64));
}

PROPERTY(a_mask_comes_off) {
  scalar a, b, c, total;
  stored_fp2 key;
  encoded_point mask, masked, r;
  take_scalar(&a);
  take_scalar(&b);
  take_scalar(&c);
  take_bytes((uint8_t *)&key, sizeof key);
  if (take_byte() % 2 || !export_elligator(&mask, &key)) take_point(&mask);
  REQUIRE(export_is_point(&mask) && export_elligator_encrypt(&masked, &a, &mask));
  if (SAME(&masked, &IDENTITY, 64)) return;
  REQUIRE(export_is_point(&masked));
  export_elligator_secret(&r, &b, &masked, &mask);
  export_mul_mod_q(&total, &a, &b, &U256_ZERO);
  REQUIRE(is_multiple(&r, &total));
  export_elligator_secret_two(&r, &b, &masked, &mask, &c, &CURVE_G);
  export_add_mod_q(&total, &total, &c);
  REQUIRE(is_multiple(&r, &total));
}

// No other point is one byte away, but for the chance of finding one.
PROPERTY(a_changed_point_is_refused) {
  encoded_point p, changed;
  take_point(&p);
  changed = p;
  maybe_spoil((uint8_t *)&changed, 64);
  flag is_same = export_equal((uint8_t *)&p, (uint8_t *)&changed, 64);
  REQUIRE(is_same == SAME(&p, &changed, 64) && export_is_point(&changed) == is_same);
  export_neg(&changed);
}

// mod_q against doubling and adding, one bit at a time.
PROPERTY(reduction_is_long_division) {
  u512 wide;
  scalar r, slow = {};
  take_bytes((uint8_t *)&wide, sizeof wide);
  export_mod_q(&r, &wide);
  for (int bit = 511; bit >= 0; bit--) {
    u256_add(&slow, &slow, &slow);
    slow.word[0] |= wide.word[bit / 32] >> bit % 32 & 1;
    if (!u256_less(&slow, &SCALAR_Q)) u256_sub(&slow, &slow, &SCALAR_Q);
  }
  REQUIRE(SAME(&r, &slow, 32));
  export_secret_gen(&wide.low);
  REQUIRE(export_is_scalar(&wide.low) != u256_is_zero(&wide.low));
}

PROPERTY(a_hash_ignores_how_it_is_fed) {
  uint8_t message[510], digests[2][64];
  size_t length = 2 * (size_t)take_byte(), steps[2] = {sizeof message, 1 + (size_t)take_byte()};
  take_bytes(message, length);
  for (int i = 0; i < 2; i++) {
    sha512 hash;
    export_hash_start(&hash);
    for (size_t at = 0; at < length; at += steps[i]) {
      export_hash_update(&hash, message + at, length - at < steps[i] ? length - at : steps[i]);
    }
    export_hash_finish(digests[i], &hash);
  }
  REQUIRE(SAME(digests[0], digests[1], 64));
}

static void build_tables(void) {
  export_build_secret_table_var();
  export_build_public_table_var();
}

// A build that was cut short starts again on whatever it left.
PROPERTY(tables_ignore_their_old_contents) {
  memset(&secret_table, take_byte(), sizeof secret_table);
  memset(&public_table, take_byte(), sizeof public_table);
  build_tables();
  multiplications_agree();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static bool has_tables;
  if (!has_tables) build_tables();
  has_tables = true;
  return run_property(data, size);
}
