/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The largest seed that people may give: it fits the signed integers of SQLite and of records. */
#define SOW_MAX_SEED G_MAXINT64

/* Blackman and Vigna's xoshiro256++. Unlike GRand it is a plain value, and no environment
 * variable changes its sequence. */
typedef struct
{
  guint64 state[4];
} SowRandom;

/* A seed below this is short enough to type, and can be found from a dozen rolls. */
#define SOW_SHORT_SEED_LIMIT 1000000000

/* A fresh short seed. */
guint64 sow_seed_choose (void);

/* A fresh seed of 63 bits, which nobody can work out from the dice that they have seen. */
guint64 sow_seed_choose_secret (void);

/* 64 bits from the system that are fit to be a secret. */
guint64 sow_random_draw_secret (void);

/* The seed of independent stream number @stream. Work that is split up takes a stream for each
 * piece, so that its result does not depend on who runs which piece, or when. */
guint64 sow_seed_derive (guint64 seed, guint64 stream);

void sow_random_init (SowRandom *self, guint64 seed);
guint64 sow_random_next (SowRandom *self);

/* A whole number from 0 to @limit - 1, without bias. */
guint32 sow_random_below (SowRandom *self, guint32 limit);

/* A real number from @low up to, but not including, @high. */
double sow_random_between (SowRandom *self, double low, double high);

G_END_DECLS
