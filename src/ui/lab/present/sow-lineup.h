/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-entries.h"
#include "pig/model/sow-pig-settings.h"

G_BEGIN_DECLS

/* One entry of a tournament, as the class is shown it. Its text is plain, never markup. */
typedef struct
{
  /* What it goes by, and what stands in for that while names are hidden. */
  char *name;
  char *alias;
  char *strategy;
  /* The strategy as a sentence. */
  char *words;
  /* From 1 and shared by equals, or 0 if it has none; and the win rate that it goes by. */
  guint place;
  double rate;
} SowContestant;

/* What a presentation is about: a Pig tournament that has been played.
 *
 * Property: "names-hidden". */
#define SOW_TYPE_LINEUP (sow_lineup_get_type ())
G_DECLARE_FINAL_TYPE (SowLineup, sow_lineup, SOW, LINEUP, GObject)

/* Copies what it needs. @report is that of sow_compare_pig() for @entries. @title may be NULL. */
SowLineup *sow_lineup_new (const char *title,
                           const SowPigSettings *settings,
                           SowEntries *entries,
                           SowReport *report);

guint sow_lineup_get_length (SowLineup *self);
gboolean sow_lineup_get_names_hidden (SowLineup *self);

/* The lineup owns what these return. Contestants are in the order of the class list. */
const char *sow_lineup_get_title (SowLineup *self);
const SowPigSettings *sow_lineup_get_settings (SowLineup *self);
const SowContestant *sow_lineup_get (SowLineup *self, guint index);

/* The name of contestant @index, or the alias while names are hidden. */
const char *sow_lineup_get_name (SowLineup *self, guint index);

/* The index of the contestant in row @row of the ranking, from 0. */
guint sow_lineup_find_ranked (SowLineup *self, guint row);

G_END_DECLS
