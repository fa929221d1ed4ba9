// The exports of secp256k1.wasm under libFuzzer. The core does most things in two ways that share little
// code, one for secrets and one for public values, so each is the oracle for the other.
#include "../../../wasm/secp256k1.c"
#include "../../checkers/fuzz/input.h"
#include "numbers.h"

enum { KEY_WINDOW = 4, BASE_WINDOW = 6, MAX_ITEMS = 80 };

static const uint8_t ONE[32] = {[31] = 1};

static stored_point base_entries[TABLE_ROWS(BASE_WINDOW) * TABLE_COLUMNS(BASE_WINDOW)];
static stored_point key_entries[TABLE_ROWS(KEY_WINDOW) * TABLE_COLUMNS(KEY_WINDOW)];
static void *workspace;

static void take_scalar(uint8_t k[32]) {
  take_number(k);
  if (!export_is_scalar(k)) k[0] = 0;
}

static void take_secret(uint8_t secret[32]) {
  take_scalar(secret);
  if (!export_is_secret_key(secret)) secret[31] = 1;
}

// A point with the x that the input asks for, if there is one; or else that multiple of G.
static void take_point(point *r) {
  uint8_t x[32];
  take_number(x);
  uint8_t choice = take_byte();
  if (choice & 2 || !export_lift_x(r, x, choice & 1)) export_multiply_base(r, x);
}

static void key_of(stored_point *key, uint8_t encoded[65], const uint8_t secret[32]) {
  REQUIRE(export_public_key(encoded, secret) && export_parse_key_var(key, encoded, 33));
}

static bool has_coordinates(const point *a, const uint8_t xy[64]) {
  uint8_t written[64];
  export_write_point(written, a, AFFINE);
  return SAME(written, xy, 64);
}

PROPERTY(hashing_in_pieces) {
  uint8_t message[255], whole[32], pieces[32];
  size_t length = take_byte(), cut = take_byte() % (length + 1);
  take_bytes(message, length);
  sha256 hash;
  export_hash_start(&hash);
  export_hash_update(&hash, message, length);
  export_hash_finish(whole, &hash);
  export_hash_start(&hash);
  export_hash_update(&hash, message, cut);
  export_hash_update(&hash, message + cut, length - cut);
  export_hash_finish(pieces, &hash);
  REQUIRE(SAME(whole, pieces, 32));
}

PROPERTY(seeds_give_keys) {
  uint8_t seed[4 * 32], key[32];
  size_t blocks = 2 + take_byte() % 3;
  for (size_t i = 0; i < blocks; i++) take_number(seed + 32 * i);
  export_key_from_seed(key, seed, blocks);
  REQUIRE(export_is_secret_key(key));
}

PROPERTY(both_halves_parse_alike) {
  uint8_t bytes[65], encoded[65];
  point p;
  take_point(&p);
  export_encode_point(bytes, &p);
  size_t length = take_byte() % 2 ? 65 : 33;
  if (length == 65) bytes[0] = 4;
  maybe_spoil(bytes, length);
  if (take_byte() % 4 == 0) take_number(bytes + 1);

  stored_point key;
  bool is_key = length == 65
                    ? bytes[0] == 4 && export_read_point(&p, bytes + 1, AFFINE) && !export_is_infinity(&p)
                    : bytes[0] / 2 == 1 && export_lift_x(&p, bytes + 1, bytes[0] & 1);
  REQUIRE(export_parse_key_var(&key, bytes, length) == is_key);
  if (!is_key) return;
  export_encode_key_var(encoded, &key, true);
  export_negate(&p);
  REQUIRE(has_coordinates(&p, encoded + 1));
}

