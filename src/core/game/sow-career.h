/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"

G_BEGIN_DECLS

/* What one measure came to for one seat in one game. */
typedef struct
{
  const SowMeasure *measure;
  /* When the game was last played, in seconds since 1970. */
  gint64 played;
  /* Doubles, and at least one. */
  GArray *values;
} SowTotal;

/* How a person has done in the finished games of one kind: in all, or against one opponent. */
typedef struct
{
  const SowGameInfo *game;
  /* NULL for all games. */
  char *opponent;
  guint games;
  guint wins;
  /* The games that the opponent won. With more than two players someone else may have. */
  guint losses;
} SowCareerStanding;

/* A saved player's games, added up. The store fills it in, and the Lab makes a report of it. */
typedef struct
{
  /* SowCareerStanding, in any order. */
  GArray *standings;
  /* SowTotal, the oldest first. */
  GArray *totals;
} SowCareer;

SowCareer *sow_career_new (void);
void sow_career_free (SowCareer *self);

/* A new array of SowTotal that frees their values. */
GArray *sow_totals_new (void);

/* Takes each of @game's measures for @seat, and appends those that apply to @totals. It can take
 * seconds. If @cancellable is cancelled meanwhile, some may be missing. */
void sow_totals_take (GArray *totals,
                      SowGame *game,
                      guint seat,
                      gint64 played,
                      GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowCareer, sow_career_free)

G_END_DECLS
