/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/strategy/sow-pig-warnings.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pig/model/sow-pig-dice-odds.h"
#include "pig/strategy/sow-pig-rule-private.h"

/* A check that would ask the rule more often than this gives no warning. That is enough for every
 * rule up to a goal of 200. */
#define MAX_RUNS 400000

#define RUNS_BETWEEN_CLOCK_READINGS 256

/* In the order of their bits. */
static const struct
{
  const char *code;
  const char *explanation;
} kinds[] = {
  { "never-banks",
    N_ ("From a score of 0 this never stops, so it only scores by winning in a single turn.") },
  { "stops-at-once", N_ ("This always stops after the very first roll.") },
  { "steps-over", N_ ("This stops at one total but rolls on at a higher one, so the dice can "
                      "jump past the place to stop.") },
};

typedef struct
{
  const SowPigRule *rule;
  SowPigRuleRunner *runner;
  SowPigDiceOdds dice;
  int goal;
  guint runs;
  /* Once it is @late, every turn ends at once and what is found means nothing. */
  gint64 deadline;
  gboolean late;
  /* The answers from the position @known on. */
  SowPigPosition known;
  const double *answers;
} Probe;

/* What a rule was seen to do in a turn. */
typedef struct
{
  gboolean holds;
  gboolean steps_over;
} Habits;

static gboolean
holds (Probe *self, SowPigPosition position)
{
  int offset = position.turn % SOW_PIG_RULE_BATCH;

  if (self->late)
    return TRUE;

  position.turn -= offset;
  if (self->answers == NULL || memcmp (&position, &self->known, sizeof position) != 0)
    {
      self->known = position;
      self->answers = sow_pig_rule_run (self->runner, position);
      if (++self->runs % RUNS_BETWEEN_CLOCK_READINGS == 0)
        self->late = g_get_monotonic_time () > self->deadline;
    }

  return self->answers[offset] != 0;
}

/* How many values of a score the rule can tell apart. */
static int
count_scores (Probe *self, SowPigVariable variable)
{
  return sow_pig_rule_uses (self->rule, variable) ? self->goal : 1;
}

/* Follows every way that a turn from a score of 0 can go, one roll at a time. Totals are compared
 * only after the same number of rolls: a rule that counts rolls rightly holds on four 2s and rolls
 * on after three 6s. */
static Habits
watch_turn (Probe *self, int opponent)
{
  gboolean uses_rolls = sow_pig_rule_uses (self->rule, SOW_PIG_VARIABLE_ROLLS);
  /* The last roll that can bring each turn total about, counted from 1. */
  g_autofree int *reached_by = g_new0 (int, self->goal + SOW_PIG_MAX_POINTS);
  Habits habits = { 0 };
  int highest = self->dice.points[0];

  for (guint i = 0; i < self->dice.n_gains; i++)
    reached_by[self->dice.points[i]] = 1;

  for (int rolls = 1; highest > 0; rolls++)
    {
      gboolean rolls_higher = FALSE;
      int turn = MIN (highest, self->goal - 1);

      /* Going down, the next roll marks only totals that have been dealt with. */
      for (highest = 0; turn >= rolls; turn--)
        {
          if (reached_by[turn] != rolls)
            continue;

          if (holds (self, (SowPigPosition){ 0, opponent, turn, uses_rolls ? rolls : 0 }))
            {
              habits.holds = TRUE;
              habits.steps_over |= rolls_higher;
              continue;
            }

          rolls_higher = TRUE;
          highest = MAX (highest, turn + self->dice.points[0]);
          for (guint i = 0; i < self->dice.n_gains; i++)
            reached_by[turn + self->dice.points[i]] = rolls + 1;
        }
    }

  return habits;
}

static gboolean
never_banks (Probe *self)
{
  self->runs = 0;
  for (int opponent = 0; opponent < count_scores (self, SOW_PIG_VARIABLE_OPPONENT); opponent++)
    if (watch_turn (self, opponent).holds || self->runs > MAX_RUNS)
      return FALSE;

  return TRUE;
}

static gboolean
stops_at_once (Probe *self)
{
  gboolean asked = FALSE;

  self->runs = 0;
  for (int score = 0; score < count_scores (self, SOW_PIG_VARIABLE_SCORE); score++)
    for (int opponent = 0; opponent < count_scores (self, SOW_PIG_VARIABLE_OPPONENT); opponent++)
      for (guint i = 0; i < self->dice.n_gains; i++)
        {
          SowPigPosition position = { score, opponent, self->dice.points[i], 1 };

          if (score + position.turn >= self->goal)
            continue;
          if (!holds (self, position) || self->runs > MAX_RUNS || self->late)
            return FALSE;
          asked = TRUE;
        }

  return asked;
}

gboolean
sow_pig_rule_find_warnings_by (const SowPigRule *rule,
                               const SowPigSettings *settings,
                               gint64 deadline,
                               SowPigWarnings *warnings)
{
  Probe probe = {
    .rule = rule,
    .runner = sow_pig_rule_runner_new (rule, settings->goal),
    .dice = sow_pig_dice_odds_for_variant (settings->variant),
    .goal = settings->goal,
    .deadline = deadline,
  };

  *warnings = 0;
  if (never_banks (&probe))
    *warnings |= SOW_PIG_WARNING_NEVER_BANKS;
  if (stops_at_once (&probe))
    *warnings |= SOW_PIG_WARNING_STOPS_AT_ONCE;
  if (watch_turn (&probe, 0).steps_over)
    *warnings |= SOW_PIG_WARNING_STEPS_OVER;
  sow_pig_rule_runner_free (probe.runner);

  return !probe.late;
}

SowPigWarnings
sow_pig_rule_find_warnings (const SowPigRule *rule, const SowPigSettings *settings)
{
  SowPigWarnings warnings;

  sow_pig_rule_find_warnings_by (rule, settings, G_MAXINT64, &warnings);

  return warnings;
}

GStrv
sow_pig_warnings_get_codes (SowPigWarnings warnings)
{
  g_autoptr (GStrvBuilder) codes = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (warnings & (1U << i))
      g_strv_builder_add (codes, kinds[i].code);

  return g_strv_builder_end (codes);
}

char *
sow_pig_warnings_describe (SowPigWarnings warnings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (warnings & (1U << i))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", _ (kinds[i].explanation));

  return g_string_free (text, text->len == 0);
}
