/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-pig-study.h"

#include <math.h>

#include "core/sow-error.h"
#include "lab/report/sow-format.h"

void
sow_pig_study_note_die (SowReportInputs *inputs, const SowPigVariant *variant)
{
  SowPigDie die = sow_pig_variant_get_die (variant);
  g_autofree char *losing = sow_pig_die_list_losing (die);

  if (!sow_pig_die_is_usual (die))
    {
      sow_report_inputs_add_int (inputs, "faces", _ ("Faces"), die.n_faces);
      sow_report_inputs_add_text (inputs, "losing", _ ("Losing faces"), losing);
    }
}

SowReportInputs *
sow_pig_study_new_inputs (const SowPigSettings *settings)
{
  SowReportInputs *inputs = sow_report_inputs_new ();

  sow_report_inputs_add_text (inputs, "variant", _ ("Variant"), settings->variant->id);
  sow_pig_study_note_die (inputs, settings->variant);
  sow_report_inputs_add_int (inputs, "goal", _ ("Goal"), settings->goal);
  sow_report_inputs_add_int (inputs, "head_start",
                             settings->head_start > 0 ? _ ("Head start") : NULL,
                             settings->head_start);

  return inputs;
}

SowReport *
sow_pig_study_new_pair_report (SowPigArena *arena, SowPair pair)
{
  SowReportInputs *inputs = sow_pig_study_new_inputs (sow_pig_arena_get_settings (arena));
  /* Entries without names go by their strategies, which the footnote then need not repeat. */
  gboolean named = sow_entries_are_named (pair.entries);

  sow_report_inputs_add_text (inputs, "a", named ? _ ("Strategy") : NULL,
                              sow_entries_get_strategy (pair.entries, pair.a));
  sow_report_inputs_add_text (inputs, "b", named ? _ ("Against") : NULL,
                              sow_entries_get_strategy (pair.entries, pair.b));

  return sow_report_new (inputs);
}

gboolean
sow_pig_study_check_score (const SowPigSettings *settings, int score, GError **error)
{
  if (score < 0 || score >= settings->goal)
    return sow_fail (error, _ ("With a goal of %d, a score must be from 0 to %d, not %d"),
                     settings->goal, settings->goal - 1, score);

  return TRUE;
}

gboolean
sow_pig_study_check_entry (SowPigArena *arena, SowEntries *entries, guint index, GError **error)
{
  g_autofree char *name = sow_study_quote (entries, index);

  if (sow_pig_arena_check (arena, sow_entries_get_strategy (entries, index), error))
    return TRUE;

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

double
sow_pig_study_get_rate (SowPigExact exact)
{
  return exact.known ? (exact.first + exact.second) / 2 : NAN;
}

gboolean
sow_pig_study_say_largest_gain (SowReport *report,
                                SowPigArena *arena,
                                GCancellable *cancellable,
                                GError **error)
{
  g_autoptr (SowPigEquilibrium) equilibrium =
      sow_pig_arena_dup_equilibrium (arena, cancellable, error);
  g_autofree char *percent = NULL;
  double gain;

  if (equilibrium == NULL)
    return FALSE;

  gain = sow_pig_equilibrium_get_largest_gain (equilibrium);
  percent = sow_format_percent (gain, 2 * SOW_USUAL_DECIMALS);
  sow_report_inputs_add (sow_report_get_inputs (report), "largest_gain", NULL,
                         g_variant_new_double (gain));
  /* Translators: %s is a small percentage. */
  sow_report_say_detail (
      report,
      _ ("The most that a player could gain by leaving the equilibrium for one turn, anywhere in the game, is %s."),
      percent);

  return TRUE;
}
