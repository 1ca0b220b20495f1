/* SPDX-License-Identifier: MIT */

#pragma once

#include <stddef.h>

#define MAX_VOICES 4

/* When a voice enters, how loud it is, and the seconds in which it dies to 1/e of that. */
typedef struct
{
  double start;
  double level;
  double decay;
} Envelope;

typedef enum
{
  TONE,
  NOISE,
  CHIME,
  REED,
} Timbre;

/* A note whose pitch, in hertz, slides from @from toward @to. It may sound @count times, @gap
 * seconds apart, and each time at @ratio times the pitch before. */
typedef struct
{
  Timbre timbre;
  Envelope envelope;
  double from;
  double to;
  int count;
  double gap;
  double ratio;
} Voice;

/* A sound that is no more than a few voices. @peak is in decibels below full scale. */
typedef struct
{
  const char *name;
  double seconds;
  double peak;
  Voice voices[MAX_VOICES];
} Score;

/* The sounds of Battle's weapons and defences. The last has no name. */
extern const Score battle_sounds[];
