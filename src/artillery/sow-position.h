/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-item.h"
#include "artillery/sow-world-settings.h"

G_BEGIN_DECLS

#define SOW_FULL_HEALTH 100
#define SOW_FULL_FUEL 120
#define SOW_FULL_SHIELD 30
#define SOW_MAX_MONEY 999999
/* Where the counts of turns, shots and damage stop. */
#define SOW_MAX_COUNT 100000000

typedef enum
{
  SOW_PHASE_PLAYING,
  /* The standings are up, until the current seat is ready: the first person's, if there is one. */
  SOW_PHASE_ROUND_OVER,
  /* Each seat in turn buys and sells until it is ready. It comes before every round. */
  SOW_PHASE_SHOP,
  SOW_PHASE_OVER,
} SowPhase;

/* What a gunner remembers of this round, all of which a person could have seen. */
typedef struct
{
  int shots;
  /* Of the last one: the wind, and how far to the right of the tank it came down. */
  int wind;
  double reach;
} SowMemory;

/* A player's totals over the match. @damage and @hits count what opponents took. */
typedef struct
{
  int rounds_won;
  int damage;
  int shots;
  int hits;
  int money;
} SowScore;

typedef struct
{
  /* The middle of its underside. */
  SowPoint base;
  /* 1 for right and -1 for left, all through a round. */
  int facing;
  SowAim aim;
  SowItem weapon;
  /* At 0 it is a wreck, which shells pass through. */
  int health;
  int full_health;
  /* The damage that a raised shield can still take. It drops when the tank's turn comes again. */
  int shield;
  /* The distance that it can still drive. */
  int fuel;
  int stock[SOW_N_ITEMS];
  /* A bit for each seat of its team, its own included. */
  guint allies;
  SowScore score;
  SowMemory memory;
} SowTank;

/* A match between two moves, as a plain value. */
typedef struct
{
  SowWorldSettings settings;
  guint n_tanks;
  guint first_seat;
  /* Who calls for the next round. */
  guint host;

  SowTerrain terrain;
  SowTank tanks[SOW_MAX_PLAYERS];
  /* The acceleration toward the right, from -SOW_MAX_WIND to SOW_MAX_WIND. */
  int wind;

  SowPhase phase;
  guint seat;
  /* Counted from 1. In the shop it is the round to come. */
  int round;
  /* Shots fired in the match. */
  int turns;
  /* How often every tank has had its turn in this round, and since an opponent was last hurt. */
  int laps;
  int quiet_laps;
  /* Every tank loses a fifth of its full health after each lap. */
  gboolean sudden_death;
  /* The current tank has driven in this turn. */
  gboolean driven;
} SowPosition;

/* The opening of a match, exactly as a SowWorld with this @seed has it: also the picture for a
 * setup dialog, and a field for a single shot. @settings and @players have been checked. NULL
 * @players stands for two people. */
void sow_position_deal (SowPosition *self,
                        const SowWorldSettings *settings,
                        GListModel *players,
                        guint first_seat,
                        guint64 seed);

/* The acceleration of all that flies. */
static inline SowPoint
sow_position_get_pull (const SowPosition *self)
{
  return (SowPoint){ self->wind, self->settings.gravity };
}

/* Whether @tank has one to use. It always has a plain shell. */
gboolean sow_tank_has (const SowTank *tank, SowItem item);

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
void sow_position_rank (const SowPosition *self, guint seats[SOW_MAX_PLAYERS]);

/* Refuses a position that play cannot reach, such as one with a tank inside the ground. */
gboolean sow_position_check (const SowPosition *self, GError **error);

G_END_DECLS