PROPERTY(group_laws) {
  point p[3], left, right;
  for (int i = 0; i < 3; i++) {
    uint8_t bytes[96];
    coordinate_system system = take_byte() % 3;
    take_point(&left);
    export_write_point(bytes, &left, system);
    REQUIRE(export_read_point(&p[i], bytes, system) && export_equal(&p[i], &left));
    maybe_spoil(bytes, sizeof bytes);
    if (export_read_point(&left, bytes, system)) p[i] = left;
  }
  left = p[0];
  export_add(&left, &p[1]);
  export_add(&left, &p[2]);
  right = p[2];
  export_add(&right, &p[1]);
  export_add(&right, &p[0]);
  REQUIRE(export_equal(&left, &right));
  export_negate(&right);
  export_add(&right, &left);
  REQUIRE(export_is_infinity(&right));

  stored_point written[3];
  point spoiled[] = {p[0], p[1], p[2]};
  export_write_affine_points(written, spoiled, 3);
  for (int i = 0; i < 3; i++) REQUIRE(has_coordinates(&p[i], (uint8_t *)&written[i]));
}

PROPERTY(products_agree) {
  uint8_t k[32], xy[64], expected[64], encoded[65];
  point p, product;
  take_scalar(k);
  take_point(&p);
  export_write_point(xy, &p, AFFINE);
  export_multiply_var(expected, xy, k);
  product = p;
  export_multiply(&product, k);
  REQUIRE(has_coordinates(&product, expected));
  if (!export_encode_point(encoded, &p) || !export_is_secret_key(k)) return;

  stored_point key;
  multiples odd;
  REQUIRE(export_parse_key_var(&key, encoded, 33));
  export_key_multiples_var(&odd, &key);
  REQUIRE(export_shared_secret(encoded, k, &odd) && SAME(encoded + 1, expected, 64));
  export_build_key_table_var(key_entries, &key, KEY_WINDOW);
  REQUIRE(export_shared_secret_prepared(encoded, k, key_entries, KEY_WINDOW) &&
          SAME(encoded + 1, expected, 64));
}

// The points are multiples of G, so the sum is a known one.
PROPERTY(sums_agree) {
  uint8_t logs[4][32], pool[4][64], points[MAX_ITEMS][64], scalars[MAX_ITEMS][32], total[32] = {}, sum[64];
  for (int i = 0; i < 4; i++) {
    take_scalar(logs[i]);
    export_multiply_base_var(pool[i], logs[i]);
  }
  size_t count = take_byte() % (MAX_ITEMS + 1);
  for (size_t i = 0; i < count; i++) {
    int which = take_byte() % 4;
    memcpy(points[i], pool[which], 64);
    take_scalar(scalars[i]);
    export_tweak_secret(total, logs[which], scalars[i], total);
  }
  export_sum_var(sum, points[0], scalars[0], count, workspace);
  point expected;
  export_multiply_base(&expected, total);
  REQUIRE(has_coordinates(&expected, sum));
}

PROPERTY(tweaks_commute) {
  uint8_t secret[32], tweak[32], expected[65], tweaked[65];
  stored_point key;
  take_secret(secret);
  take_scalar(tweak);
  export_make_secret_even(secret);
  key_of(&key, expected, secret);
  REQUIRE(expected[0] == 2);
  flag is_key = export_tweak_secret(secret, secret, ONE, tweak);
  REQUIRE(export_tweak_public(tweaked, &key, tweak) == is_key &&
          export_public_key(expected, secret) == is_key);
  REQUIRE(!is_key || SAME(tweaked, expected, 65));
}

// Fills an item with a signature by a key from the input. Returns whether its nonce was usable.
static bool take_signed(batch_item *item, uint32_t options) {
  uint8_t secret[32], extra[32];
  take_secret(secret);
  take_number(extra);
  take_number(item->digest);
  export_public_key(item->key, secret);
  item->key_length = 33;
  if (!(options & BATCH_SCHNORR)) {
    if (take_byte() % 4 == 0) {
      item->key[0] = 4;
      item->key_length = 65;
    }
    if (take_byte() % 2)
      return export_ecdsa_with_nonce(item->signature, item->digest, secret, extra, options);
    rfc6979 nonces;
    REQUIRE(export_ecdsa_start(&nonces, item->digest, secret));
    export_ecdsa_repeat(&nonces);
    return export_ecdsa_attempt(item->signature, &nonces, options);
  }
  schnorr_signer signer;
  REQUIRE(export_schnorr_start(&signer, secret, extra));
  export_hash_update(&signer.hash, item->digest, 32);
  REQUIRE(export_schnorr_commit(&signer));
  export_hash_update(&signer.hash, item->digest, 32);
  export_schnorr_finish(item->signature + 1, &signer);
  memmove(item->key, item->key + 1, item->key_length = 32);
  sha256 hash;
  export_schnorr_challenge_var(&hash, item->signature + 1, item->key);
  export_hash_update(&hash, item->digest, 32);
  export_hash_finish(item->digest, &hash);
  return true;
}

