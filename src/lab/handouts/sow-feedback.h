/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/handouts/sow-improvement.h"
#include "lab/handouts/sow-weakness.h"
#include "lab/tournament/sow-tournament.h"

G_BEGIN_DECLS

/* What a strategy's author can learn about it, whoever else has entered. */
typedef struct
{
  /* The exact win rate against optimal play, or NAN. */
  double against_optimal;
  SowWeakness weakness;
  SowImprovement improvement;
} SowAppraisal;

/* Fills a zeroed @self, which the caller clears even after a failure. It blocks. */
gboolean sow_appraisal_make (SowAppraisal *self,
                             SowPigArena *arena,
                             const char *strategy,
                             GCancellable *cancellable,
                             GError **error);
void sow_appraisal_clear (SowAppraisal *self);

/* Whether its mistakes cost enough to be worth telling of. */
gboolean sow_appraisal_has_weakness (const SowAppraisal *self);

/* The things that a pupil is told, in the order in which they are told. */
typedef enum
{
  SOW_NOTE_RULE,
  SOW_NOTE_PLACE,
  SOW_NOTE_BEATEN,
  SOW_NOTE_OPTIMAL,
  SOW_NOTE_WEAKNESS,
  SOW_NOTE_CHANGE,
  SOW_N_NOTES
} SowNote;

/* Translated. */
const char *sow_note_get_heading (SowNote note);

/* One pupil's feedback. All its text is plain, never markup. */
typedef struct
{
  char *name;
  char *strategy;
  /* From 1 and shared by equals, or 0 if nothing is known; and the win rate that it goes by. */
  guint place;
  double rate;
  guint n_beaten;
  /* Not owned: pupils with the same strategy share one. */
  const SowAppraisal *appraisal;
  /* In a child's words, with a sentence or two on each line. */
  char *notes[SOW_N_NOTES];
} SowFeedback;

/* The feedback for one @standing of a @tournament that has been played. The caller clears it. */
SowFeedback sow_feedback_write (const SowTournament *tournament,
                                const SowStanding *standing,
                                const SowAppraisal *appraisal);
void sow_feedback_clear (SowFeedback *self);

/* A kind of mistake for the teacher, such as "Stops too soon when behind". The caller frees it. */
char *sow_weakness_summarize (const SowWeakness *self);

G_END_DECLS
