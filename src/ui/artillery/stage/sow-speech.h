/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a tank may have something to say about. */
typedef enum
{
  SOW_OCCASION_FIRING,
  SOW_OCCASION_MISSED,
  SOW_OCCASION_HURT,
  SOW_OCCASION_HURT_ITSELF,
  SOW_OCCASION_BLOCKED,
  SOW_OCCASION_MENDED,
  SOW_OCCASION_SUNK,
  SOW_OCCASION_OUT,
  SOW_OCCASION_WON,
} SowOccasion;

/* A short translated line, or NULL if the tank keeps quiet this time. The same @seed gives the same
 * answer, so that a replay says what the game said. The result is static. */
const char *sow_speech_choose (SowOccasion occasion, guint64 seed);

G_END_DECLS
