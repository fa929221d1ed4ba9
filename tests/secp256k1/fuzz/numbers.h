// Numbers for the libFuzzer targets on this curve.
#pragma once

#include "../../../core/secp256k1/curve.h"
#include "../../checkers/fuzz/input.h"

static const u256 LAMBDA =
    U256(0x5363ad4cc05c30e0, 0xa5261c028812645a, 0x122e22ea20816678, 0xdf02967c1b23bd72);

// Any 32 bytes, the number before, or one near a value that a fuzzer would never guess.
static uint8_t last_number[32];
static void take_number(uint8_t bytes[32]) {
  const u256 *landmarks[] = {&U256_ZERO, &CURVE_N.value, &CURVE_P.value, &LAMBDA, &CURVE_G.x};
  size_t kind = take_byte() % (2 * COUNT(landmarks));
  if (kind < COUNT(landmarks)) {
    u256 near;
    uint8_t offset = take_byte(); // half of them hit the landmark itself
    u256_add(&near, landmarks[kind], &(u256){{offset < 128 ? 32 : offset % 64}});
    u256_sub(&near, &near, &(u256){{32}});
    u256_to_bytes(last_number, &near);
  } else if (kind > COUNT(landmarks)) {
    take_bytes(last_number, 32);
  }
  memcpy(bytes, last_number, 32);
}
