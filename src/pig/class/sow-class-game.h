/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"
#include "pig/class/sow-class-move.h"
#include "pig/class/sow-class-state.h"

G_BEGIN_DECLS

#define SOW_CLASS_GAME_KIND "class"

/* The whole-class game. Everyone stands, one roll counts for all who do, and after each roll anyone
 * may sit down and bank the round's total.
 *
 * SOW_HOST rolls whenever they like, and each pupil who stands may sit in the meantime. The record
 * has one order, so whoever sat before a roll is safe from it. The dice follow from the seed and
 * the number of the roll, so taking a roll back and making it again changes nobody's luck.
 *
 * Read-only property: "progress", from 0 as the dice are thrown to 1 at rest. */
#define SOW_TYPE_CLASS_GAME (sow_class_game_get_type ())
G_DECLARE_FINAL_TYPE (SowClassGame, sow_class_game, SOW, CLASS_GAME, SowGame)

typedef struct
{
  int round;
  guint8 faces[SOW_PIG_MAX_DICE];
} SowClassRoll;

/* A game that has yet to begin. It refuses a strategy that cannot play. */
SowClassGame *sow_class_game_new (const SowClassRules *rules,
                                  GListModel *players,
                                  guint64 seed,
                                  GError **error);

/* The game owns what these return. The state and the rolls leave out a move that is playing out,
 * which is the last move. Before the first move that is NULL. */
const SowClassState *sow_class_game_get_state (SowClassGame *self);
const SowClassRoll *sow_class_game_get_rolls (SowClassGame *self, guint *n_rolls);
const SowClassMove *sow_class_game_get_last_move (SowClassGame *self);

gboolean sow_class_game_is_rolling (SowClassGame *self);
double sow_class_game_get_progress (SowClassGame *self);

G_END_DECLS
