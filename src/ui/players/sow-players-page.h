/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SOW_TYPE_PLAYERS_PAGE (sow_players_page_get_type ())
G_DECLARE_FINAL_TYPE (SowPlayersPage, sow_players_page, SOW, PLAYERS_PAGE, AdwBin)

G_END_DECLS
