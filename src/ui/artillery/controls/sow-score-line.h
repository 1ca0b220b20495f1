/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* A caption, and after it a number for each team or lone player. */
#define SOW_TYPE_SCORE_LINE (sow_score_line_get_type ())
G_DECLARE_FINAL_TYPE (SowScoreLine, sow_score_line, SOW, SCORE_LINE, GtkBox)

/* @scores has a number for each seat of @world. That of its first seat stands for a team. */
void sow_score_line_show (SowScoreLine *self,
                          const char *caption,
                          SowWorld *world,
                          const int *scores);

G_END_DECLS
