/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-study.h"

#include <math.h>

#include "core/sow-text.h"
#include "lab/report/sow-format.h"

#define MAX_LISTED_NAMES 3

void
sow_study_add_rate (SowTable *table, SowRate rate)
{
  sow_table_add (table, rate.value, rate.low, rate.high);
}

void
sow_study_tidy_table (SowTable *table, SowSimulation simulation)
{
  static const char *const simulated[] = {
    "games", "wins", "a_wins", "b_wins", "rate", "ci_low", "ci_high", "p_value", "p_holm", NULL,
  };
  static const char *const optional[] = {
    "draws", "unfinished", "exact", "exact_first", "exact_second", NULL,
  };

  sow_table_set_decimals (table, sow_format_decimals_for (simulation.games));

  for (guint i = 0; i < sow_table_get_n_columns (table); i++)
    {
      const char *key = sow_table_get_column (table, i)->key;

      if (key == NULL)
        continue;
      if (simulation.games == 0 && g_strv_contains (simulated, key))
        sow_table_hide (table, key);
      else if (g_strv_contains (optional, key))
        sow_table_hide_if_blank (table, key);
    }
}

void
sow_study_note_simulation (SowReportInputs *inputs, SowSimulation simulation)
{
  gboolean simulated = simulation.games > 0;

  sow_report_inputs_add_int (inputs, "games_per_pair", simulated ? _ ("Games a pair") : NULL,
                             simulation.games);
  sow_report_inputs_add_int (inputs, "seed", simulated ? _ ("Seed") : NULL, simulation.seed);
}

void
sow_study_say_no_result (SowReport *report)
{
  sow_report_say (report, "%s", _ ("There is no result: nobody wins these games."));
}

void
sow_study_say_too_close (SowReport *report,
                         SowEntries *entries,
                         guint leader,
                         const guint *rivals,
                         guint n_rivals)
{
  guint all[SOW_MAX_ENTRIES] = { leader };
  g_autofree char *names = NULL;

  for (guint i = 0; i < n_rivals; i++)
    all[i + 1] = rivals[i];
  names = sow_study_list_names (entries, all, n_rivals + 1);

  sow_report_say (report, _ ("It is too close to call between %s."), names);
  sow_report_say (report, "%s", _ ("The gap is small enough to be luck. More games may tell."));
}

void
sow_study_say_interval (SowReport *report, const char *name, SowRate rate, SowSimulation simulation)
{
  g_autofree char *described = sow_study_describe_rate (rate, simulation);

  if (!isnan (rate.value))
    sow_report_say_detail (report, _ ("In the games that were played, %s had a win rate of %s."),
                           name, described);
}

void
sow_study_say_left_out (SowReport *report, const SowTally *total)
{
  g_autofree char *draws = sow_format_count (total->draws);
  g_autofree char *unfinished = sow_format_count (total->unfinished);

  if (total->draws > 0)
    sow_report_say (report,
                    ngettext ("The win rates leave out %s drawn game.",
                              "The win rates leave out %s drawn games.",
                              sow_format_plural (total->draws)),
                    draws);
  if (total->unfinished > 0)
    sow_report_say (report,
                    ngettext ("The win rates leave out %s game that was stopped unfinished.",
                              "The win rates leave out %s games that were stopped unfinished.",
                              sow_format_plural (total->unfinished)),
                    unfinished);
}

char *
sow_study_quote (SowEntries *entries, guint index)
{
  return sow_text_quote (sow_entries_get_name (entries, index));
}

char *
sow_study_list_names (SowEntries *entries, const guint *indices, guint n_indices)
{
  guint n_leading = MIN (n_indices, MAX_LISTED_NAMES) - 1;
  guint n_others = n_indices - n_leading;
  g_autoptr (GString) leading = g_string_new (NULL);
  g_autofree char *last = sow_study_quote (entries, indices[n_leading]);

  if (n_leading == 0)
    return g_steal_pointer (&last);

  for (guint i = 0; i < n_leading; i++)
    {
      g_autofree char *name = sow_study_quote (entries, indices[i]);

      /* Translators: stands between the names of a list. */
      g_string_append_printf (leading, "%s%s", i > 0 ? C_ ("list", ", ") : "", name);
    }

  if (n_others > 1)
    /* Translators: the end of a list of names, as in "Ann, Bob and 5 others". */
    return g_strdup_printf (ngettext ("%s and %u other", "%s and %u others", n_others),
                            leading->str, n_others);

  /* Translators: the end of a list of names, as in "Ann, Bob and Cy". */
  return g_strdup_printf (_ ("%s and %s"), leading->str, last);
}

char *
sow_study_describe_rate (SowRate rate, SowSimulation simulation)
{
  int decimals = sow_format_decimals_for (simulation.games);
  g_autofree char *value = sow_format_percent (rate.value, decimals);
  g_autofree char *low = sow_format_percent (rate.low, decimals);
  g_autofree char *high = sow_format_percent (rate.high, decimals);

  /* Translators: a win rate and the ends of its confidence interval, all three percentages. */
  return g_strdup_printf (_ ("%s (95%% interval %s to %s)"), value, low, high);
}

char *
sow_study_describe_exact (double chance)
{
  double edge = fabs (chance - 0.5);
  int decimals = edge > SOW_EXACT_TOLERANCE ? (int) ceil (-log10 (100 * edge)) : 0;

  return sow_format_percent (chance, MAX (decimals, SOW_USUAL_DECIMALS));
}
