/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"
#include "pig/class/sow-class-rules.h"
#include "pig/model/sow-pig-state.h"

G_BEGIN_DECLS

/* One player in the round on show. */
typedef struct
{
  /* All that they have banked, in this round too. */
  int score;
  /* The number of the roll after which they sat down, or 0 if they have not. */
  int sat_after;
  /* What they banked in this round. Below 0, it is the score that a wipe-out took from them. */
  int gain;
} SowClassSeat;

/* A whole-class game at one moment, as a plain value. A round that has ended stays as it ended
 * until the next one is begun, so that the class can look at what happened. */
typedef struct
{
  SowClassRules rules;
  /* From 1. */
  int round;
  /* The round's rolls and their total, which a losing roll leaves as it was. */
  int rolls;
  int total;
  /* SOW_PIG_BUST or SOW_PIG_WIPE_OUT once a roll has lost the round, and 0 before. */
  int failure;
  guint n_standing;
  guint n_players;
  SowClassSeat seats[SOW_MAX_PLAYERS];
} SowClassState;

/* The state before the first roll. */
void sow_class_state_init (SowClassState *self, const SowClassRules *rules, guint n_players);

gboolean sow_class_state_is_round_over (const SowClassState *self);
gboolean sow_class_state_is_over (const SowClassState *self);

/* Whether the player at @seat may sit down, and whether they may get up again as if they had not:
 * that is so until the next roll. */
gboolean sow_class_state_may_sit (const SowClassState *self, guint seat);
gboolean sow_class_state_may_stand (const SowClassState *self, guint seat);

/* What a strategy at @seat sees. */
SowPigPosition sow_class_state_get_position (const SowClassState *self, guint seat);

/* From 1. Equal scores share a place. */
guint sow_class_state_get_place (const SowClassState *self, guint seat);

/* Lists every seat in @seats, from the highest score down. */
void sow_class_state_sort_seats (const SowClassState *self, guint8 *seats);

/* Has everyone stand up for the next round, if this one is over and is not the last. */
void sow_class_state_begin_round (SowClassState *self);

/* The moves, which must be legal. A roll has one face for each die. */
void sow_class_state_roll (SowClassState *self, const guint8 *faces);
void sow_class_state_sit (SowClassState *self, guint seat);
void sow_class_state_stand (SowClassState *self, guint seat);

G_END_DECLS
