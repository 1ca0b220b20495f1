/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/trio/sow-pig-equilibrium.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "pig/kernel/sow-pig-kernel.h"
#include "pig/solver/sow-pig-policy-private.h"
#include "pig/trio/sow-pig-equilibrium-private.h"

#define CACHE_LINE 64

/* A turn's choices are spelled with a letter for each turn total, which tells equal turns at once.
 */
#define ROLL 'r'
#define HOLD 'h'

static void
clear (gpointer data)
{
  SowPigEquilibrium *self = data;

  g_aligned_free (self->prospects);
  g_hash_table_unref (self->unsettled);
}

/* What a failed roll from @score is worth, given one player's @bust and @wiped_out. */
static double
mix_failure (const SowPigEquilibrium *self, int score, double bust, double wiped_out)
{
  double share = score > 0 ? self->dice.wipe_out_share : 0;

  return (1 - share) * bust + share * wiped_out;
}

/* Works out the turns from @score against @next, and the scores from @first to @last of a chunk. */
static void
fill_sweep (const SowPigEquilibrium *self,
            int score,
            int next,
            int first,
            int last,
            SowPigTrioSweep *sweep)
{
  const SowPigTrioProspects *prospects = sow_pig_equilibrium_get_prospects (self, next, first);

  for (int third = first; third <= last; third++)
    {
      const double *assumed =
          g_hash_table_lookup (self->unsettled, SOW_PIG_TRIO_KEY (score, next, third));
      int lane = third % SOW_PIG_CHUNK;

      sweep->score[lane] = score;
      sweep->failure[lane] = assumed != NULL ? *assumed
                                             : mix_failure (self, score, prospects[score].own[lane],
                                                            prospects[0].own[lane]);
    }

  self->sweep (&self->dice, self->goal, prospects, first % SOW_PIG_CHUNK, last % SOW_PIG_CHUNK,
               sweep);
}

static void
share_out (double *chances, double own, double next)
{
  chances[0] = CLAMP (own, 0, 1);
  chances[1] = CLAMP (next, 0, 1 - chances[0]);
  chances[2] = 1 - chances[0] - chances[1];
}

/* It ends at the first run of holds that no roll can jump over. */
static void
spell_choices (const SowPigEquilibrium *self, const SowPigTrioRow *rows, guint lane, char *choices)
{
  int turn = 0;

  for (int last_roll = 0; turn - last_roll <= self->dice.points[0]; turn++)
    {
      choices[turn] = rows[turn].ending[lane] == 1 ? HOLD : ROLL;
      last_roll = choices[turn] == ROLL ? turn : last_roll;
    }

  choices[turn] = '\0';
}

static gboolean
read_choice (gpointer choices, const SowPigPosition *position)
{
  return ((const char *) choices)[position->turn] == HOLD;
}

SowPigEquilibrium *
sow_pig_equilibrium_new (const SowPigSettings *settings)
{
  SowPigEquilibrium *self = g_atomic_rc_box_new0 (SowPigEquilibrium);
  gsize n_chunks = (settings->goal + SOW_PIG_CHUNK - 1) / SOW_PIG_CHUNK;
  SowPigKernel kernel = sow_pig_kernel_choose (NULL);

  self->variant = settings->variant;
  self->goal = settings->goal;
  self->dice = sow_pig_dice_odds_for_variant (settings->variant);
  self->sweep = SOW_PIG_KERNEL_GET (kernel, sow_pig_trio_sweep);
  self->prospects = g_aligned_alloc0 (n_chunks * self->goal * self->goal,
                                      sizeof (SowPigTrioProspects), CACHE_LINE);
  self->unsettled = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  return self;
}

