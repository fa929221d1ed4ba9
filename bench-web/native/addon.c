// The single operations of libsecp256k1, as a C program would call it: parse, compute, serialise.
//
// It is a Node addon so that it can take turns with the other contenders on one thread. A call crosses into C
// once, with one buffer, which costs less than 0.1 microseconds.
#include <node_api.h>
#include <secp256k1_ecdh.h>
#include <secp256k1_recovery.h>
#include <secp256k1_schnorrsig.h>
#include <string.h>

// load.mjs fills the same fields, in this order.
typedef struct {
  unsigned char result[64], secret_key[32], digest[32], aux[32], public_key[33], their_key[33],
      recoverable[65], schnorr_signature[64];
} sample;

static secp256k1_context *context;

static int write_key(sample *x, const secp256k1_pubkey *key) {
  size_t length = 33;
  return secp256k1_ec_pubkey_serialize(context, x->result, &length, key, SECP256K1_EC_COMPRESSED);
}

static int public_key(sample *x) {
  secp256k1_pubkey key;
  return secp256k1_ec_pubkey_create(context, &key, x->secret_key) && write_key(x, &key);
}

static int sign(sample *x) {
  secp256k1_ecdsa_signature signature;
  return secp256k1_ecdsa_sign(context, &signature, x->digest, x->secret_key, NULL, NULL) &&
         secp256k1_ecdsa_signature_serialize_compact(context, x->result, &signature);
}

static int verify(sample *x) {
  secp256k1_ecdsa_signature signature;
  secp256k1_pubkey key;
  return secp256k1_ecdsa_signature_parse_compact(context, &signature, x->recoverable + 1) &&
         secp256k1_ec_pubkey_parse(context, &key, x->public_key, 33) &&
         secp256k1_ecdsa_verify(context, &signature, x->digest, &key);
}

static int recover(sample *x) {
  secp256k1_ecdsa_recoverable_signature signature;
  secp256k1_pubkey key;
  return secp256k1_ecdsa_recoverable_signature_parse_compact(context, &signature, x->recoverable + 1,
                                                             x->recoverable[0]) &&
         secp256k1_ecdsa_recover(context, &key, &signature, x->digest) && write_key(x, &key);
}

// Stands in for ECDH's hash, which glasscurve does not take.
static int compress(unsigned char *result, const unsigned char *x, const unsigned char *y, void *unused) {
  result[0] = 2 + (y[31] & 1);
  memcpy(result + 1, x, 32);
  return 1;
}

static int ecdh(sample *x) {
  secp256k1_pubkey key;
  return secp256k1_ec_pubkey_parse(context, &key, x->their_key, 33) &&
         secp256k1_ecdh(context, x->result, &key, x->secret_key, compress, NULL);
}

static int schnorr_sign(sample *x) {
  secp256k1_keypair pair;
  return secp256k1_keypair_create(context, &pair, x->secret_key) &&
         secp256k1_schnorrsig_sign32(context, x->result, x->digest, &pair, x->aux);
}

static int schnorr_verify(sample *x) {
  secp256k1_xonly_pubkey key;
  return secp256k1_xonly_pubkey_parse(context, &key, x->public_key + 1) &&
         secp256k1_schnorrsig_verify(context, x->schnorr_signature, x->digest, 32, &key);
}

static struct operation {
  const char *name;
  int (*run)(sample *);
} operations[] = {
    {"publicKey", public_key},
    {"sign", sign},
    {"verify", verify},
    {"recover", recover},
    {"ecdh", ecdh},
    {"schnorrSign", schnorr_sign},
    {"schnorrVerify", schnorr_verify},
};

// Takes a Buffer that holds a sample, and gives whether the operation succeeded.
static napi_value call(napi_env env, napi_callback_info info) {
  size_t count = 1, size = 0;
  napi_value argument, succeeded;
  void *operation, *bytes;
  napi_get_cb_info(env, info, &count, &argument, NULL, &operation);
  napi_get_buffer_info(env, argument, &bytes, &size);
  napi_get_boolean(env, size == sizeof(sample) && ((struct operation *)operation)->run(bytes), &succeeded);
  return succeeded;
}

NAPI_MODULE_INIT() {
  context = secp256k1_context_create(SECP256K1_CONTEXT_NONE);
  for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
    napi_value function;
    napi_create_function(env, operations[i].name, NAPI_AUTO_LENGTH, call, &operations[i], &function);
    napi_set_named_property(env, exports, operations[i].name, function);
  }
  return exports;
}
