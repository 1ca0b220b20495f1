/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/question/sow-question.h"

#include <glib/gi18n.h>

#include "lab/studies/sow-odds.h"
#include "lab/studies/sow-pair-studies.h"
#include "lab/studies/sow-policy-map.h"
#include "lab/studies/sow-solo.h"

#define NEEDS_OF_TOURNAMENT (SOW_NEEDS_PIG | SOW_NEEDS_ENTRIES | SOW_NEEDS_SIMULATION)

static const struct
{
  const char *id;
  const char *title;
  SowNeeds needs;
} studies[SOW_N_STUDIES] = {
  [SOW_STUDY_TOURNAMENT] = { "tournament", N_ ("Tournament"), NEEDS_OF_TOURNAMENT },
  /* Translators: three to eight strategies that all play in the same game of Pig. */
  [SOW_STUDY_MULTIPLAYER] = { "table", N_ ("One Table"),
                              SOW_NEEDS_PIG | SOW_NEEDS_TABLE | SOW_NEEDS_SIMULATION },
  /* Translators: how many turns a strategy needs when it plays without an opponent. */
  [SOW_STUDY_SOLO] = { "solo", N_ ("Alone"), NEEDS_OF_TOURNAMENT },
  /* Translators: trying each value of a strategy's number in turn. */
  [SOW_STUDY_SWEEP] = { "sweep", N_ ("Best Number"),
                        SOW_NEEDS_PIG | SOW_NEEDS_SWEEP | SOW_NEEDS_SIMULATION },
  /* Translators: a picture of where a strategy rolls and where it holds. */
  [SOW_STUDY_POLICY] = { "policy", N_ ("Roll or Hold"),
                         SOW_NEEDS_PIG | SOW_NEEDS_STRATEGY | SOW_NEEDS_OPPONENT_SCORE },
  [SOW_STUDY_RULE] = { "rule", N_ ("Rule Editor"),
                       SOW_NEEDS_PIG | SOW_NEEDS_RULE | SOW_NEEDS_OPPONENT_SCORE },
  [SOW_STUDY_GUNNERS] = { "gunners", N_ ("Gunners"), SOW_NEEDS_GUNNERS | SOW_NEEDS_SIMULATION },
  [SOW_STUDY_CONVERGENCE] = { "convergence", N_ ("More Games"), NEEDS_OF_TOURNAMENT },
  [SOW_STUDY_GAME_LENGTHS] = { "game-lengths", N_ ("Game Lengths"),
                               SOW_NEEDS_PIG | SOW_NEEDS_ENTRIES },
  [SOW_STUDY_TURN_SCORES] = { "turn-scores", N_ ("Turn Scores"),
                              SOW_NEEDS_PIG | SOW_NEEDS_ENTRIES },
};

const char *
sow_study_get_id (SowStudy study)
{
  return studies[study].id;
}

const char *
sow_study_get_title (SowStudy study)
{
  return _ (studies[study].title);
}

SowNeeds
sow_study_get_needs (SowStudy study)
{
  return studies[study].needs;
}

const char *
sow_get_baseline (guint index)
{
  static const char *const baselines[SOW_N_BASELINES] = { "optimal", "hold-at:20" };

  return baselines[index];
}

SowQuestion *
sow_question_new (SowStudy study)
{
  SowQuestion *self = g_new0 (SowQuestion, 1);

  self->study = study;
  return self;
}

SowQuestion *
sow_question_copy (const SowQuestion *self)
{
  SowQuestion *copy = g_memdup2 (self, sizeof *self);

  copy->arena = self->arena != NULL ? g_object_ref (self->arena) : NULL;
  copy->entries = self->entries != NULL ? sow_entries_copy (self->entries) : NULL;
  copy->title = g_strdup (self->title);
  copy->strategy = g_strdup (self->strategy);
  copy->against = g_strdup (self->against);

  return copy;
}

void
sow_question_free (SowQuestion *self)
{
  g_clear_object (&self->arena);
  g_clear_pointer (&self->entries, sow_entries_free);
  g_free (self->title);
  g_free (self->strategy);
  g_free (self->against);
  g_free (self);
}

static gboolean
rate_rule (SowQuestion *self, SowJob *job, GError **error)
{
  for (guint i = 0; i < SOW_N_BASELINES; i++)
    if (!sow_rate_strategy (self->arena, self->strategy, sow_get_baseline (i),
                            sow_job_get_cancellable (job), &self->rates[i], error))
      return FALSE;

  return TRUE;
}

SowReport *
sow_question_answer (SowQuestion *self, SowJob *job, GError **error)
{
  SowPair pair = { self->entries, self->pair[0], self->pair[1] };

  if (self->study == SOW_STUDY_RULE && !rate_rule (self, job, error))
    return NULL;

  switch (self->study)
    {
    case SOW_STUDY_TOURNAMENT:
      return sow_compare_pig (self->arena, self->entries, self->simulation, job, error);
    case SOW_STUDY_MULTIPLAYER:
      return sow_compare_pig_multiplayer (self->arena, self->entries, self->simulation, job, error);
    case SOW_STUDY_SOLO:
      return sow_study_solo (self->arena, self->entries, self->simulation, job, error);
    case SOW_STUDY_SWEEP:
      return sow_study_sweep (self->arena, &self->sweep, self->against, self->simulation, job,
                              error);
    case SOW_STUDY_POLICY:
    case SOW_STUDY_RULE:
      return sow_study_policy (self->arena, self->strategy, self->against, self->opponent_score,
                               job, error);
    case SOW_STUDY_GUNNERS:
      return sow_compare_gunners (&self->world, self->entries, self->simulation, job, error);
    case SOW_STUDY_CONVERGENCE:
      return sow_study_convergence (self->arena, pair, self->simulation, job, error);
    case SOW_STUDY_GAME_LENGTHS:
      return sow_study_game_lengths (self->arena, pair, job, error);
    case SOW_STUDY_TURN_SCORES:
      return sow_study_turn_scores (self->arena, pair, job, error);
    default:
      g_assert_not_reached ();
    }
}
