/* SPDX-License-Identifier: MIT */

/* All that differs between the kernels. The build defines SOW_KERNEL_AVX512, SOW_KERNEL_AVX2 or
 * SOW_KERNEL_SCALAR; the last is portable C, which asks for no instruction set. */

#pragma once

#include <glib.h>
#include <string.h>

#if defined(SOW_KERNEL_AVX512)
#include <immintrin.h>
#define KERNEL(name) name##_avx512
#define VECTOR_BYTES 64
#elif defined(SOW_KERNEL_AVX2)
#include <immintrin.h>
#define KERNEL(name) name##_avx2
#define VECTOR_BYTES 32
#else
#define KERNEL(name) name##_scalar
#define VECTOR_BYTES 16
#endif

#define INLINE G_ALWAYS_INLINE static inline

/* A comparison gives a mask: all bits set in each lane where it holds, which is also -1. */
typedef gint16 Shorts __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint16 UShorts __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint64 Words __attribute__ ((vector_size (VECTOR_BYTES)));
typedef double Doubles __attribute__ ((vector_size (VECTOR_BYTES), aligned (8), may_alias));

#define N_SHORTS (VECTOR_BYTES / 2)
#define N_WORDS (VECTOR_BYTES / 8)

/* Takes each lane from @a where @mask is set, and otherwise from @b. */
#define SELECT(mask, a, b)                                                                         \
  ((__typeof__ (b)) (((mask) & (__typeof__ (mask)) (a)) | (~(mask) & (__typeof__ (mask)) (b))))

/* Turns random bytes into codes below 256. The bytes are shared out evenly among the codes; the
 * few that are left over give 0, which the simulator takes as no roll at all. Only the scalar
 * build takes more than SOW_PIG_MAX_VECTOR_OUTCOMES codes. */
typedef struct
{
#if defined(SOW_KERNEL_AVX512)
  gint16 codes[64];
#elif defined(SOW_KERNEL_AVX2)
  /* Each row of 16 is XORed with the one before, so that three shuffles add up to one look-up. */
  guint8 codes[48];
  guint highest_index;
#else
  guint8 codes[256];
#endif
  /* Multiplying by this, and dropping 16 bits, divides a byte by the size of a share. */
  guint16 reciprocal;
} Die;

INLINE Die
die_new (const guint8 *codes, guint n_codes)
{
  guint share = 256 / MAX (n_codes, 2);
  Die self = { .reciprocal = (65536 + share - 1) / share };

#if defined(SOW_KERNEL_AVX512)
  for (guint i = 0; i < n_codes; i++)
    self.codes[i] = codes[i];
#elif defined(SOW_KERNEL_AVX2)
  memcpy (self.codes, codes, n_codes);
  for (guint i = G_N_ELEMENTS (self.codes) - 1; i >= 16; i--)
    self.codes[i] ^= self.codes[i - 16];
  self.highest_index = 255 / share;
#else
  for (guint i = 0; i < share * n_codes; i++)
    self.codes[i] = codes[i / share];
#endif

  return self;
}

#if defined(SOW_KERNEL_AVX2)
INLINE Shorts
die_shuffle (const Die *self, Shorts index, gint16 first)
{
  __m256i row =
      _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const __m128i *) (self->codes + first)));

  return (Shorts) _mm256_shuffle_epi8 (row, (__m256i) (index - first));
}
#endif

/* The codes for the high or the low byte of each lane of @bits. */
INLINE Shorts
die_roll (const Die *self, UShorts bits, gboolean high)
{
  UShorts bytes = high ? bits >> 8 : bits & 0xff;

#if defined(SOW_KERNEL_AVX512)
  __m512i index = _mm512_mulhi_epu16 ((__m512i) bytes, _mm512_set1_epi16 (self->reciprocal));

  return (Shorts) _mm512_permutex2var_epi16 (_mm512_loadu_si512 (self->codes), index,
                                             _mm512_loadu_si512 (self->codes + 32));
#elif defined(SOW_KERNEL_AVX2)
  Shorts index =
      (Shorts) _mm256_mulhi_epu16 ((__m256i) bytes, _mm256_set1_epi16 (self->reciprocal));
  Shorts codes = die_shuffle (self, index, 0);

  if (G_UNLIKELY (self->highest_index >= 16))
    {
      codes ^= die_shuffle (self, index, 16);
      if (self->highest_index >= 32)
        codes ^= die_shuffle (self, index, 32);
    }

  return codes & 0xff;
#else
  const guint8 *codes = self->codes;

  return (Shorts){ codes[bytes[0]], codes[bytes[1]], codes[bytes[2]], codes[bytes[3]],
                   codes[bytes[4]], codes[bytes[5]], codes[bytes[6]], codes[bytes[7]] };
#endif
}

/* A bit for each lane that is set in @mask. */
INLINE guint32
shorts_to_bits (Shorts mask)
{
#if defined(SOW_KERNEL_AVX512)
  return _mm512_movepi16_mask ((__m512i) mask);
#elif defined(SOW_KERNEL_AVX2)
  return _mm_movemask_epi8 (_mm_packs_epi16 (_mm256_castsi256_si128 ((__m256i) mask),
                                             _mm256_extracti128_si256 ((__m256i) mask, 1)));
#else
  guint32 bits = 0;

  if ((((Words) mask)[0] | ((Words) mask)[1]) != 0)
    for (guint lane = 0; lane < N_SHORTS; lane++)
      bits |= mask[lane] & (1U << lane);

  return bits;
#endif
}

INLINE Shorts
shorts_splat (gint16 value)
{
  return (Shorts){ 0 } + value;
}

INLINE Shorts
shorts_min (Shorts a, Shorts b)
{
#if defined(SOW_KERNEL_AVX512)
  return (Shorts) _mm512_min_epi16 ((__m512i) a, (__m512i) b);
#elif defined(SOW_KERNEL_AVX2)
  return (Shorts) _mm256_min_epi16 ((__m256i) a, (__m256i) b);
#else
  return SELECT (a < b, a, b);
#endif
}

INLINE Shorts
shorts_max (Shorts a, Shorts b)
{
#if defined(SOW_KERNEL_AVX512)
  return (Shorts) _mm512_max_epi16 ((__m512i) a, (__m512i) b);
#elif defined(SOW_KERNEL_AVX2)
  return (Shorts) _mm256_max_epi16 ((__m256i) a, (__m256i) b);
#else
  /* Compilers make one instruction of this loop, which they do not of a SELECT(). */
  for (guint lane = 0; lane < N_SHORTS; lane++)
    a[lane] = MAX (a[lane], b[lane]);

  return a;
#endif
}

INLINE Doubles
doubles_min (Doubles a, Doubles b)
{
#if defined(SOW_KERNEL_AVX512)
  return _mm512_min_pd (a, b);
#elif defined(SOW_KERNEL_AVX2)
  return _mm256_min_pd (a, b);
#else
  return SELECT (a < b, a, b);
#endif
}
