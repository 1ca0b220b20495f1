/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "pig/model/sow-pig-settings.h"

G_BEGIN_DECLS

/* A simulated game is stopped, and counted as unfinished, after this many turns of all players. */
#define SOW_PIG_MAX_TURNS 10000

/* A game at one moment, as a plain value. */
typedef struct
{
  SowPigSettings settings;
  guint n_players;
  int scores[SOW_PIG_MAX_PLAYERS];
  /* Whose turn it is, or who won. */
  guint seat;
  int turn_total;
  /* The rolls in this turn, and the turns that are complete. */
  int rolls;
  guint turns;
  gboolean over;
} SowPigState;

/* What a strategy sees. Both scores are below the goal; @opponent is the highest other score,
 * or 0 for a player alone. */
typedef struct
{
  int score;
  int opponent;
  int turn;
  int rolls;
} SowPigPosition;

typedef enum
{
  SOW_PIG_LOG_ENTRY_ROLL,
  SOW_PIG_LOG_ENTRY_BUST,
  SOW_PIG_LOG_ENTRY_WIPE_OUT,
  SOW_PIG_LOG_ENTRY_BANK,
  SOW_PIG_LOG_ENTRY_WIN,
} SowPigLogEntryKind;

/* A line of the log: what one move did. */
typedef struct
{
  SowPigLogEntryKind kind;
  guint seat;
  /* None for a hold. */
  guint n_faces;
  guint8 faces[SOW_PIG_MAX_DICE];
  /* What was added, lost or banked; never negative. */
  int points;
  /* The mover's, after the move. */
  int turn_total;
  int score;
} SowPigLogEntry;

/* The position of whoever is to move, in a game that is not over. */
SowPigPosition sow_pig_state_get_position (const SowPigState *self);

/* Make a move, and return what it did. The move must be legal: SowPigGame sees to that. */
SowPigLogEntry sow_pig_state_roll (SowPigState *self, const guint8 *faces);
SowPigLogEntry sow_pig_state_hold (SowPigState *self);

/* Words a move by the player @name as a new, translated sentence of plain text. */
char *sow_pig_log_entry_describe (const SowPigLogEntry *self,
                                  const SowPigVariant *variant,
                                  const char *name);

G_END_DECLS
