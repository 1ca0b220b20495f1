/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/studies/sow-study.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* What the studies of Pig have in common. */

/* Adds the faces and the losing faces, if @variant has a die of one's own. */
void sow_pig_study_note_die (SowReportInputs *inputs, const SowPigVariant *variant);

/* New inputs for a report, which begin with the variant, the goal and the head start. */
SowReportInputs *sow_pig_study_new_inputs (const SowPigSettings *settings);

/* A new report, whose inputs are the game's settings and the pair's strategies. */
SowReport *sow_pig_study_new_pair_report (SowPigArena *arena, SowPair pair);

/* Refuses a score that cannot come up while a game is on. */
gboolean sow_pig_study_check_score (const SowPigSettings *settings, int score, GError **error);

/* Refuses an entry that cannot play in @arena, and names it. */
gboolean sow_pig_study_check_entry (SowPigArena *arena,
                                    SowEntries *entries,
                                    guint index,
                                    GError **error);

/* The mean of both seats' chances, or NAN if they are not known. */
double sow_pig_study_get_rate (SowPigExact exact);

/* Tells in the verdict's details how nearly perfect the equilibrium of three is. It fails if there
 * is none, or if it is cancelled. */
gboolean sow_pig_study_say_largest_gain (SowReport *report,
                                         SowPigArena *arena,
                                         GCancellable *cancellable,
                                         GError **error);

G_END_DECLS
