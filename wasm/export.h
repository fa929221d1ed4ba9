// How a module declares its interface. `make wasm` reads these declarations, and writes from them
// wasm/NAME.json for any host, and js/src/NAME/bindings.ts for ours. docs/modules.md is the host's side.
//
//   EXPORT(schnorr_sign, OUT(signature, 64), BYTES(message), IN(secret_key, 32)) { ...; return OK; }
//
// Each export is a whole operation, and safe by itself: it checks every value that it is given, and returns a
// status (status.h). After a failure its results mean nothing. No result shares memory with an argument.
//
// An export whose name ends in _var takes public values only. Any other is constant time in its secrets.
//
// A parameter is one of these. A size is a constant expression.
//
//   IN(name, size)                `size` bytes
//   IN_OPTIONAL(name, size)       the same, or null
//   BYTES(name)                   bytes of any length, with name_length
//   BYTES_OPTIONAL(name)          the same, or null
//   BYTES_UP_TO(name, size)       the same, but only the first `size` bytes are there to read. So an argument
//                                 that is far too long is refused by its length, and never copied
//   KEPT(name)                    the same as BYTES, for a public table. A host may leave it in memory
//                                 between calls
//   NUMBER(name)                  an unsigned 32-bit number
//   FLAG(name)                    a number that means yes unless it is 0
//   OUT(name, size)               a result of `size` bytes
//   OUT_UP_TO(name, size)         a result of `size` bytes at most. The status is its length
//   OUT_EACH(name, size, count)   a result of `size` bytes for each of `count`, which is another parameter
//   SCRATCH(name, size, count)    as much memory, aligned to 16 bytes, for the call to work in. The host
//   wipes it
#pragma once

#include "../core/common/constants.h"
#include "../core/common/reveal.h"
#include "../core/common/status.h"

// No operation starts on damaged constants, with which it might never end. None gives a result after a fault.
// The checks know this function by name, so a module has one, however many translation units it has.
SHARED [[gnu::noinline]] status call_end(status result) {
  fault_found = reveal(fault_found) || !constants_hold_var();
  return fault_found ? FAULT : result;
}

// A signature that was made during a fault can give away the key. So a host that ignores the status finds
// zeros.
NOINLINE status withhold(status ended, uint8_t *result, size_t size) {
  if (ended == FAULT) __builtin_memset(result, 0, size);
  return ended;
}

#define EXPORT(name, ...)                                                                                    \
  struct export_operation_##name {                                                                           \
    char start;                                                                                              \
    EACH(DESCRIBE_, NOTHING, __VA_ARGS__)                                                                    \
  };                                                                                                         \
  INLINE status operation_##name(EACH(DECLARE_, COMMA, __VA_ARGS__));                                        \
  EXPORTED(name) status export_##name(EACH(DECLARE_, COMMA, __VA_ARGS__)) {                                  \
    if (!constants_hold_var()) return FAULT;                                                                 \
    status ended = call_end(operation_##name(EACH(PASS_, COMMA, __VA_ARGS__)));                              \
    EACH(WITHHOLD_, NOTHING, __VA_ARGS__)                                                                    \
    return ended;                                                                                            \
  }                                                                                                          \
  INLINE status operation_##name(EACH(DECLARE_, COMMA, __VA_ARGS__))

// A number for the host, such as the most items of a chunk. It adds nothing to the module.
#define EXPORT_CONSTANT(name) enum { export_constant_##name = (name) }

// Gives an export a second binding in JavaScript, for a class of points. In it the parameters named here are
// lists of bigints, which the module gets as 32 bytes each, `big` or `little` end first. After `a = this`, an
// error says "this" for `a`. It adds nothing to the module.
#define EXPORT_BIGINTS(name, end, ...)                                                                       \
  [[maybe_unused]] static const char export_bigints_##name[] = #end ", " #__VA_ARGS__

// Built natively, for tests, an export is an ordinary function.
#ifdef __wasm__
#define EXPORTED(name) [[clang::export_name(#name)]]
#else
#define EXPORTED(name)
#endif

// What a parameter becomes in the function's declaration, in a call of it, after that call, and in the struct
// whose fields describe it to `make wasm`.
// clang-format off
#define DECLARE_IN(name, size)               const uint8_t name[size]
#define DECLARE_IN_OPTIONAL(name, size)      const uint8_t *name
#define DECLARE_BYTES(name)                  const uint8_t *name, size_t name##_length
#define DECLARE_BYTES_OPTIONAL(name)         DECLARE_BYTES(name)
#define DECLARE_BYTES_UP_TO(name, size)      DECLARE_BYTES(name)
#define DECLARE_KEPT(name)                   DECLARE_BYTES(name)
#define DECLARE_NUMBER(name)                 uint32_t name
#define DECLARE_FLAG(name)                   uint32_t name
#define DECLARE_OUT(name, size)              uint8_t name[size]
#define DECLARE_OUT_UP_TO(name, size)        uint8_t name[size]
#define DECLARE_OUT_EACH(name, size, count)  uint8_t *name
#define DECLARE_SCRATCH(name, size, count)   uint8_t *name

