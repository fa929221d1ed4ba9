// The exports of ed25519.wasm under libFuzzer. The core has two fields and five ways to multiply, so each is
// an oracle for the others.
#include "../../../wasm/ed25519.c"
#include "../../checkers/fuzz/input.h"

// Any number, or one near 0, l, p or 2^255, which a fuzzer would never guess.
static void take_number(u256 *r) {
  static const u256 TWO_255 = U256(0x8000000000000000, 0, 0, 0);
  const u256 *landmarks[] = {&U256_ZERO, &CURVE_L.value, &CURVE_P.value, &TWO_255};
  uint8_t kind = take_byte();
  *r = U256_ZERO;
  take_bytes((uint8_t *)r, kind % 2 ? 32 : kind / 8 % 4);
  if (kind % 2 == 0) (kind >= 128 ? u256_sub : u256_add)(r, landmarks[kind / 2 % 4], r);
}

// A point of any order, and its encoding, which need not be canonical.
static void take_point(coordinates *r, u256 *encoded) {
  take_number(encoded);
  while (!export_decode_point(r, encoded, true)) u256_add(encoded, encoded, &U256_ONE);
}

static void take_digest(u512 *r) {
  take_number(&r->low);
  take_number(&r->high);
}

PROPERTY(decoders_agree) {
  received_point received;
  coordinates p;
  bool zip215 = take_byte() % 2;
  take_number(&received.encoded);
  points_decode_var(&received, 1, zip215);
  REQUIRE(export_decode_point(&p, &received.encoded, zip215) == received.valid);
  if (!received.valid) return;
  u256 x, again;
  fe_to_u256_var(&x, &received.point.x);
  REQUIRE(SAME(&x, &p.x, 32) && export_is_on_curve(&p) && export_encode_point(&again, &p));
  REQUIRE(zip215 || SAME(&again, &received.encoded, 32));
}

PROPERTY(points_form_a_group) {
  coordinates p, q, left, right;
  u256 unused;
  take_point(&p, &unused);
  take_point(&q, &unused);
  export_add(&left, &p, &q);
  export_twice(&left, &left);
  export_negate(&q, &q);
  export_add(&left, &left, &q); // 2 (p + q) - q
  export_negate(&q, &q);
  export_add(&right, &p, &p);
  export_add(&right, &q, &right);
  REQUIRE(export_equal(&left, &right));
  REQUIRE(export_normalize_point(&left, &left) && export_normalize_point(&right, &right));
  REQUIRE(SAME(&left, &right, sizeof left));
}

PROPERTY(multiplications_agree) {
  u256 a, b, k, unused;
  coordinates p, product, expected;
  take_number(&a);
  take_number(&b);
  export_scalar_add(&a, &a, &U256_ZERO);
  export_scalar_add(&k, &b, &U256_ZERO);
  take_point(&p, &unused);
  REQUIRE(export_multiply(&product, &k, &p));
  export_multiply_base(&expected, &a);
  export_add(&expected, &expected, &product);

  point_var public_p, sum;
  strauss_term state;
  point_from_affine_var(&public_p, &p.x, &p.y);
  strauss_sum_var(&sum, &a, &verifying_table, &(term){&public_p, k}, 1, &state);
  fe_to_u256_var(&product.x, &sum.x);
  fe_to_u256_var(&product.y, &sum.y);
  fe_to_u256_var(&product.z, &sum.z);
  REQUIRE(!export_is_zero(&product.z) && export_equal(&product, &expected));
}

PROPERTY(any_coordinates_are_no_fault) {
  coordinates p, product;
  u256 k, *numbers[] = {&k, &p.x, &p.y, &p.z, &p.t};
  for (size_t i = 0; i < COUNT(numbers); i++) take_number(numbers[i]);
  REQUIRE(export_multiply(&product, &k, &p) == export_is_on_curve(&p));
}

PROPERTY(scalars_form_a_field) {
  u256 a, b, left, right;
  u512 wide = {};
  take_number(&a);
  take_number(&b);
  wide.low = a;
  export_scalar_reduce(&right, &wide);
  REQUIRE(export_is_scalar(&right) && export_is_scalar(&a) == SAME(&a, &right, 32));
  export_scalar_subtract(&left, &b, &a);
  export_scalar_negate(&left, &left);
  export_scalar_add(&left, &left, &b);
  REQUIRE(SAME(&left, &right, 32));
  if (!export_scalar_invert(&left, &b)) return;
  export_scalar_multiply(&left, &left, &a);
  export_scalar_multiply(&left, &left, &b);
  REQUIRE(SAME(&left, &right, 32));
}

static void sign_message(signature *r, signer *s, const uint8_t *message, size_t length) {
  export_hash_update(&s->hash, message, length);
  export_sign_commit(s);
  export_hash_update(&s->hash, message, length);
  export_sign_finish(r, s);
}