static void spoil_item(batch_item *item) {
  uint8_t *numbers[] = {item->signature + 1, item->signature + 33, item->digest,
                        item->key + item->key_length % 2};
  size_t part = take_byte() % (COUNT(numbers) + 2);
  if (part < COUNT(numbers)) take_number(numbers[part]);
  if (part == COUNT(numbers)) maybe_spoil(item->signature, 65);
  if (part > COUNT(numbers)) maybe_spoil(item->key, item->key_length);
}

static bool verify(const batch_item *item, uint32_t options) {
  if (options & BATCH_SCHNORR) return export_schnorr_verify_var(item->signature + 1, item->digest, item->key);
  return export_ecdsa_verify_var(item->signature, item->digest, options, item->key, item->key_length);
}

static bool verify_prepared(const batch_item *item, uint32_t options) {
  stored_point key;
  if (!export_parse_key_var(&key, item->key, item->key_length)) return false;
  export_build_key_table_var(key_entries, &key, KEY_WINDOW);
  if (options & BATCH_SCHNORR)
    return export_schnorr_verify_prepared_var(item->signature + 1, item->digest, key_entries, KEY_WINDOW);
  return export_ecdsa_verify_prepared_var(item->signature, item->digest, options, key_entries, KEY_WINDOW);
}

static uint32_t take_options(void) {
  uint32_t options = take_byte() % 6;
  return options & BATCH_SCHNORR ? BATCH_SCHNORR : options;
}

PROPERTY(signatures_verify_and_recover) {
  batch_item item = {};
  uint32_t options = take_options();
  if (take_signed(&item, options)) REQUIRE(verify(&item, options));
  spoil_item(&item);
  REQUIRE(verify(&item, options) == verify_prepared(&item, options));
  if (options & BATCH_SCHNORR) return;

  uint8_t key[65];
  bool recovered = export_ecdsa_recover_var(key, item.signature, item.digest);
  if (item.key_length == 65) key[0] = 4;
  REQUIRE(verify(&item, ECDSA_HAS_RECOVERY_ID) == (recovered && SAME(key, item.key, item.key_length)));
  if (!recovered) return;
  memcpy(item.key, key, item.key_length);
  REQUIRE(verify(&item, 0) && verify(&item, ECDSA_HAS_RECOVERY_ID));
}

PROPERTY(batches_judge_each_item) {
  // Enough items to earn sums again after one has failed.
  batch_item pool[6] = {}, items[UINT8_MAX];
  bool expected[UINT8_MAX];
  uint32_t options = take_options(), count = take_byte();
  for (size_t i = 0; i < COUNT(pool); i++) {
    take_signed(&pool[i], options);
    if (i >= COUNT(pool) / 2) spoil_item(&pool[i]);
    pool[i].valid = verify(&pool[i], options);
  }
  for (size_t i = 0; i < count; i++) {
    uint8_t choice = take_byte(); // mostly a valid item
    items[i] = pool[choice % (choice < 224 ? COUNT(pool) / 2 : COUNT(pool))];
    expected[i] = items[i].valid;
    items[i].valid = !expected[i];
  }
  export_verify_batch_var(items, count, options, workspace);
  for (size_t i = 0; i < count; i++) REQUIRE(items[i].valid == expected[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) return 0; // libFuzzer tries this first, and does not count what it covers
  if (!workspace) {
    workspace = malloc(export_workspace_size_var());
    export_build_signing_table_var(SIGNING_WINDOW);
    export_build_verifying_table_var(base_entries, BASE_WINDOW);
  }
  memset(last_number, 0, sizeof last_number); // an input must mean the same when it runs alone
  return run_property(data, size);
}
