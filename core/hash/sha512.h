// SHA-512 (FIPS 180-4).
#pragma once

#include "../common/lanes.h"
#include "kind.h"

typedef struct {
  uint64_t state[8];
  uint8_t block[128]; // the bytes not yet compressed
  uint64_t length;    // of all input so far, in bytes
} sha512;

static const uint64_t SHA512_INITIAL[8] = {0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b,
                                           0xa54ff53a5f1d36f1, 0x510e527fade682d1, 0x9b05688c2b3e6c1f,
                                           0x1f83d9abfb41bd6b, 0x5be0cd19137e2179};

static const uint64_t SHA512_ROUND_CONSTANTS[80] = {
    0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc, 0x3956c25bf348b538,
    0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118, 0xd807aa98a3030242, 0x12835b0145706fbe,
    0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2, 0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235,
    0xc19bf174cf692694, 0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65,
    0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5, 0x983e5152ee66dfab,
    0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4, 0xc6e00bf33da88fc2, 0xd5a79147930aa725,
    0x06ca6351e003826f, 0x142929670a0e6e70, 0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed,
    0x53380d139d95b3df, 0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b,
    0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30, 0xd192e819d6ef5218,
    0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8, 0x19a4c116b8d2d0c8, 0x1e376c085141ab53,
    0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8, 0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373,
    0x682e6ff3d6b2b8a3, 0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec,
    0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b, 0xca273eceea26619c,
    0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178, 0x06f067aa72176fba, 0x0a637dc5a2c898a6,
    0x113f9804bef90dae, 0x1b710b35131c471b, 0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc,
    0x431d67c49c100d4c, 0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817};

#define rotate __builtin_rotateright64

// Converts words between big-endian and the machine's order. The count is even.
INLINE void sha512_swap_bytes(void *to, const void *from, int count) {
  for (int i = 0; i < count / 2; i++) {
    byte_lanes a = ((const byte_lanes *)from)[i];
    ((byte_lanes *)to)[i] =
        __builtin_shufflevector(a, a, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
  }
}

INLINE wide_lanes sha512_pair_at(const uint64_t *w) {
  return (wide_lanes)(*(const byte_lanes *)w);
}

// Sets two more words of the message schedule, from the 16 before them. Neither needs the other. SIMD has no
// rotation, so each is two shifts.
INLINE void sha512_schedule_pair(uint64_t *w) {
  wide_lanes x = sha512_pair_at(w - 15), y = sha512_pair_at(w - 2);
  wide_lanes sigma0 = (x >> 1 | x << 63) ^ (x >> 8 | x << 56) ^ x >> 7;
  wide_lanes sigma1 = (y >> 19 | y << 45) ^ (y >> 61 | y << 3) ^ y >> 6;
  *(byte_lanes *)w = (byte_lanes)(sha512_pair_at(w - 16) + sigma0 + sha512_pair_at(w - 7) + sigma1);
}

// An engine optimises a function only once it has run for a while, so a module's units share this one.
SHARED [[gnu::noinline]] void sha512_compress(sha512 *hash) {
  uint64_t w[80], *state = hash->state;
  sha512_swap_bytes(w, hash->block, 16);
  uint64_t a = state[0], b = state[1], c = state[2], d = state[3], e = state[4], f = state[5], g = state[6],
           h = state[7];
  // After eight rounds each variable is back in its place, so unrolling those saves all moves. The schedule
  // keeps 16 words ahead, and runs beside them.
  for (int first = 0; first < 80; first += 8) {
    UNROLL
    for (int i = 0; i < 8; i++) {
      uint64_t choice = g ^ (e & (f ^ g)), majority = b ^ ((a ^ b) & (b ^ c));
      uint64_t t = h + SHA512_ROUND_CONSTANTS[first + i] + w[first + i] + choice +
                   (rotate(e, 14) ^ rotate(e, 18) ^ rotate(e, 41));
      h = g, g = f, f = e, e = d + t;
      d = c, c = b, b = a, a = t + majority + (rotate(a, 28) ^ rotate(a, 34) ^ rotate(a, 39));
    }
    if (first >= 64) continue;
    UNROLL
    for (int i = 0; i < 8; i += 2) sha512_schedule_pair(&w[first + 16 + i]);
  }
  state[0] += a, state[1] += b, state[2] += c, state[3] += d;
  state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

#undef rotate

NOINLINE void sha512_start(sha512 *hash) {
  bytes_copy((uint8_t *)hash->state, (const uint8_t *)SHA512_INITIAL, sizeof hash->state);
  hash->length = 0;
}

NOINLINE void sha512_update(sha512 *hash, const uint8_t *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    size_t room = 128 - hash->length % 128, count = length - done < room ? length - done : room;
    bytes_copy(hash->block + 128 - room, bytes + done, count);
    hash->length += count;
    done += count;
    if (count == room) sha512_compress(hash);
  }
}

// Pads with a 1 bit, zeros, and the length in bits as 16 bytes, to fill whole blocks.
NOINLINE void sha512_finish(uint8_t digest[64], sha512 *hash) {
  uint8_t padding[128] = {0x80};
  uint64_t bits[2] = {hash->length >> 61, hash->length << 3};
  sha512_swap_bytes(bits, bits, 2);
  sha512_update(hash, padding, 1 + (111 - hash->length) % 128);
  sha512_update(hash, (const uint8_t *)bits, sizeof bits);
  sha512_swap_bytes(digest, hash->state, 8);
}

HASH_KIND(SHA512, sha512, 64, 128);
