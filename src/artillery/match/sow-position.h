/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-tank.h"
#include "artillery/match/sow-world-settings.h"

G_BEGIN_DECLS

#define SOW_MAX_MONEY 999999
/* Where the counts of turns, shots and damage stop. */
#define SOW_MAX_COUNT 100000000

/* The part of a round that a match is in, which decides what moves are allowed. */
typedef enum
{
  SOW_PHASE_PLAYING,
  /* The standings are up, until the current seat is ready: the first person's, if there is one. */
  SOW_PHASE_ROUND_OVER,
  /* Each seat in turn buys and sells until it is ready. It comes before every round. */
  SOW_PHASE_SHOP,
  SOW_PHASE_OVER,
} SowPhase;

/* A match between two moves. It is a plain value, so that the rules and the gunners can try a move
 * out on a copy. */
typedef struct
{
  SowWorldSettings settings;
  guint n_tanks;
  guint first_seat;
  /* The seat that leaves the standings for everyone: the first person's, or else seat 0. */
  guint host;

  SowTerrain terrain;
  SowTank tanks[SOW_MAX_TANKS];
  /* The acceleration toward the right, from -SOW_MAX_WIND to SOW_MAX_WIND. */
  int wind;

  SowPhase phase;
  guint seat;
  /* Counted from 1. In the shop it is the round to come. */
  int round;
  /* Shots fired in the match. */
  int turns;
  /* A lap is one turn for every tank. These count the laps of this round, and those since an
   * opponent was last hurt. */
  int laps;
  int quiet_laps;
  /* Every tank loses a fifth of its full health after each lap. */
  gboolean sudden_death;
  /* The current tank has driven in this turn. */
  gboolean driven;
} SowPosition;

/* The rules of its mode. The result is static. */
static inline const SowModeRules *
sow_position_get_rules (const SowPosition *self)
{
  return sow_mode_get_rules (self->settings.mode);
}

/* The acceleration of all that flies. */
static inline SowPoint
sow_position_get_pull (const SowPosition *self)
{
  return (SowPoint){ self->wind, self->settings.gravity };
}

/* A bit for each seat whose tank stands, and for each of those that is against @seat. */
guint sow_position_get_survivors (const SowPosition *self);
guint sow_position_get_opponents (const SowPosition *self, guint seat);

/* The first seat after @seat whose tank stands, or @seat if there is no other. */
guint sow_position_get_next_seat (const SowPosition *self, guint seat);

/* The x at which the current tank stops if it tries to drive @distance. */
double sow_position_plan_drive (const SowPosition *self, int distance);

/* The standing opponent of @seat that is nearest to @x, or -1. */
int sow_position_find_opponent (const SowPosition *self, guint seat, double x);

/* Whether tanks that are against each other still stand. */
gboolean sow_position_is_contested (const SowPosition *self);

/* The seats of the one team that is left in the round. None while it goes on, or after a draw. */
guint sow_position_get_round_winners (const SowPosition *self);

/* The seats of the team with most rounds won, or with most damage among several such. None if
 * that too is level, or if nobody has won a round. */
guint sow_position_get_leaders (const SowPosition *self);

/* Fills @seats with every seat, the best first. */
void sow_position_rank (const SowPosition *self, guint seats[SOW_MAX_TANKS]);

/* Refuses a position that play cannot reach, such as one with a tank inside the ground. */
gboolean sow_position_check (const SowPosition *self, GError **error);

G_END_DECLS
