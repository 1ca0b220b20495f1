/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery-table.h"

#include "ui/artillery/sow-artillery-page.h"

static SowGamePage *page;

SowGamePage *
table_get_page (void)
{
  if (page == NULL)
    g_set_weak_pointer (&page, SOW_GAME_PAGE (ui_find_type (SOW_TYPE_ARTILLERY_PAGE)));

  return page;
}

void
table_start (const SowWorldSettings *settings, const char *gunners, guint64 seed)
{
  g_autoptr (GListModel) players = field_new_players (gunners);
  g_autoptr (SowGame) game = field_new_world (settings, players, seed);

  g_settings_set_string (ui_get_settings (), "page", "artillery");
  ui_start ();
  sow_game_page_play (table_get_page (), game);
  ui_settle ();
}

void
table_start_duel (SowMode mode)
{
  SowWorldSettings settings = field_get_settings (mode);

  table_start (&settings, "person person", 1);
}

SowGame *
table_get_game (void)
{
  return sow_game_page_get_game (table_get_page ());
}

const SowPosition *
table_get_position (void)
{
  return sow_world_get_position (SOW_WORLD (table_get_game ()));
}

const SowTank *
table_get_tank (guint seat)
{
  return &table_get_position ()->tanks[seat];
}

SowWorldState
table_get_state (void)
{
  return sow_world_get_state (SOW_WORLD (table_get_game ()));
}

guint
table_count_events (void)
{
  return sow_record_get_n_events (sow_game_get_record (table_get_game ()));
}

void
table_await_person (void)
{
  ui_wait_until (sow_session_get_listening (sow_game_page_get_session (table_get_page ())));
  ui_settle ();
}

void
table_cut_short (void)
{
  sow_game_settle (table_get_game ());
  ui_settle ();
}

void
table_aim (SowAim aim)
{
  gtk_widget_activate_action (ui_find ("Battlefield"), "artillery.aim", "(dd)", aim.angle,
                              aim.velocity);
}

void
table_aim_at (guint seat)
{
  SowPoint base = table_get_tank (seat)->base;

  table_aim (field_aim_at (table_get_position (), 45, base.x, base.y - 50 / 2.0));
}

const char *
table_match_announcement (const char *pattern)
{
  const char *said = sow_get_announcement (GTK_WIDGET (ui_get_top_window ()));

  return said != NULL && g_pattern_match_simple (pattern, said) ? pattern : said;
}
