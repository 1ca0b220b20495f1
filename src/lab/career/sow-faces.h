/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/sow-report.h"
#include "pig/sow-pig-game.h"

G_BEGIN_DECLS

#define SOW_DIE_FACES 6

/* How often each face has come up for one player. It starts as zeroes. Real dice are counted
 * apart, since they say nothing about the computer's. */
typedef struct
{
  /* By whether they were real, by whether they were coins, and by face. */
  guint64 counts[2][2][SOW_DIE_FACES];
} SowFaces;

void sow_faces_add_game (SowFaces *self, SowPigGame *game, guint seat);

/* Adds a figure for each sort of die that has been rolled, beside what a fair one would give. */
void sow_report_add_faces (SowReport *self, const SowFaces *faces);

/* The chance that a fair die gives counts at least as uneven as these, by Pearson's test. */
double sow_die_p_value (const guint64 counts[SOW_DIE_FACES]);

G_END_DECLS
