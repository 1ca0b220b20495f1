/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-item.h"
#include "artillery/physics/sow-ballistics.h"

G_BEGIN_DECLS

/* What a shell is doing. Those before SOW_MOTION_SMOULDERING count as being in the air. */
typedef enum
{
  SOW_MOTION_FLYING,
  SOW_MOTION_ROLLING,
  SOW_MOTION_BURROWING,
  /* It cuts a level passage through a hill. */
  SOW_MOTION_BORING,
  /* The head of a beam, which reaches back to the shell's origin. */
  SOW_MOTION_BEAMING,
  /* A plane that drops bombs, and a cloud that drops hail. */
  SOW_MOTION_CRUISING,
  SOW_MOTION_HOVERING,
  /* A flame that runs along the ground. */
  SOW_MOTION_BURNING,
  /* The ammunition inside a new wreck, or a mine, about to blow up. */
  SOW_MOTION_SMOULDERING,
  SOW_MOTION_GONE,
} SowMotion;

/* The explosion that a shell ends in. */
typedef struct
{
  SowPoint place;
  double radius;
  /* Its row tells whether earth is dug or piled. A wreck blows up as a plain shell. */
  SowItem weapon;
  /* It reached a tank. */
  gboolean hit;
} SowBlast;

/* Anything that a shot has set moving. The shot moves it, and its sprite and the sprite's picture
 * read this same struct. It is a GRcBox, so that they can outlast the shot. */
typedef struct
{
  SowItem weapon;
  SowMotion motion;
  SowBody body;
  /* Where it began, and 1 or -1 as it set off toward the right or the left. */
  SowPoint origin;
  int way;
  /* The seat that its damage counts for. */
  guint seat;
  /* The percentage of its damage that it has lost on the way. */
  int weakened;
  /* It came of another shell: a bomblet, a flame, a bomb from the sky. */
  gboolean fragment;
  /* How many more times its weapon's behaviour applies. */
  int behaviours_left;
  /* Steps since its motion began. */
  int steps;
  /* The seat of the tank that it ran into, or -1. */
  int struck;
  /* Once it is gone: how it went. The radius is 0 if it went quietly. */
  SowBlast blast;
} SowShell;

/* A flying shell of @weapon, to be released with g_rc_box_release(). */
SowShell *sow_shell_new (SowItem weapon, SowBody body);

/* Changes what it is doing, and counts its steps from 0 again. */
void sow_shell_set_motion (SowShell *self, SowMotion motion);

/* Ends it, with a flash of @radius that does no harm. */
void sow_shell_end (SowShell *self, double radius);

G_END_DECLS
