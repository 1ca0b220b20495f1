/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* The whole-class game, as the registry knows it. */
extern const SowGameInfo sow_class_info;

/* The names at one or more @seats as a new text, such as "Ann, Bob and 5 others". */
char *sow_class_list_names (SowClassGame *game, const guint8 *seats, guint n_seats);

/* Who leads, as a new sentence about the end of the game, such as "Ann wins with 64 points!". */
char *sow_class_describe_winners (SowClassGame *game);

/* The faces of @roll as a new text, such as "5" or "3 + 4". */
char *sow_class_roll_to_text (const SowClassRoll *roll, const SowPigVariant *dice);

G_END_DECLS
