/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/studies/sow-compare.h"
#include "lab/studies/sow-sweep.h"

G_BEGIN_DECLS

/* What the Lab page can be asked. */
typedef enum
{
  SOW_STUDY_TOURNAMENT,
  SOW_STUDY_MULTIPLAYER,
  SOW_STUDY_SOLO,
  SOW_STUDY_SWEEP,
  SOW_STUDY_POLICY,
  SOW_STUDY_RULE,
  SOW_STUDY_GUNNERS,
  /* The rest look closer at one pair of a tournament. */
  SOW_STUDY_CONVERGENCE,
  SOW_STUDY_GAME_LENGTHS,
  SOW_STUDY_TURN_SCORES,
  SOW_N_STUDIES
} SowStudy;

#define SOW_FIRST_PAIR_STUDY SOW_STUDY_CONVERGENCE

/* The parts of a question that a study reads. */
typedef enum
{
  SOW_NEEDS_PIG = 1 << 0,
  SOW_NEEDS_ENTRIES = 1 << 1,
  SOW_NEEDS_GUNNERS = 1 << 2,
  SOW_NEEDS_SIMULATION = 1 << 3,
  SOW_NEEDS_SWEEP = 1 << 4,
  SOW_NEEDS_STRATEGY = 1 << 5,
  SOW_NEEDS_RULE = 1 << 6,
  SOW_NEEDS_OPPONENT_SCORE = 1 << 7,
  SOW_NEEDS_TABLE = 1 << 8,
} SowNeeds;

/* The id is what is saved, and never changes. The title is translated. */
const char *sow_study_get_id (SowStudy study);
const char *sow_study_get_title (SowStudy study);
SowNeeds sow_study_get_needs (SowStudy study);

/* The strategies that a rule is rated against. */
#define SOW_N_BASELINES 2
const char *sow_get_baseline (guint index);

/* The page's choices at one moment, copied out so that another thread can work on them. */
typedef struct
{
  SowStudy study;
  SowPigArena *arena;
  SowWorldSettings world;
  SowEntries *entries;
  /* The name of the class that the entries are, or NULL. */
  char *title;
  guint pair[2];
  SowSimulation simulation;
  SowSweep sweep;
  char *strategy;
  char *against;
  int opponent_score;

  /* Answering SOW_STUDY_RULE fills in the exact win rate against each baseline. */
  double rates[SOW_N_BASELINES];
} SowQuestion;

/* The caller frees these. A question owns its arena, entries and strings. */
SowQuestion *sow_question_new (SowStudy study);
SowQuestion *sow_question_copy (const SowQuestion *self);
void sow_question_free (SowQuestion *self);

/* It blocks, and returns a new report. */
SowReport *sow_question_answer (SowQuestion *self, SowJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowQuestion, sow_question_free)

G_END_DECLS
