/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* A finished turn, summed up for the log. */
#define SOW_TYPE_PIG_TURN (sow_pig_turn_get_type ())
G_DECLARE_FINAL_TYPE (SowPigTurn, sow_pig_turn, SOW, PIG_TURN, GObject)

/* @entries are the whole turn's. */
SowPigTurn *sow_pig_turn_new (SowPigGame *game, const SowPigLogEntry *entries, guint n_entries);

/* The turn owns what these return. */
SowPlayer *sow_pig_turn_get_player (SowPigTurn *self);
const char *sow_pig_turn_get_faces (SowPigTurn *self);
const SowPigLogEntry *sow_pig_turn_get_ending (SowPigTurn *self);

/* The faces of @entries as new text, such as "5, 2, 1" or "3·4, 6·1". */
char *sow_pig_list_faces (const SowPigLogEntry *entries,
                          guint n_entries,
                          const SowPigVariant *variant);

/* A face as new, translated text: its number, or a coin's side. */
char *sow_pig_name_face (guint face, const SowPigVariant *variant);

G_END_DECLS