PROPERTY(only_the_signature_verifies) {
  uint8_t seed[32], message[255], length = take_byte();
  take_bytes(seed, 32);
  take_bytes(message, length);
  expanded_key expanded;
  signer s;
  signature made, given;
  export_expand_key(&expanded, seed);
  export_sign_start_prepared(&s, &expanded);
  sign_message(&made, &s, message, length);
  export_sign_start(&s, seed);
  sign_message(&given, &s, message, length);
  REQUIRE(SAME(&made, &given, 64));

  u256 key;
  u512 digest, expected;
  sha512 hash;
  export_public_key(&key, seed);
  maybe_spoil((uint8_t *)&given, 64);
  export_challenge_start_var(&hash, &given, &key);
  export_hash_update(&hash, message, length);
  export_hash_finish((uint8_t *)&digest, &hash);
  REQUIRE(export_verify_var(&given, &key, &digest, take_byte() % 2) == SAME(&made, &given, 64));

  export_hash_start(&hash);
  export_hash_update(&hash, (const uint8_t *)&given.nonce, 32);
  export_hash_update(&hash, (const uint8_t *)&key, 32);
  for (size_t i = 0; i < length; i++) export_hash_update(&hash, &message[i], 1);
  export_hash_finish((uint8_t *)&expected, &hash);
  REQUIRE(SAME(&digest, &expected, 64));
}

// An item whose equation holds, for any key and challenge: R = s B - k A.
static void take_item(batch_item *item) {
  coordinates key, nonce;
  u256 k;
  take_point(&key, &item->key);
  take_digest(&item->digest);
  take_number(&item->signature.s);
  export_scalar_reduce(&k, &item->digest);
  export_scalar_negate(&k, &k);
  export_multiply(&key, &k, &key);
  export_scalar_add(&k, &item->signature.s, &U256_ZERO);
  export_multiply_base(&nonce, &k);
  export_add(&nonce, &nonce, &key);
  export_encode_point(&item->signature.nonce, &nonce);
  REQUIRE(export_verify_var(&item->signature, &item->key, &item->digest, true) ==
          export_is_scalar(&item->signature.s));
}

PROPERTY(a_batch_gives_the_single_verdicts) {
  static batch_workspace *workspace;
  if (!workspace) workspace = malloc(export_workspace_size_var());
  bool zip215 = take_byte() % 2, expected[3];
  batch_item kinds[COUNT(expected)], items[127];
  uint8_t kind_of[COUNT(items)], count = take_byte() % (COUNT(items) + 1);
  for (size_t i = 0; i < COUNT(kinds); i++) {
    take_item(&kinds[i]);
    if (i > 0) maybe_spoil((uint8_t *)&kinds[i], offsetof(batch_item, valid));
    expected[i] = export_verify_var(&kinds[i].signature, &kinds[i].key, &kinds[i].digest, zip215);
  }
  for (size_t i = 0; i < count; i++) {
    uint8_t choice = take_byte() % 32; // mostly the first kind, so that blocks are summed
    kind_of[i] = choice < COUNT(kinds) ? choice : 0;
    items[i] = kinds[kind_of[i]];
  }
  export_verify_batch_var(items, count, zip215, workspace);
  for (size_t i = 0; i < count; i++) REQUIRE(items[i].valid == expected[kind_of[i]]);
}

PROPERTY(the_ladder_follows_the_edwards_curve) {
  uint8_t seed[32];
  u256 secret, key, u, shared, expected;
  coordinates p;
  take_bytes(seed, 32);
  export_secret_key_to_x25519(&secret, seed);
  export_public_key(&key, seed);
  export_x25519_public_key(&expected, &secret);
  REQUIRE(export_public_key_to_x25519(&u, &key) && SAME(&u, &expected, 32));

  take_point(&p, &key);
  if (!export_public_key_to_x25519(&u, &key)) return;
  export_multiply(&p, &secret, &p);
  export_encode_point(&key, &p);
  REQUIRE(export_x25519_shared_secret(&shared, &secret, &u) == export_public_key_to_x25519(&expected, &key));
  REQUIRE(SAME(&shared, &expected, 32));
}

PROPERTY(secrets_commute_on_any_u) {
  u256 secret[2], u, shared[2];
  take_number(&secret[0]);
  take_number(&secret[1]);
  take_number(&u);
  for (int i = 0; i < 2; i++) {
    export_x25519_shared_secret(&shared[i], &secret[i], &u);
    export_x25519_shared_secret(&shared[i], &secret[1 - i], &shared[i]);
  }
  REQUIRE(SAME(&shared[0], &shared[1], 32));
}

PROPERTY(ristretto_is_a_group) {
  u256 a, b, p, left, right;
  u512 hash;
  take_number(&a);
  take_number(&b);
  take_number(&p);
  take_digest(&hash);
  if (!export_ristretto_is_valid(&p)) export_ristretto_from_hash(&p, &hash);
  // a (p + b B) - a p = (a b) B
  export_ristretto_multiply_base(&left, &b);
  REQUIRE(export_ristretto_add(&left, &p, &left) && export_ristretto_multiply(&left, &a, &left));
  REQUIRE(export_ristretto_multiply(&right, &a, &p) && export_ristretto_subtract(&left, &left, &right));
  export_scalar_multiply(&a, &a, &b);
  export_ristretto_multiply_base(&right, &a);
  REQUIRE(SAME(&left, &right, 32));
}

static void build_tables(void) {
  export_build_signing_table_var();
  export_build_verifying_table_var();
}

// A build that was cut short starts again on whatever it left.
PROPERTY(tables_ignore_their_old_contents) {
  memset(&signing_table, take_byte(), sizeof signing_table);
  memset(&verifying_table, take_byte(), sizeof verifying_table);
  build_tables();
  multiplications_agree();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static bool has_tables;
  if (!has_tables) build_tables();
  has_tables = true;
  run_property(data, size);
  REQUIRE(!fault_found);
  return 0;
}
