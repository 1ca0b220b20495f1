/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-flight.h"
#include "artillery/weapons/sow-shell.h"

G_BEGIN_DECLS

/* What a shot is doing to one tank. */
typedef struct
{
  /* So far: the health that it lost, and the damage that its shield took. */
  int lost;
  int absorbed;
  /* Of the fall that it is in. */
  double speed;
  double fallen;
  gboolean parachute;
} SowTankDamage;

/* All that follows from one press of fire: its shells, the earth that they loosen and the damage
 * that they do. It uses no chance, so the rules can run it to judge a move, the world again to show
 * the move, and a gunner to weigh one. sow-firing.h starts and runs it. */
typedef struct
{
  /* It changes as the shot goes on. */
  SowPosition *position;
  guint seat;
  /* A bit for each tank that stops a shell. */
  guint obstacles;
  int steps;

  /* The SowShells, also those that are gone. The first is the one that was aimed. */
  GPtrArray *shells;
  SowTankDamage damage[SOW_MAX_TANKS];
  SowTerrainRange loose;
  /* Until earth has moved, no tank can fall. */
  gboolean earth_moved;

  /* How the aimed shell first came down, and at which step: 0 until it has. */
  SowOutcome landing;
  int landing_step;
  /* Gets the aimed shell's places, if it is not NULL. */
  GArray *path;
} SowShot;

/* Frees what it holds. A zeroed shot holds nothing. */
void sow_shot_clear (SowShot *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowShot, sow_shot_clear)

/* The shot owns the result. */
static inline SowShell *
sow_shot_get_shell (const SowShot *self, guint index)
{
  return g_ptr_array_index (self->shells, index);
}

/* A hit if any tank took damage, and otherwise how the aimed shell came down. */
SowOutcome sow_shot_get_outcome (const SowShot *self);

/* For shells and for weapons' behaviours. */

/* Adds a flying fragment of @weapon, which only explodes. The shot owns the result. */
SowShell *sow_shot_add_shell (SowShot *self, SowItem weapon, SowBody body);

/* Ends @shell with its weapon's blast. */
void sow_shot_explode (SowShot *self, SowShell *shell);

/* Takes @damage from a tank's health, whatever its shield. */
void sow_shot_wound (SowShot *self, guint seat, int damage);

/* The same, after its shield has taken what it can. */
void sow_shot_strike (SowShot *self, guint seat, int damage);

G_END_DECLS
