/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/game/sow-game-info.h"
#include "core/game/sow-player.h"

G_BEGIN_DECLS

/* What a game lets people choose for each player. */
typedef struct
{
  const SowGameInfo *game;
  /* Under some settings a game takes fewer than it can. */
  guint max_players;
  gboolean teams;

  /* A translated name for the help that an aided player gets, or NULL if there is none. */
  const char *aid_title;

  /* A translated name for the bonus, such as "Starting points", or NULL if there is none. */
  const char *bonus_title;
  guint max_bonus;
} SowPlayerOffer;

/* A list of players to add, remove, reorder, name and colour, with faults shown in place.
 *
 * Signal: "changed". */
#define SOW_TYPE_PLAYER_EDITOR (sow_player_editor_get_type ())
G_DECLARE_FINAL_TYPE (SowPlayerEditor, sow_player_editor, SOW, PLAYER_EDITOR, AdwBin)

/* Call it before the players are set, and again at will. Choices that are no longer on offer are
 * hidden, and come back with the offer. */
void sow_player_editor_set_offer (SowPlayerEditor *self, const SowPlayerOffer *offer);

/* Both copy. What comes out holds only what is on offer. */
void sow_player_editor_set_players (SowPlayerEditor *self, GListModel *players);
GListStore *sow_player_editor_dup_players (SowPlayerEditor *self);

/* Adds a player in a free colour, if there is a seat. @strategy is NULL for a person. */
void sow_player_editor_add (SowPlayerEditor *self, const char *name, const char *strategy);

/* Whether a fault is being shown beside some player. */
gboolean sow_player_editor_has_fault (SowPlayerEditor *self);

G_END_DECLS
