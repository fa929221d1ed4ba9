// A template (curve.h): BLS signatures that lie in this group, with keys in the other
// (draft-irtf-cfrg-bls-signature). The key of k is k * base, and its signature is k * H(message).
//
// A signature S is valid if e(key, H) = e(base, S), which is tested as e(key, H) e(-base, S) = 1.

// The tag of the draft's basic scheme.
static const char G(BASIC_TAG)[] = "BLS_SIG_BLS12381G" TEXT_OF(GROUP) "_XMD:SHA-256_SSWU_RO_NUL_";

// The tag under which a key signs itself, to prove that its owner has the secret.
static const char G(POSSESSION_TAG)[] = "BLS_POP_BLS12381G" TEXT_OF(GROUP) "_XMD:SHA-256_SSWU_RO_POP_";

NOINLINE status G(sign)(uint8_t *signature, const span *message, const span *tag, const scalar *k,
                        bool compressed) {
  G(point_var) hash;
  stored_point product;
  G(hash_var)(&hash, message->bytes, message->length, tag->bytes, tag->length, 2);
  G(multiply_point)(&product, k, &hash);
  return stored_write(signature, &product, GROUP, compressed);
}

// The draft's PopProve.
NOINLINE status G(prove_possession)(uint8_t *proof, const scalar *k, bool compressed) {
  uint8_t key[PART_SIZE * (3 - GROUP)];
  OTHER(public_key)(key, k, true);
  publish(key, sizeof key);
  return G(sign)(proof, &(span){key, sizeof key}, &SPAN_OF_TEXT(G(POSSESSION_TAG)), k, compressed);
}

// Multiplies the open product by the pairing of a point of this group with one of the other.
INLINE void G(pair_var)(const G(affine_var) *own, const OTHER(affine_var) *other) {
#if GROUP == 1
  product_add_var(own, other);
#else
  product_add_var(other, own);
#endif
}

// r = H(message). Returns false if that is infinity, for which nobody can find a message.
NOINLINE bool G(hash_affine_var)(G(affine_var) *r, const span *message, const span *tag) {
  G(point_var) hash;
  G(hash_var)(&hash, message->bytes, message->length, tag->bytes, tag->length, 2);
  return G(to_affine_var)(r, &hash);
}

// Whether the open product is e(base, signature).
NOINLINE bool G(product_fits_var)(const G(point_var) *signature) {
  G(affine_var) affine;
  OTHER(affine_var) base;
  if (G(to_affine_var)(&affine, signature)) {
    OTHER(from_stored_var)(&base, &OTHER(BASE));
    F(negate_var)(&affine.y, &affine.y);
    G(pair_var)(&affine, &base);
  }
  return product_is_one_var();
}

// A signature is taken only compressed, as in the draft. So a message has one under each key, and its bytes
// can serve as an identifier or as randomness.
INLINE bool G(is_signature_size)(const span *signature) {
  return signature->length == PART_SIZE * GROUP;
}

// The draft's CoreAggregateVerify, for a list of a key and a message each. Gives the verdict.
NOINLINE status G(verify_aggregate_var)(const span *signature, span *items, const span *tag) {
  G(point_var) sum;
  if (!G(is_signature_size)(signature)) return refuse(SIGNATURE_LENGTH, signature->bytes, PART_SIZE * GROUP);
  if (G(read_var)(&sum, signature, CHECK_GROUP) < 0 || items->length == 0) return false;
  product_start_var();
  while (items->length > 0) {
    span field[POINT_FIELDS + 1];
    OTHER(affine_var) key;
    G(affine_var) hash;
    TRY(list_take(field, POINT_FIELDS + 1, items));
    if (OTHER(read_field_var)(&key, field) != IS_FINITE) return false;
    if (G(hash_affine_var)(&hash, &field[POINT_FIELDS], tag)) G(pair_var)(&hash, &key);
  }
  return G(product_fits_var)(&sum);
}

// The draft's CoreVerify. Gives the verdict, and refuses only a signature of the wrong length.
NOINLINE status G(verify_var)(const span *signature, const span *message, const span *public_key,
                              point_check check, const span *tag) {
  G(point_var) point;
  G(affine_var) hash;
  OTHER(affine_var) key;
  if (!G(is_signature_size)(signature)) return refuse(SIGNATURE_LENGTH, signature->bytes, PART_SIZE * GROUP);
  if (G(read_var)(&point, signature, CHECK_GROUP) < 0) return false;
  if (OTHER(read_affine_var)(&key, public_key, check) != IS_FINITE) return false;
  product_start_var();
  if (G(hash_affine_var)(&hash, message, tag)) G(pair_var)(&hash, &key);
  return G(product_fits_var)(&point);
}

// The draft's PopVerify. What is signed is the compressed key, whichever form is given.
NOINLINE status G(verify_possession_var)(const span *proof, const span *public_key, point_check check) {
  uint8_t compressed[PART_SIZE * (3 - GROUP)];
  span message = {compressed, sizeof compressed};
  if (OTHER(convert_var)(compressed, public_key, check, true, false, true) < 0) return false;
  return G(verify_var)(proof, &message, public_key, CHECK_CURVE, &SPAN_OF_TEXT(G(POSSESSION_TAG)));
}
