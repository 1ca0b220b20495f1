/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/handouts/sow-improvement.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/studies/sow-odds.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "pig/strategy/sow-pig-reading.h"

/* Simpler changes are tried first, and a later one must beat them by this much. */
#define WORTHWHILE 0.0005

/* Giving up one's own idea for another rule must beat any change to it by this much. */
#define WORTH_STARTING_OVER 0.02

/* The turn total from which the search for a good one starts. */
#define USUAL_POINTS 20

typedef struct
{
  SowPigArena *arena;
  GCancellable *cancellable;
  int goal;
  /* What the next change must add to the best so far. */
  double margin;
  SowImprovement best;
} Search;

static char *
sentence_to_strategy (const SowPigSentence *sentence)
{
  g_autofree char *rule = sow_pig_sentence_to_rule (sentence);

  return g_strconcat ("rule:", rule, NULL);
}

/* A strategy that cannot be worked out rates as NAN, which is never better than anything. */
static double
rate_strategy (const Search *self, const char *strategy)
{
  double rate = NAN;

  sow_rate_strategy (self->arena, strategy, "optimal", self->cancellable, &rate, NULL);

  return rate;
}

static double
rate_sentence (const Search *self, const SowPigSentence *sentence)
{
  g_autofree char *strategy = sentence_to_strategy (sentence);

  return rate_strategy (self, strategy);
}

/* Takes over @strategy and @advice. */
static void
try_change (Search *self, char *strategy, char *advice)
{
  SowImprovement change = { advice, strategy, rate_strategy (self, strategy) };

  if (change.rate > self->best.rate + self->margin)
    {
      sow_improvement_clear (&self->best);
      self->best = change;
    }
  else
    sow_improvement_clear (&change);
}

/* Moves @number, which is a member of @sentence, in ever smaller steps for as long as that helps.
 */
static void
tune (const Search *self, SowPigSentence *sentence, int *number)
{
  int best = *number = MIN (*number, self->goal);
  double best_rate = rate_sentence (self, sentence);

  for (int step = MAX (best / 3, 1); step > 0; step /= 2)
    for (int direction = 1; direction >= -1; direction -= 2)
      {
        int start = best;

        for (*number = best + direction * step; *number >= 1 && *number <= self->goal;
             *number += direction * step)
          {
            double rate = rate_sentence (self, sentence);

            if (!(rate > best_rate))
              break;
            best = *number;
            best_rate = rate;
          }
        if (best != start)
          break;
      }

  *number = best;
}

/* Where @old stands twice in the rule, the new rule is spelt out to show which is meant. */
static char *
advise_number (const SowPigSentence *changed, int old, int new, gboolean ambiguous)
{
  g_autofree char *advice = g_strdup_printf (_ ("Change the %d in your rule to %d."), old, new);
  g_autofree char *words = ambiguous ? sow_pig_sentence_describe (changed) : NULL;

  return g_strjoin ("\n", advice, words, NULL);
}

/* Good totals stand out as peaks, such as those that reach the goal in four or five turns, so a
 * climb from the author's own total can end on a low one. @points is tried as well. */
static void
try_other_numbers (Search *self, SowPigSentence sentence, int points)
{
  int *numbers[] = { &sentence.limit.points, &sentence.otherwise.points, &sentence.limit.rolls,
                     &sentence.otherwise.rolls, &sentence.amount };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      int *number = numbers[i];
      int old = *number;
      guint n_alike = 0;

      if (old == 0)
        continue;
      for (guint other = 0; other < G_N_ELEMENTS (numbers); other++)
        n_alike += *numbers[other] == old;

      tune (self, &sentence, number);
      try_change (self, sentence_to_strategy (&sentence),
                  advise_number (&sentence, old, *number, n_alike > 1));
      if (number == &sentence.limit.points || number == &sentence.otherwise.points)
        {
          *number = points;
          try_change (self, sentence_to_strategy (&sentence),
                      advise_number (&sentence, old, points, n_alike > 1));
        }
      *number = old;
    }
}

/* The turn total at which it is best to stop, whatever the scores are. */
static int
find_best_points (const Search *self)
{
  SowPigSentence plain = { .limit.points = USUAL_POINTS };

  tune (self, &plain, &plain.limit.points);

  return plain.limit.points;
}

static char *
advise_race (int opponent)
{
  return g_strdup_printf (_ ("When the other player has %d or more, keep rolling until you win."),
                          opponent);
}

/* For a sentence that plays by @limit whatever the scores are. */
static void
try_conditions (Search *self, SowPigLimit limit, int near_goal, int points)
{
  int bolder = points + MAX (points / 5, 1);

  try_change (self,
              sentence_to_strategy (
                  &(SowPigSentence){ SOW_PIG_IF_OPPONENT_HAS, near_goal, .otherwise = limit }),
              advise_race (near_goal));
  try_change (self,
              sentence_to_strategy (&(SowPigSentence){ SOW_PIG_IF_BEHIND, 0, { bolder }, limit }),
              g_strdup_printf (_ ("When you are behind, stop at %d instead."), bolder));
}

/* For any @rule, however it is written. */
static void
try_clauses (Search *self, const char *rule, int near_goal, int points)
{
  try_change (self, g_strdup_printf ("rule:(%s) and opponent < %d", rule, near_goal),
              advise_race (near_goal));
  try_change (self, g_strdup_printf ("rule:(%s) and turn >= %d", rule, points * 4 / 5),
              g_strdup_printf (_ ("Never stop with less than %d in a turn."), points * 4 / 5));
  try_change (self, g_strdup_printf ("rule:(%s) or turn >= %d", rule, points),
              g_strdup_printf (_ ("Also stop whenever you reach %d in a turn."), points));
}

SowImprovement
sow_improvement_find (SowPigArena *arena,
                      const char *strategy,
                      double rate,
                      GCancellable *cancellable)
{
  const SowCatalog *catalog = sow_pig_get_catalog ();
  Search search = {
    arena, cancellable, sow_pig_arena_get_settings (arena)->goal, WORTHWHILE, { .rate = rate }
  };
  int near_goal = MAX (search.goal * 3 / 4, 1);
  int points = find_best_points (&search);
  SowPigSentence sentence;
  gboolean is_sentence = sow_pig_find_sentence (strategy, &sentence);
  const char *rule;
  guint kind;

  if (is_sentence)
    try_other_numbers (&search, sentence, points);

  if (is_sentence && sentence.condition == SOW_PIG_ALWAYS)
    try_conditions (&search, sentence.limit, near_goal, points);
  else if (sow_catalog_look_up (catalog, strategy, &kind, &rule, NULL) &&
           catalog->get_kind (kind)->parameter == SOW_PARAMETER_RULE)
    try_clauses (&search, rule, near_goal, points);

  if (search.best.advice != NULL)
    search.margin = WORTH_STARTING_OVER;
  try_change (&search, sentence_to_strategy (&(SowPigSentence){ .limit.points = points }),
              g_strdup_printf (_ ("Simply stop when you reach %d in a turn."), points));

  return search.best;
}

void
sow_improvement_clear (SowImprovement *self)
{
  g_clear_pointer (&self->advice, g_free);
  g_clear_pointer (&self->strategy, g_free);
}
