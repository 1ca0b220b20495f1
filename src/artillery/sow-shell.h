/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-ballistics.h"
#include "artillery/sow-item.h"

G_BEGIN_DECLS

typedef enum
{
  SOW_MOTION_FLYING,
  SOW_MOTION_ROLLING,
  SOW_MOTION_BURROWING,
  /* A flame that runs along the ground. */
  SOW_MOTION_BURNING,
  /* The ammunition inside a new wreck, about to blow up. */
  SOW_MOTION_SMOULDERING,
  SOW_MOTION_GONE,
} SowMotion;

typedef struct
{
  SowPoint place;
  double radius;
  /* Its row tells whether earth is dug or piled. A wreck blows up as a plain shell. */
  SowItem weapon;
  /* It reached a tank. */
  gboolean hit;
} SowBlast;

/* Anything that a shot has set moving. */
struct _SowShell
{
  SowItem weapon;
  SowMotion motion;
  SowBody body;
  /* It came of another shell: a bomblet, a flame, a bomb from the sky. */
  gboolean fragment;
  /* How many more times its weapon's behaviour applies. */
  int tricks;
  /* Steps since its motion began. */
  int steps;
  /* The seat of the tank that it ran into, or -1. */
  int struck;
  /* Once it is gone: how it went. The radius is 0 if it went quietly. */
  SowBlast blast;
};

G_END_DECLS
