/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/handouts/sow-feedback.h"

#include <math.h>

#include "lab/report/sow-format.h"
#include "lab/studies/sow-odds.h"
#include "lab/studies/sow-study.h"
#include "pig/strategy/sow-pig-reading.h"

/* Mistakes that cost less than this in all would not show in a percentage. */
#define SMALLEST_WEAKNESS 0.00005

#define MAX_BEATEN_NAMES 40

/* For each situation: what a rule that rolls too long is told, and one that is too careful. */
static const char *const mistakes[SOW_N_SITUATIONS][2] = {
  [SOW_SITUATION_OPPONENT_NEAR_GOAL] = { N_ ("Your rule rolls too long when the other player is close to winning."),
                                         N_ ("Your rule stops too soon when the other player is close to winning.") },
  [SOW_SITUATION_NEAR_GOAL] = { N_ ("Your rule rolls too long when you are close to winning."),
                                N_ ("Your rule stops too soon when you are close to winning.") },
  [SOW_SITUATION_BEHIND] = { N_ ("Your rule rolls too long when you are behind."),
                             N_ ("Your rule stops too soon when you are behind.") },
  [SOW_SITUATION_AHEAD] = { N_ ("Your rule rolls too long when you are ahead."),
                            N_ ("Your rule stops too soon when you are ahead.") },
  [SOW_SITUATION_LEVEL] = { N_ ("Your rule rolls too long when the scores are close."),
                            N_ ("Your rule stops too soon when the scores are close.") },
};

static char *
format_chance (double chance)
{
  return sow_format_percent (chance, SOW_USUAL_DECIMALS);
}

static char *
tell_place (const SowTournament *tournament, const SowFeedback *self)
{
  g_autofree char *rate = format_chance (self->rate);
  guint n_level = 0;
  GString *text;

  if (self->place == 0)
    return g_strdup (_ ("Your games go on too long for anyone to win, so your rule has no place."));

  for (guint i = 0; i < tournament->n_entries; i++)
    n_level += tournament->standings[i].rank == self->place;

  text = g_string_new (NULL);
  g_string_printf (text,
                   n_level > 1 ? _ ("Your rule shares place %u of %u.")
                               : _ ("Your rule takes place %u of %u."),
                   self->place, tournament->n_entries);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("Against all the others, it wins %s of its games."), rate);

  return g_string_free (text, FALSE);
}

static gboolean
beats (const SowTournament *tournament, guint entry, guint other)
{
  SowMatchup matchup = sow_tournament_get_matchup (tournament, entry, other);

  if (!isnan (matchup.exact))
    return matchup.exact > 0.5 + SOW_EXACT_TOLERANCE;

  return matchup.p_holm <= SOW_SIGNIFICANCE && matchup.tally.wins[0] > matchup.tally.wins[1];
}

/* The names come in the order of the class list, so that they give nobody's place away. */
static char *
tell_beaten (const SowTournament *tournament, guint entry, guint *n_beaten)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_others = tournament->n_entries - 1;

  *n_beaten = 0;
  for (guint other = 0; other < tournament->n_entries; other++)
    if (other != entry && beats (tournament, entry, other) && ++*n_beaten <= MAX_BEATEN_NAMES)
      /* The name is isolated, so that one written from right to left does not reorder the list. */
      g_string_append_printf (names, "%s\u2068%s\u2069", *n_beaten > 1 ? C_ ("list", ", ") : "",
                              sow_entries_get_name (tournament->entries, other));

  if (*n_beaten == 0)
    return g_strdup (
        _ ("Nobody yet, in the long run. With lucky dice you can still win any single game."));
  if (*n_beaten > MAX_BEATEN_NAMES)
    g_string_append (names, "…");

  return g_strdup_printf (
      ngettext ("One against one, you beat %u of the %u other in the long run:\n%s",
                "One against one, you beat %u of the %u others in the long run:\n%s", n_others),
      *n_beaten, n_others, names->str);
}

static char *
tell_optimal (const SowAppraisal *appraisal)
{
  g_autofree char *rate = format_chance (appraisal->against_optimal);

  if (isnan (appraisal->against_optimal))
    return g_strdup (_ ("These games are too long to work out."));

  return g_strdup_printf (
      _ ("You would win %s of your games against a player who never makes a mistake. Nobody can win more than half."),
      rate);
}

static char *
tell_weakness (const SowAppraisal *appraisal)
{
  const SowWeakness *weakness = &appraisal->weakness;
  SowPigPosition example = weakness->example;
  g_autofree char *roll = format_chance (weakness->odds.roll);
  g_autofree char *hold = format_chance (weakness->odds.hold);
  g_autofree char *scene = NULL;
  g_autofree char *choice = NULL;

  if (!sow_appraisal_has_weakness (appraisal))
    return g_strdup (_ ("Nowhere: your rule plays perfectly."));

  scene = g_strdup_printf (
      ngettext ("Say you have %d, the other player has %d, and %d roll has made %d in this turn.",
                "Say you have %d, the other player has %d, and %d rolls have made %d in this turn.",
                example.rolls),
      example.score, example.opponent, example.rolls, example.turn);
  if (weakness->too_careful)
    choice = g_strdup_printf (
        _ ("Stopping leaves you a chance to win of %s, but rolling again gives you %s."), hold,
        roll);
  else
    choice = g_strdup_printf (
        _ ("Rolling again leaves you a chance to win of %s, but stopping gives you %s."), roll,
        hold);

  return g_strjoin ("\n", _ (mistakes[weakness->situation][weakness->too_careful]), scene, choice,
                    NULL);
}

