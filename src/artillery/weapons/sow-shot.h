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
  /* The health that it gained, and the damage that it was spared for not having had two turns. */
  int healed;
  int spared;
  /* Its deflector threw a shell back; it sank into the flood; it was teleported away @from there.
   */
  gboolean deflected;
  gboolean sunk;
  gboolean teleported;
  SowPoint from;
  /* How much further it is to slide toward the right. */
  int push;
  /* It has moved or fired, and has yet to face the flood and the mines where it stands. */
  gboolean exposed;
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
  /* What each seat has done to its opponents. Another seat than the shooter's may have laid a mine.
   */
  int dealt[SOW_MAX_TANKS];
  /* The seat that damage counts for at this moment. */
  guint culprit;
  SowTerrainRange loose;
  /* The ground under the loose earth, or NULL if all of it can slide. */
  SowTerrain *firm;
  /* Until earth has moved or a tank is shoved, no tank can fall. */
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

/* Ends @shell with its weapon's blast. It is in sow-blast.c. */
void sow_shot_explode (SowShot *self, SowShell *shell);

/* Whether @shell knocks shields and deflectors out. */
gboolean sow_shot_smashes (const SowShot *self, const SowShell *shell);

/* Takes mine number @index off the field, and lights its fuse. */
void sow_shot_trip_mine (SowShot *self, guint index);

/* Takes @damage from a tank's health, whatever its shield. */
void sow_shot_wound (SowShot *self, guint seat, int damage);

/* The same, after its shield has taken what it can. */
void sow_shot_strike (SowShot *self, guint seat, int damage);

G_END_DECLS
