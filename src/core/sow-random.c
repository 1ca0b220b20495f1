/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-random.h"

#include <errno.h>
#include <unistd.h>

#define GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* The finaliser of SplitMix64. */
static guint64
scramble (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return bits ^ (bits >> 31);
}

static guint64
rotate_left (guint64 bits, int places)
{
  return (bits << places) | (bits >> (64 - places));
}

guint64
sow_seed_choose (void)
{
  return g_random_int_range (1, SOW_SHORT_SEED_LIMIT);
}

guint64
sow_seed_choose_secret (void)
{
  return sow_random_draw_secret () & SOW_MAX_SEED;
}

guint64
sow_random_draw_secret (void)
{
  guint64 bits;

  if (getentropy (&bits, sizeof bits) != 0)
    g_error ("The system has no random numbers to give: %s", g_strerror (errno));

  return bits;
}

guint64
sow_seed_derive (guint64 seed, guint64 stream)
{
  return scramble (scramble (seed + GOLDEN_GAMMA) + (stream + 1) * GOLDEN_GAMMA);
}

void
sow_random_init (SowRandom *self, guint64 seed)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->state); i++)
    self->state[i] = scramble (seed + (i + 1) * GOLDEN_GAMMA);
}

guint64
sow_random_next (SowRandom *self)
{
  guint64 *s = self->state;
  guint64 result = rotate_left (s[0] + s[3], 23) + s[0];
  guint64 shifted = s[1] << 17;

  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate_left (s[3], 45);

  return result;
}

guint32
sow_random_below (SowRandom *self, guint32 limit)
{
  guint64 product;

  g_return_val_if_fail (limit > 0, 0);

  /* Lemire's method: the few products that would favour some results are drawn again. */
  do
    product = (sow_random_next (self) >> 32) * limit;
  while ((guint32) product < -limit % limit);

  return product >> 32;
}

double
sow_random_between (SowRandom *self, double low, double high)
{
  return low + (high - low) * ((sow_random_next (self) >> 11) * 0x1p-53);
}