void
sow_pig_equilibrium_unref (SowPigEquilibrium *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

SowPigTrioSweep *
sow_pig_trio_sweep_new (int goal, guint n_sweeps)
{
  SowPigTrioSweep *sweeps = g_aligned_alloc0 (n_sweeps, sizeof (SowPigTrioSweep), CACHE_LINE);

  for (SowPigTrioSweep *sweep = sweeps; sweep < sweeps + n_sweeps; sweep++)
    for (int total = goal; total < goal + SOW_PIG_MAX_POINTS; total++)
      for (guint lane = 0; lane < SOW_PIG_CHUNK; lane++)
        sweep->rows[total].own[lane] = sweep->rows[total].ending[lane] = 1;

  return sweeps;
}

gboolean
sow_pig_equilibrium_check (const SowPigSettings *settings, GError **error)
{
  if (settings->goal > SOW_PIG_MAX_GOAL_OF_THREE)
    /* Translators: "equilibrium" is the name of a strategy, and stays English. */
    return sow_fail (error,
                     _ ("Among three players, equilibrium can play up to a goal of %d, not %d"),
                     SOW_PIG_MAX_GOAL_OF_THREE, settings->goal);

  return TRUE;
}

SowPigTrioOdds
sow_pig_equilibrium_get_odds (const SowPigEquilibrium *self, const SowPigState *state)
{
  g_autoptr (SowPigTrioSweep) sweep = sow_pig_trio_sweep_new (self->goal, 1);
  int score = state->scores[state->seat];
  int next = state->scores[(state->seat + 1) % 3];
  int third = state->scores[(state->seat + 2) % 3];
  int total = score + MIN (state->turn_total, self->goal - score);
  const SowPigTrioProspects *prospects = sow_pig_equilibrium_get_prospects (self, next, third);
  guint lane = third % SOW_PIG_CHUNK;
  double own_part = 0, next_part = 0, failure = 1;
  SowPigTrioOdds odds = { .hold = { 1 } };

  fill_sweep (self, score, next, third, third, sweep);
  for (guint i = 0; i < self->dice.n_gains; i++)
    {
      const SowPigTrioRow *row = &sweep->rows[MIN (total + self->dice.points[i], self->goal)];

      own_part += self->dice.chances[i] * row->own[lane];
      next_part += self->dice.chances[i] * row->next[lane];
      failure -= self->dice.chances[i] * row->ending[lane];
    }

  own_part +=
      failure * mix_failure (self, score, prospects[score].own[lane], prospects[0].own[lane]);
  next_part +=
      failure * mix_failure (self, score, prospects[score].next[lane], prospects[0].next[lane]);
  share_out (odds.roll, own_part, next_part);
  if (total < self->goal)
    share_out (odds.hold, prospects[total].own[lane], prospects[total].next[lane]);
  odds.should_hold = sweep->rows[total].ending[lane] == 1;

  return odds;
}

double
sow_pig_equilibrium_get_largest_gain (const SowPigEquilibrium *self)
{
  return self->largest_gain;
}

SowPigPolicy *
sow_pig_equilibrium_new_policy (const SowPigEquilibrium *self,
                                SowPigStrategy *strategy,
                                GCancellable *cancellable,
                                GError **error)
{
  int goal = self->goal;
  char choices[SOW_PIG_MAX_GOAL_OF_THREE + SOW_PIG_MAX_POINTS + 1];
  g_autoptr (SowPigPolicy) policy = sow_pig_policy_new_empty (goal, goal * goal * goal);
  g_autoptr (SowPigTrioSweep) sweep = sow_pig_trio_sweep_new (goal, 1);
  g_autoptr (SowPigDecider) decider =
      sow_pig_decider_new_for_func (strategy, goal, read_choice, choices, NULL);
  g_autoptr (SowPigPlanner) planner = sow_pig_planner_new (self->variant, decider);
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  policy->watches_scores = policy->watches_both = TRUE;
  for (int cell = 0; cell < goal * goal * goal; cell++)
    {
      int score = cell / goal % goal, next = cell / goal / goal, third = cell % goal;
      gpointer place;

      if (third == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (third % SOW_PIG_CHUNK == 0)
        fill_sweep (self, score, next, third, MIN (third + SOW_PIG_CHUNK, goal) - 1, sweep);

      spell_choices (self, &sweep->rows[score], third % SOW_PIG_CHUNK, choices);
      if (!g_hash_table_lookup_extended (places, choices, NULL, &place))
        {
          place = GUINT_TO_POINTER (
              sow_pig_policy_add_plan (policy, sow_pig_planner_plan (planner, score, 0)));
          g_hash_table_insert (places, g_strdup (choices), place);
        }
      policy->cells[(score * goal + next) * goal + third] = GPOINTER_TO_UINT (place);
    }

  return g_steal_pointer (&policy);
}
