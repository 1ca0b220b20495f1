/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/game/sow-player.h"

G_BEGIN_DECLS

/* A disc in a player's colour, with their initial or a robot. Style sheets size it as
 * "avatar-disc". It follows changes to the player. */
#define SOW_TYPE_AVATAR (sow_avatar_get_type ())
G_DECLARE_FINAL_TYPE (SowAvatar, sow_avatar, SOW, AVATAR, AdwBin)

GtkWidget *sow_avatar_new (SowPlayer *player);
void sow_avatar_set_player (SowAvatar *self, SowPlayer *player);

/* Gives @widget the style class of @color, such as "player-blue", in place of any other's. */
void sow_widget_set_player_color (GtkWidget *widget, guint color);

G_END_DECLS
