/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-tank.h"
#include "artillery/match/sow-world-settings.h"

G_BEGIN_DECLS

#define SOW_MAX_MONEY 999999
/* Where the counts of turns, shots and damage stop. */
#define SOW_MAX_COUNT 100000000

/* One more mine than this clears the oldest away. */
#define SOW_MAX_MINES 16
/* How many weapons a draft shares out. */
#define SOW_POOL_SIZE 20

/* The part of a round that a match is in, which decides what moves are allowed. */
typedef enum
{
  SOW_PHASE_PLAYING,
  /* The standings are up, until the current seat is ready: the first person's, if there is one. */
  SOW_PHASE_ROUND_OVER,
  /* Each seat in turn buys and sells until it is ready. It comes before every round. */
  SOW_PHASE_SHOP,
  SOW_PHASE_OVER,
  /* The two seats pick weapons by turns until the pool is empty. It comes before every round. */
  SOW_PHASE_DRAFT,
} SowPhase;

/* A mine that lies on the ground at @x, and the seat that laid it. */
typedef struct
{
  double x;
  guint seat;
} SowMine;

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
  SowMine mines[SOW_MAX_MINES];
  guint n_mines;
  /* 1 for each weapon that can still be picked in a draft. */
  int pool[SOW_N_ITEMS];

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

/* What its landscape changes. The result is static. */
static inline const SowLandscapeInfo *
sow_position_get_landscape (const SowPosition *self)
{
  return sow_landscape_get_info (self->settings.landscape);
}

/* The gravity that was chosen, as the landscape changes it. */
static inline int
sow_position_get_gravity (const SowPosition *self)
{
  int gravity = self->settings.gravity * sow_position_get_landscape (self)->gravity / 100;

  return MAX (gravity, SOW_MIN_GRAVITY);
}

/* The acceleration of all that flies. */
static inline SowPoint
sow_position_get_pull (const SowPosition *self)
{
  return (SowPoint){ self->wind, sow_position_get_gravity (self) };
}

/* A bit for each seat whose tank stands, and for each of those that is against @seat. */
guint sow_position_get_survivors (const SowPosition *self);
guint sow_position_get_opponents (const SowPosition *self, guint seat);

/* The seat whose turn follows that of @seat, which is @seat again if no other tank takes turns. */
guint sow_position_get_next_seat (const SowPosition *self, guint seat);

/* The seat that follows the current one in the shop, where teams do not alternate. */
guint sow_position_get_next_shopper (const SowPosition *self);

gboolean sow_position_is_pool_empty (const SowPosition *self);

/* The functions from here to sow_position_plan_drive() are in sow-footing.c. */

/* The y of the surface of the sea or the lava, or INFINITY if there is none. */
double sow_position_get_flood_level (const SowPosition *self);

/* Whether a tank with its base at @y is more than half under that surface. */
gboolean sow_position_is_sunk (const SowPosition *self, double y);

/* Where the base of a tank at @x comes to rest on top of the ground. */
SowPoint sow_position_get_footing (const SowPosition *self, double x);

/* dy/dx along the tracks of the tank at @seat, which is 0 while it is buried or in the air. */
double sow_position_get_lean (const SowPosition *self, guint seat);

/* Whether the tank at @seat is so deep in earth that it cannot drive. */
gboolean sow_position_is_buried (const SowPosition *self, guint seat);

/* Puts the tank at @seat down on the ground at @x, where it flattens what sticks up under it. */
void sow_position_set_down (SowPosition *self, guint seat, double x);

/* Whether the sides and the other tanks leave room for the tank at @seat to stand at @x. */
gboolean sow_position_has_room (const SowPosition *self, guint seat, double x);

/* The whole x nearest to @x at which they do. */
double sow_position_find_room (const SowPosition *self, guint seat, double x);

/* The x at which the current tank lands if it tries to jump @distance. */
double sow_position_plan_jump (const SowPosition *self, int distance);

/* The x at which the current tank stops if it tries to drive @distance. */
double sow_position_plan_drive (const SowPosition *self, int distance);

/* Whether the tank at @seat keeps its last point of health, as it has not had two turns yet. */
gboolean sow_position_is_protected (const SowPosition *self, guint seat);

/* Where mine number @index lies. */
SowPoint sow_position_get_mine_place (const SowPosition *self, guint index);

void sow_position_remove_mine (SowPosition *self, guint index);

/* The number of a mine that the tank at @seat sets off if it ends its turn where it is, or -1. */
int sow_position_find_mine (const SowPosition *self, guint seat);

/* The standing opponent of @seat that is nearest to @x, or -1. */
int sow_position_find_opponent (const SowPosition *self, guint seat, double x);

/* Whether the round goes on: a tank that takes turns has an opponent, and a weapon to fire. */
gboolean sow_position_is_contested (const SowPosition *self);

/* The seats of the one team that is left in the round, or has most points in a draft. None while it
 * goes on, or after a draw. */
guint sow_position_get_round_winners (const SowPosition *self);

/* The seats of the team with most rounds won, or with most damage among several such. None if
 * that too is level, or if nobody has won a round. */
guint sow_position_get_leaders (const SowPosition *self);

/* Whether the round that has just ended is the last of the match. */
gboolean sow_position_is_decided (const SowPosition *self);

/* Fills @seats with every seat, the best first. */
void sow_position_rank (const SowPosition *self, guint seats[SOW_MAX_TANKS]);

/* Refuses a position that play cannot reach, such as one with a tank inside the ground. */
gboolean sow_position_check (const SowPosition *self, GError **error);

G_END_DECLS
