/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/physics/sow-ballistics.h"

G_BEGIN_DECLS

/* Bits that are thrown from one place: earth, sparks, smoke, confetti, a wheel. Lengths are
 * magnified as figures are. */
typedef struct
{
  /* A square image in a player's @paint. Without one the bits are dots of the colour @rgb, or of
   * every player's colour if that is 0. */
  const char *image;
  int paint;
  guint32 rgb;
  int count;
  double size;
  /* A bit ends @growth times larger than it began, and turns at up to @spin radians a second. */
  double growth;
  double spin;

  /* They leave at between half of @speed and all of it, within @spread degrees of straight up. */
  double speed;
  double spread;
  /* An acceleration, to which @windage times the wind is to be added, and how fast the air brakes
   * them. */
  SowPoint pull;
  double windage;
  double drag;

  double delay;
  double seconds;
} SowBurst;

typedef enum
{
  SOW_BURST_SPARKS,
  SOW_BURST_STARS,
  SOW_BURST_EARTH,
  SOW_BURST_SMOKE,
  SOW_BURST_SPLASH,
  SOW_BURST_GUST,
  SOW_BURST_WHEELS,
  SOW_BURST_HELMET,
  SOW_BURST_PIG,
  SOW_BURST_HEALTH,
  SOW_BURST_PORTAL,
  SOW_BURST_ICON,
  SOW_BURST_FIREWORK,
  SOW_BURST_CONFETTI,
} SowBurstKind;

/* The usual burst of a @kind, for the caller to vary. */
SowBurst sow_burst_for (SowBurstKind kind);

G_END_DECLS
