/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-state.h"

G_BEGIN_DECLS

/* The chance to win from every position of a two-player game with best play, for one variant and
 * goal. It never changes, so threads may share it. */
typedef struct _SowPigSolution SowPigSolution;

/* The mover's chance to win after each move. */
typedef struct
{
  double roll;
  /* 0 unless @can_hold, which is unset at a turn total of 0. */
  double hold;
  gboolean can_hold;
  /* Holding is strictly better. */
  gboolean should_hold;
} SowPigOdds;

SowPigSolution *sow_pig_solution_ref (SowPigSolution *self);
void sow_pig_solution_unref (SowPigSolution *self);

/* Whether it is the solution for the variant and goal of @settings. */
gboolean sow_pig_solution_fits (const SowPigSolution *self, const SowPigSettings *settings);

/* Both scores must be below the goal; the turn total may be any that is not negative. */
SowPigOdds sow_pig_solution_get_odds (const SowPigSolution *self, SowPigPosition position);

/* Reads many positions' odds from a solution, on one thread. Finding one position's means working
 * out its whole turn, so the cursor keeps the last turn, and further positions in it cost nothing.
 */
typedef struct _SowPigCursor SowPigCursor;

/* @solution must outlive it. */
SowPigCursor *sow_pig_cursor_new (const SowPigSolution *solution);
void sow_pig_cursor_free (SowPigCursor *self);

/* Like sow_pig_solution_get_odds(). */
SowPigOdds sow_pig_cursor_get_odds (SowPigCursor *self, SowPigPosition position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigCursor, sow_pig_cursor_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigSolution, sow_pig_solution_unref)

G_END_DECLS
