/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-entries.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* What the tests of the Lab's reports share. */

#define assert_matches(text, pattern)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!g_pattern_match_simple (pattern, text))                                                   \
      g_assert_cmpstr (text, ==, pattern);                                                         \
  }                                                                                                \
  G_STMT_END

#define assert_verdict(report, pattern) assert_matches (sow_report_get_verdict (report), pattern)

#define STRATEGIES(...) ((const char *const[]){ __VA_ARGS__, NULL })

SowPigArena *new_pig_arena (const char *variant, int goal);
SowEntries *new_entries (const SowCatalog *catalog, const char *const *strategies);

/* The cell in the column @key of the figure @figure. */
double get_number (SowReport *report, const char *figure, guint row, const char *key);
const char *get_text (SowReport *report, const char *figure, guint row, const char *key);
guint count_rows (SowReport *report, const char *figure);

/* Every form of the report is free of NaN, and each of its charts can be drawn. */
void assert_presentable (SowReport *report);

G_END_DECLS
