/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-item.h"
#include "artillery/physics/sow-ballistics.h"

G_BEGIN_DECLS

#define SOW_FULL_HEALTH 100
#define SOW_FULL_SHIELD 30

/* The health that a repair kit gives back, and how far a jump goes at most. */
#define SOW_REPAIR_HEALTH 30
#define SOW_JUMP_RANGE 300

/* What a gunner remembers of this round, all of which a person could have seen. */
typedef struct
{
  /* The turns that it has had. */
  int shots;
  /* Of its last shot or tracer: the wind, and how far to the right of the tank it came down. */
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
  /* The money that the latest round has paid. */
  int earned;
} SowScore;

/* One player's tank, with all that the player has and has scored. */
typedef struct
{
  /* The middle of its underside. */
  SowPoint base;
  /* The side of its square, and the length of its muzzle. */
  int size;
  /* 1 for right and -1 for left, all through a round. */
  int facing;
  SowAim aim;
  SowItem weapon;
  /* At 0 it is a wreck, which shells pass through. */
  int health;
  int full_health;
  /* The damage that a raised shield can still take. It drops when the tank's turn comes again. */
  int shield;
  /* It will throw back the next shell that flies into it. */
  gboolean deflector;
  /* The distance that it can still drive. */
  int fuel;
  int stock[SOW_N_ITEMS];
  /* In a draft there are no plain shells, and damage scores @points in place of taking health. */
  gboolean drafted;
  int points;
  /* A target, which never has a turn. */
  gboolean passive;
  /* A bit for each seat of its team, its own included. */
  guint allies;
  SowScore score;
  SowMemory memory;
} SowTank;

/* Whether it has one to use. Outside a draft it always has a plain shell. */
gboolean sow_tank_has (const SowTank *self, SowItem item);

/* The first weapon that it has, or the plain shell if it has none. */
SowItem sow_tank_get_first_weapon (const SowTank *self);

/* Whether it stands, and takes turns. */
gboolean sow_tank_is_active (const SowTank *self);

SowPoint sow_tank_get_centre (const SowTank *self);

/* The point that its muzzle turns about. */
SowPoint sow_tank_get_pivot (const SowTank *self);

/* A shell as it leaves the muzzle's tip, if the tank fires with @aim. */
SowBody sow_tank_launch (const SowTank *self, SowAim aim);

/* Whether a shell that moves straight from @from to @to touches the tank, and if so at which
 * @fraction of the way. */
gboolean sow_tank_sweep (const SowTank *self, SowPoint from, SowPoint to, double *fraction);

/* How far @point is from the tank's square, which is 0 inside it. */
double sow_tank_get_distance (const SowTank *self, SowPoint point);

G_END_DECLS
