/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

#define SOW_MAX_AWARDS 4

/* Something that one player did more of than anyone else. The texts are translated and static. */
typedef struct
{
  const char *title;
  /* What @figure is a figure of. */
  const char *caption;
  int figure;
  guint seat;
} SowAward;

/* Fills @awards from the figures of the match in @world, and returns how many there are. They go
 * to as many different players as have earned one. */
guint sow_awards_choose (SowWorld *world, SowAward awards[SOW_MAX_AWARDS]);

G_END_DECLS
