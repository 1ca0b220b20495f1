/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* A Pig strategy with each N from @first to @last. */
typedef struct
{
  /* A kind in Pig's catalog whose parameter is a number. */
  const SowStrategyKind *kind;
  int first;
  int last;
} SowSweep;

/* Reads a range such as "hold-at:10..35". */
gboolean sow_sweep_parse (SowSweep *self, const char *text, GError **error);

/* The win rate of each N against the strategy @against, with the best N marked. It blocks, and
 * returns a new report with the figure "sweep". */
SowReport *sow_study_sweep (SowPigArena *arena,
                            const SowSweep *sweep,
                            const char *against,
                            SowSimulation simulation,
                            SowJob *job,
                            GError **error);

G_END_DECLS
