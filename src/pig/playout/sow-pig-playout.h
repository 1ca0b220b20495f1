/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* Plays single games among computers, one roll after another, so that each roll can be written
 * down. The simulator is far quicker, but plays many games at once and keeps only their tally. */
typedef struct
{
  SowPigSettings settings;
  guint n_players;
  SowPigPolicy *const *policies;
  guint64 seed;
} SowPigPlayout;

/* What the player does after a roll, or has to. */
typedef enum
{
  SOW_PIG_THEN_ROLL,
  SOW_PIG_THEN_HOLD,
  SOW_PIG_THEN_BUST,
} SowPigThen;

typedef struct
{
  guint64 game;
  /* From 1: the turn among all players', and the roll within that turn. */
  guint turn;
  guint roll;
  guint seat;
  /* How the dice fell, as a place among the variant's outcomes. */
  guint fall;
  /* After the roll, and so 0 after a bust. */
  int turn_total;
  SowPigThen then;
  /* The player's banked score, with the turn total if they hold. */
  int score;
} SowPigRoll;

typedef struct
{
  guint first;
  /* The number of players if the game was stopped at SOW_PIG_MAX_TURNS. */
  guint winner;
  guint turns;
  int scores[SOW_PIG_MAX_PLAYERS];
} SowPigEnding;

typedef void (*SowPigRollFunc) (const SowPigRoll *roll, gpointer user_data);

/* Plays game number @game, from 0, and tells @func of every roll unless it is NULL. A game depends
 * on the seed and its number alone, and the seats take turns to begin. Threads may share @self. */
SowPigEnding sow_pig_playout_play (const SowPigPlayout *self,
                                   guint64 game,
                                   SowPigRollFunc func,
                                   gpointer user_data);

G_END_DECLS
