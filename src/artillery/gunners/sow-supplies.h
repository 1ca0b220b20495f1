/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"

G_BEGIN_DECLS

/* How gunners shop, pick and defend themselves. All of it is for the current seat. */

#define SOW_MAX_WISHES 12

/* A gunner's ways with what a tank carries. All zeros buy and pick by chance, and never defend. */
typedef struct
{
  /* It defends itself when it is under fire with no more than this percentage of its health. */
  int caution;
  /* What it buys, best first. */
  SowItem wishes[SOW_MAX_WISHES + 1];
} SowHabits;

/* The next move in the shop. */
SowMove sow_supplies_shop (const SowHabits *habits, const SowPosition *position, SowRandom *random);

/* The next move in a draft. */
SowMove sow_supplies_pick (const SowHabits *habits, const SowPosition *position, SowRandom *random);

/* Finds a legal @move that gets the tank out of a trap or guards it, if one is called for. */
gboolean sow_supplies_defend (const SowHabits *habits, const SowPosition *position, SowMove *move);

G_END_DECLS