#define PASS_IN(name, size)                  name
#define PASS_IN_OPTIONAL(name, size)         name
#define PASS_BYTES(name)                     name, name##_length
#define PASS_BYTES_OPTIONAL(name)            PASS_BYTES(name)
#define PASS_BYTES_UP_TO(name, size)         PASS_BYTES(name)
#define PASS_KEPT(name)                      PASS_BYTES(name)
#define PASS_NUMBER(name)                    name
#define PASS_FLAG(name)                      name
#define PASS_OUT(name, size)                 name
#define PASS_OUT_UP_TO(name, size)           name
#define PASS_OUT_EACH(name, size, count)     name
#define PASS_SCRATCH(name, size, count)      name

#define WITHHOLD_IN(name, size)
#define WITHHOLD_IN_OPTIONAL(name, size)
#define WITHHOLD_BYTES(name)
#define WITHHOLD_BYTES_OPTIONAL(name)
#define WITHHOLD_BYTES_UP_TO(name, size)
#define WITHHOLD_KEPT(name)
#define WITHHOLD_NUMBER(name)
#define WITHHOLD_FLAG(name)
#define WITHHOLD_OUT(name, size)             ended = withhold(ended, name, size);
#define WITHHOLD_OUT_UP_TO(name, size)       ended = withhold(ended, name, size);
#define WITHHOLD_OUT_EACH(name, size, count) ended = withhold(ended, name, (size_t)(size) * (count));
#define WITHHOLD_SCRATCH(name, size, count)

#define DESCRIBE_IN(name, size)              char IN_##name[size];
#define DESCRIBE_IN_OPTIONAL(name, size)     char IN_OPTIONAL_##name[size];
#define DESCRIBE_BYTES(name)                 char BYTES_##name;
#define DESCRIBE_BYTES_OPTIONAL(name)        char BYTES_OPTIONAL_##name;
#define DESCRIBE_BYTES_UP_TO(name, size)     char BYTES_UP_TO_##name[size];
#define DESCRIBE_KEPT(name)                  char KEPT_##name;
#define DESCRIBE_NUMBER(name)                char NUMBER_##name;
#define DESCRIBE_FLAG(name)                  char FLAG_##name;
#define DESCRIBE_OUT(name, size)             char OUT_##name[size];
#define DESCRIBE_OUT_UP_TO(name, size)       char OUT_UP_TO_##name[size];
#define DESCRIBE_OUT_EACH(name, size, count) char OUT_EACH_##name##_TIMES_##count[size];
#define DESCRIBE_SCRATCH(name, size, count)  char SCRATCH_##name##_TIMES_##count[size];

// EACH(P_, COMMA, a, b) is `P_a, P_b`, for up to twelve parameters.
#define COMMA() ,
#define NOTHING()
#define EACH(p, between, ...)       __VA_OPT__(EACH_1(p, between, __VA_ARGS__))
#define EACH_1(p, between, a, ...)  p##a __VA_OPT__(between() EACH_2(p, between, __VA_ARGS__))
#define EACH_2(p, between, a, ...)  p##a __VA_OPT__(between() EACH_3(p, between, __VA_ARGS__))
#define EACH_3(p, between, a, ...)  p##a __VA_OPT__(between() EACH_4(p, between, __VA_ARGS__))
#define EACH_4(p, between, a, ...)  p##a __VA_OPT__(between() EACH_5(p, between, __VA_ARGS__))
#define EACH_5(p, between, a, ...)  p##a __VA_OPT__(between() EACH_6(p, between, __VA_ARGS__))
#define EACH_6(p, between, a, ...)  p##a __VA_OPT__(between() EACH_7(p, between, __VA_ARGS__))
#define EACH_7(p, between, a, ...)  p##a __VA_OPT__(between() EACH_8(p, between, __VA_ARGS__))
#define EACH_8(p, between, a, ...)  p##a __VA_OPT__(between() EACH_9(p, between, __VA_ARGS__))
#define EACH_9(p, between, a, ...)  p##a __VA_OPT__(between() EACH_10(p, between, __VA_ARGS__))
#define EACH_10(p, between, a, ...) p##a __VA_OPT__(between() EACH_11(p, between, __VA_ARGS__))
#define EACH_11(p, between, a, ...) p##a __VA_OPT__(between() EACH_12(p, between, __VA_ARGS__))
#define EACH_12(p, between, a)      p##a
// clang-format on
