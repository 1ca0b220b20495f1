/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-flight.h"
#include "artillery/sow-shell.h"

G_BEGIN_DECLS

/* Room for the weapon with most fragments, and for every tank's wreck. */
#define SOW_MAX_SHELLS (16 + SOW_MAX_PLAYERS)

/* By then the earth and the tanks are at rest too, which leaves time for the last explosion. */
#define SOW_MAX_SHOT_STEPS (17 * SOW_STEPS_PER_SECOND)

/* The steps between two points of a path. */
#define SOW_PATH_STRIDE 6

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
} SowToll;

/* All that follows from one press of fire, step by step, as a plain value. It uses no chance. The
 * rules run it to judge a move, the world to show one, and a gunner to weigh one. */
struct _SowShot
{
  /* It changes as the shot goes on. */
  SowPosition *position;
  guint seat;
  guint obstacles;
  int steps;

  /* The first is the one that was aimed. A shell keeps its place after it is gone. */
  SowShell shells[SOW_MAX_SHELLS];
  guint n_shells;
  SowToll tolls[SOW_MAX_PLAYERS];
  SowStretch loose;
  /* Until earth has moved, no tank can fall. */
  gboolean earth_moved;

  /* How the aimed shell first came down, and at which step: 0 until it has. */
  SowOutcome landing;
  int landing_step;
  /* Gets the aimed shell's places, if it is not NULL. */
  GArray *path;
};

/* Fires the current tank of @position. @path is NULL, or an empty array of SowPoint. */
void sow_shot_begin (SowShot *self,
                     SowPosition *position,
                     SowAim aim,
                     SowItem weapon,
                     GArray *path);

/* Takes a step, and returns whether anything still moves. */
gboolean sow_shot_step (SowShot *self);

/* Takes all the steps that are left. */
void sow_shot_finish (SowShot *self);

/* A hit if any tank took damage, and otherwise how the aimed shell came down. */
SowOutcome sow_shot_get_outcome (const SowShot *self);

/* For shells and for weapons' behaviours. */

/* Adds a flying fragment of @weapon, which has no tricks of its own. */
SowShell *sow_shot_add_shell (SowShot *self, SowItem weapon, SowBody body);

/* Ends @shell with its weapon's blast. */
void sow_shot_explode (SowShot *self, SowShell *shell);

/* Takes @damage from a tank's health, whatever its shield. */
void sow_shot_wound (SowShot *self, guint seat, int damage);

/* The same, after its shield has taken what it can. */
void sow_shot_strike (SowShot *self, guint seat, int damage);

/* Takes one step of whatever motion @shell is in. */
void sow_shell_step (SowShell *self, SowShot *shot);

void sow_shell_set_motion (SowShell *self, SowMotion motion);

/* Ends it, with a flash of @radius that does no harm. */
void sow_shell_end (SowShell *self, double radius);

G_END_DECLS