static char *
tell_change (const SowAppraisal *appraisal)
{
  const SowImprovement *improvement = &appraisal->improvement;
  g_autofree char *before = format_chance (appraisal->against_optimal);
  g_autofree char *after = format_chance (improvement->rate);
  g_autofree char *gain = NULL;

  if (improvement->advice == NULL)
    return g_strdup (
        _ ("None of the small changes that were tried makes your rule better. Well done!"));

  gain = g_strdup_printf (
      _ ("Against the perfect player you would go from %s to %s: that is %.2f more wins in every 100 games."),
      before, after, 100 * (improvement->rate - appraisal->against_optimal));

  return g_strjoin ("\n", improvement->advice, gain, NULL);
}

gboolean
sow_appraisal_make (SowAppraisal *self,
                    SowPigArena *arena,
                    const char *strategy,
                    GCancellable *cancellable,
                    GError **error)
{
  if (!sow_rate_strategy (arena, strategy, "optimal", cancellable, &self->against_optimal, error) ||
      !sow_weakness_find (&self->weakness, arena, strategy, cancellable, error))
    return FALSE;

  self->improvement = sow_improvement_find (arena, strategy, self->against_optimal, cancellable);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

void
sow_appraisal_clear (SowAppraisal *self)
{
  sow_improvement_clear (&self->improvement);
}

gboolean
sow_appraisal_has_weakness (const SowAppraisal *self)
{
  return self->weakness.total_cost >= SMALLEST_WEAKNESS;
}

const char *
sow_note_get_heading (SowNote note)
{
  static const char *const headings[SOW_N_NOTES] = {
    [SOW_NOTE_RULE] = NC_ ("feedback", "Your rule"),
    [SOW_NOTE_PLACE] = NC_ ("feedback", "Your place"),
    [SOW_NOTE_BEATEN] = NC_ ("feedback", "Who you beat"),
    [SOW_NOTE_OPTIMAL] = NC_ ("feedback", "Against a perfect player"),
    [SOW_NOTE_WEAKNESS] = NC_ ("feedback", "Where you give most away"),
    [SOW_NOTE_CHANGE] = NC_ ("feedback", "One change to try"),
  };

  return g_dpgettext2 (NULL, "feedback", headings[note]);
}

SowFeedback
sow_feedback_write (const SowTournament *tournament,
                    const SowStanding *standing,
                    const SowAppraisal *appraisal)
{
  SowFeedback self = {
    .name = g_strdup (sow_entries_get_name (tournament->entries, standing->entry)),
    .strategy = g_strdup (sow_entries_get_strategy (tournament->entries, standing->entry)),
    .place = standing->rank,
    .rate = tournament->ranked_exactly ? standing->exact : standing->rate.value,
    .appraisal = appraisal,
  };

  self.notes[SOW_NOTE_RULE] = sow_pig_describe (self.strategy);
  self.notes[SOW_NOTE_PLACE] = tell_place (tournament, &self);
  self.notes[SOW_NOTE_BEATEN] = tell_beaten (tournament, standing->entry, &self.n_beaten);
  self.notes[SOW_NOTE_OPTIMAL] = tell_optimal (appraisal);
  self.notes[SOW_NOTE_WEAKNESS] = tell_weakness (appraisal);
  self.notes[SOW_NOTE_CHANGE] = tell_change (appraisal);

  return self;
}

void
sow_feedback_clear (SowFeedback *self)
{
  g_free (self->name);
  g_free (self->strategy);
  for (guint i = 0; i < SOW_N_NOTES; i++)
    g_free (self->notes[i]);
}

char *
sow_weakness_summarize (const SowWeakness *self)
{
  static const char *const situations[SOW_N_SITUATIONS] = {
    [SOW_SITUATION_OPPONENT_NEAR_GOAL] = N_ ("opponent near the goal"),
    [SOW_SITUATION_NEAR_GOAL] = N_ ("near the goal"),
    [SOW_SITUATION_BEHIND] = N_ ("when behind"),
    [SOW_SITUATION_AHEAD] = N_ ("when ahead"),
    [SOW_SITUATION_LEVEL] = N_ ("scores close"),
  };

  /* Translators: %s is a situation, such as "when behind". */
  return g_strdup_printf (self->too_careful ? _ ("Stops too soon (%s)") : _ ("Rolls too long (%s)"),
                          _ (situations[self->situation]));
}
