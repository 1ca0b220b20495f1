/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib/gi18n.h>

#include "lab/report/sow-report.h"
#include "lab/statistics/sow-statistics.h"
#include "lab/tournament/sow-simulation.h"

G_BEGIN_DECLS

/* What the Lab's studies have in common, so that their reports read alike. */

/* The columns that sow_study_add_rate() fills. */
#define SOW_RATE_COLUMNS                                                                           \
  {                                                                                                \
    "rate", N_ ("Win rate"), SOW_CELL_CHANCE                                                       \
  }, /* Translators: the lower end of a 95% confidence interval. xgettext:no-c-format */           \
      { "ci_low", N_ ("95% low"), SOW_CELL_CHANCE, TRUE },                                         \
  /* Translators: the upper end of a 95% confidence interval. xgettext:no-c-format */              \
  {                                                                                                \
    "ci_high", N_ ("95% high"), SOW_CELL_CHANCE, TRUE                                              \
  }

/* Fills the next three cells of @table, which are those of SOW_RATE_COLUMNS. */
void sow_study_add_rate (SowTable *table, SowRate rate);

/* Sets the decimals for the number of games. With no games, it hides the columns of simulated
 * figures; and it always hides those of draws, unfinished games and exact figures if empty. */
void sow_study_tidy_table (SowTable *table, SowSimulation simulation);

/* Adds the games for each pair and the seed. */
void sow_study_note_simulation (SowReportInputs *inputs, SowSimulation simulation);

/* Says that no game was won, and that nothing could be worked out either. */
void sow_study_say_no_result (SowReport *report);

/* Says that the games cannot tell the @leader from its @rivals. */
void sow_study_say_too_close (SowReport *report,
                              SowEntries *entries,
                              guint leader,
                              const guint *rivals,
                              guint n_rivals);

/* Adds the interval of the simulated @rate of the quoted @name to the verdict's details. */
void sow_study_say_interval (SowReport *report,
                             const char *name,
                             SowRate rate,
                             SowSimulation simulation);

/* Adds a line to the verdict if the rates leave out any of the games in @total. */
void sow_study_say_left_out (SowReport *report, const SowTally *total);

/* An entry's name for a sentence: in quotation marks, and cut short if long. The caller frees it.
 */
char *sow_study_quote (SowEntries *entries, guint index);

/* Several entries for a sentence, such as "“Ann”, “Bob” and 5 others". The caller frees it. */
char *sow_study_list_names (SowEntries *entries, const guint *indices, guint n_indices);

/* A rate for a sentence, such as "52.10% (95% interval 51.79% to 52.41%)". The caller frees it. */
char *sow_study_describe_rate (SowRate rate, SowSimulation simulation);

/* A chance for a sentence, with enough decimals to tell it from 50%. The caller frees it. */
char *sow_study_describe_exact (double chance);

G_END_DECLS
