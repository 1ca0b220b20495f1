/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/rules/sow-event.h"

G_BEGIN_DECLS

/* What is worth telling of a match when it ends, beyond the scores. It is gathered from the events,
 * so that records need not hold it. */

typedef struct
{
  /* Opponents that its shots destroyed. */
  int kills;
  /* The health that it lost, and that its shots cost itself and its allies. */
  int damage_taken;
  int own_damage;
  /* The most that one of its shots did to opponents. */
  int best_damage;
  /* The distance to the furthest opponent that it hurt. */
  int longest_hit;
  /* Hits in a row: the most, and up to now. */
  int best_streak;
  int streak;
  /* The distance that it drove, and the health that it regained. */
  int driven;
  int healed;
  /* How many different weapons it fired, and which. */
  int weapons;
  gboolean fired[SOW_N_WEAPONS];
} SowSeatFigures;

/* The shot that did most, counting a destroyed tank as SOW_KILL_MERIT more damage. */
#define SOW_KILL_MERIT 25

typedef struct
{
  /* Its place among the record's events. */
  guint event;
  guint seat;
  SowItem weapon;
  /* It is 0 until a shot has hurt an opponent. */
  int damage;
  int distance;
  int kills;
} SowBestShot;

/* Begin with all zeros. */
typedef struct
{
  SowSeatFigures seats[SOW_MAX_TANKS];
  SowBestShot best_shot;
  guint n_events;
} SowFigures;

/* Takes in the next event of the match. */
void sow_figures_add (SowFigures *self, const SowEvent *event);

G_END_DECLS
