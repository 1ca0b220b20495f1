/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-player-editor.h"

G_BEGIN_DECLS

/* Edits one player, in place, for SowPlayerEditor. */
#define SOW_TYPE_PLAYER_ROW (sow_player_row_get_type ())
G_DECLARE_FINAL_TYPE (SowPlayerRow, sow_player_row, SOW, PLAYER_ROW, GtkListBoxRow)

/* @saved_players are offered for the name. The row's buttons activate "players.remove",
 * "players.move-up" and "players.move-down" with its seat. */
GtkWidget *sow_player_row_new (SowPlayer *player,
                               const SowPlayerOffer *offer,
                               GListModel *saved_players);

/* Tells the row where it stands, and what is wrong with its name or NULL. */
void sow_player_row_update (SowPlayerRow *self, guint seat, guint n_players, const char *fault);

void sow_player_row_focus_name (SowPlayerRow *self);

G_END_DECLS
