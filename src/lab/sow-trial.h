/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-arena.h"

G_BEGIN_DECLS

/* How much to simulate, and with which dice. */
typedef struct
{
  /* For each pair, up to SOW_MAX_GAMES. For Pig, 0 asks for the exact figures alone. */
  guint64 games;
  guint64 seed;
} SowTrial;

G_END_DECLS
