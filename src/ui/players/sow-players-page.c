/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-players-page.h"

struct _SowPlayersPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SowPlayersPage, sow_players_page, ADW_TYPE_BIN)

static void
sow_players_page_class_init (SowPlayersPageClass *klass)
{
}

static void
sow_players_page_init (SowPlayersPage *self)
{
}
