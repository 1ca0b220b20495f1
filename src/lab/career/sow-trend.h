/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/sow-report.h"

G_BEGIN_DECLS

/* How often something went well in one game. */
typedef struct
{
  gint64 played;
  guint64 trials;
  guint64 successes;
} SowTrendGame;

/* What a trend is about. The texts are static, and all but the key are marked with N_(). */
typedef struct
{
  const char *key;
  const char *title;
  const char *caption;
  const char *trials_title;
  const char *successes_title;
  const char *share_title;
} SowTrendSubject;

/* Adds a figure of the share of successes over @games, an array of SowTrendGame, unless it is
 * empty. A long career is shown in runs of several games. */
void sow_report_add_trend (SowReport *self, const SowTrendSubject *subject, GArray *games);

G_END_DECLS
