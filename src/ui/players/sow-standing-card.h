/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "core/game/sow-game-info.h"

G_BEGIN_DECLS

/* A card that says how many games of one kind a player has finished and won. */
#define SOW_TYPE_STANDING_CARD (sow_standing_card_get_type ())
G_DECLARE_FINAL_TYPE (SowStandingCard, sow_standing_card, SOW, STANDING_CARD, GtkBox)

GtkWidget *sow_standing_card_new (const SowGameInfo *game);
void sow_standing_card_set_counts (SowStandingCard *self, guint n_games, guint n_wins);

/* Shows the icon of @game in @badge, in that game's colours, or a warning if @game is NULL. */
void sow_game_badge_set_game (GtkImage *badge, const SowGameInfo *game);

G_END_DECLS
