/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"
#include "pig/game/sow-pig-game.h"
#include "toy-game.h"
#include "ui-test.h"
#include "ui/chart/sow-chart-view.h"
#include "ui/common/game/sow-game-setup.h"
#include "ui/common/sow-services.h"
#include "ui/pig/sow-pig-page.h"

#define BOB_WINS "52145355h"

static void
open_page (void)
{
  ui_start ();
  ui_show_page ("players");
}

/* The newest, Cy's, is unfinished. */
static void
open_page_with_games (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);

  fixture_store_pig (database, "Ann,Bob", BOB_WINS);
  fixture_store_pig (database, "Bob,Ann", BOB_WINS);
  fixture_store_pig (database, "Cy,<b>&", "64");
  open_page ();
  ui_find ("3 games");
}

static void
choose_for_game (const char *players, const char *item)
{
  ui_click_widget (ui_lookup_in (ui_find (players), "menu_button"));
  ui_click (item);
}

static SowSession *
get_pig_session (void)
{
  return sow_game_page_get_session (SOW_GAME_PAGE (ui_find_type (SOW_TYPE_PIG_PAGE)));
}

static void
test_empty (void)
{
  open_page ();
  ui_find ("No Games Yet");
  ui_click ("Play Pig");
  ui_click ("Roll");
  ui_show_page ("players");
  ui_find ("1 game");
  ui_stop ();
}

static void
test_search (void)
{
  open_page_with_games ();
  ui_press ("<Control>f");
  ui_type ("ann");
  ui_find ("2 games");
  ui_type (" cy");
  ui_find ("No Games Found");
  ui_press ("Escape");
  ui_find ("3 games");
  ui_stop ();
}

static void
test_figures (void)
{
  open_page_with_games ();
  ui_click ("Ann");
  ui_find ("1 win");
  ui_find ("2 finished games");
  ui_find ("Bob, Pig, 2 games, Won 1, lost 1");
  ui_find_type (SOW_TYPE_CHART_VIEW);
  ui_click ("Games");
  ui_find ("2 games");
  ui_stop ();
}

static void
test_add_and_rename (void)
{
  open_page_with_games ();
  ui_click ("New Player…");
  ui_type ("BOB");
  ui_find ("Another player is already called “Bob”");
  ui_type ("by");
  ui_press ("Return");
  ui_find ("Choose this player*");

  ui_click ("Ann");
  ui_press ("F2");
  ui_type ("Anna");
  ui_press ("Return");
  ui_click ("Games");
  ui_find ("?Anna? won");
  ui_find ("BOBby");
  g_assert_null (ui_lookup ("Ann"));
  ui_stop ();
}

static void
test_rename_reaches_the_table (void)
{
  g_autoptr (SowGame) next = NULL;

  sow_set_launch_seed (4);
  ui_start ();
  ui_click ("Roll");
  ui_click ("Hold");
  ui_wait_until (ui_lookup_in (ui_find ("log"), "Player 1") != NULL);
  ui_show_page ("players");
  ui_click ("Player 1");
  ui_press ("F2");
  ui_type ("Ann");
  ui_press ("Return");
  ui_find ("Ann");

  ui_show_page ("pig");
  g_assert_nonnull (ui_lookup_in (ui_find ("log"), "Ann"));
  next = sow_game_setup_recall (SOW_GAME_PAGE_GET_CLASS (ui_find_type (SOW_TYPE_PIG_PAGE)), 1);
  g_assert_cmpstr (sow_player_get_name (sow_game_get_player (next, 0)), ==, "Ann");
  g_assert_cmpstr (
      sow_player_get_name (sow_game_get_player (sow_session_get_game (get_pig_session ()), 0)), ==,
      "Ann");
  ui_stop ();
}

static void
test_delete_player (void)
{
  open_page_with_games ();
  ui_click ("<b>&");
  ui_click ("Player Menu");
  ui_click ("Delete");
  ui_wait_until (ui_lookup ("<b>&") == NULL);
  ui_find ("3 games");
  ui_click ("Undo");
  ui_click ("<b>&");
  ui_click ("Games");
  ui_find ("1 game");
  ui_stop ();
}

static void
test_delete_game (void)
{
  open_page_with_games ();
  choose_for_game ("?Cy? vs.*", "Delete");
  ui_find ("2 games");
  g_assert_null (ui_lookup ("Unfinished"));
  ui_check_names ();
  ui_click ("Undo");
  ui_find ("Unfinished");
  ui_stop ();
}

static void
test_resume_and_replay (void)
{
  SowGame *game;

  open_page_with_games ();
  ui_click ("Unfinished");
  game = sow_session_get_game (get_pig_session ());
  g_assert_null (sow_session_get_script (get_pig_session ()));
  g_assert_cmpint (sow_pig_game_get_turn_total (SOW_PIG_GAME (game)), ==, 10);

  ui_show_page ("players");
  ui_click ("?Bob? won");
  g_assert_cmpuint (sow_record_get_n_events (sow_session_get_script (get_pig_session ())), ==, 9);

  ui_show_page ("players");
  choose_for_game ("?Ann? vs.*", "Review");
  ui_find_type (SOW_TYPE_CHART_VIEW);
  ui_stop ();
}

static void
test_export_and_import (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "game.sowitzer", NULL);

  open_page_with_games ();
  choose_for_game ("?Cy? vs.*", "Export…");
  ui_choose_file (path);
  ui_find ("Game exported");
  choose_for_game ("?Cy? vs.*", "Delete");
  ui_find ("2 games");

  ui_click ("Import…");
  ui_choose_file (path);
  ui_find ("3 games");

  g_assert_true (g_file_set_contents (path, "{\"type\": ", -1, NULL));
  ui_click ("Import…");
  ui_choose_file (path);
  ui_find ("*cut short*");
  ui_close_dialog ();
  ui_find ("3 games");
  ui_stop ();
}

/* Like a file on a server, a resource has no path. */
static void
test_file_without_a_path (void)
{
  open_page_with_games ();
  choose_for_game ("?Cy? vs.*", "Export…");
  ui_choose_file ("resource:///game.sowitzer");
  ui_find ("*ordinary file");
  ui_close_dialog ();

  ui_click ("Import…");
  ui_choose_file ("resource:///game.sowitzer");
  ui_find ("Only files on this computer*");
  ui_close_dialog ();
  ui_stop ();
}

static void
test_narrow (void)
{
  open_page_with_games ();
  ui_check_screen ();
  ui_press ("<Control>f");
  ui_find ("3 games");
  ui_check_screen ();
  ui_click ("Back");
  ui_click ("Ann");
  ui_find ("1 win");
  ui_check_screen ();
  ui_press ("F2");
  ui_find ("Rename Player");
  ui_check_screen ();

  ui_press ("<Control>a");
  ui_type ("Di");
  ui_press ("Return");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  ui_click ("Back");
  g_assert_true (gtk_widget_is_focus (ui_find ("Di")));
  ui_stop ();
}

static void
test_long_history (void)
{
  GtkAdjustment *adjustment;

  open_page_with_games ();
  fixture_run_sql (
      "WITH RECURSIVE numbers (n) AS (SELECT 10 UNION SELECT n + 1 FROM numbers LIMIT 997)"
      " INSERT INTO games (id, uuid, kind, played, n_events, words, heading)"
      " SELECT n, n, 'pig', unixepoch () + n, 1, '', '' FROM numbers");
  ui_show_page ("pig");
  ui_show_page ("players");
  ui_find ("1000 games");
  ui_find ("Damaged game");

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (ui_find ("history_list")));
  gtk_adjustment_set_value (adjustment, G_MAXINT);
  ui_find ("Unfinished");
  ui_stop ();
}

static void
test_damaged_database (void)
{
  g_autofree char *path = fixture_dup_database_path ();

  g_assert_true (g_file_set_contents (path, "This is no database.", -1, NULL));
  ui_start ();
  ui_find ("*sowitzer.db.damaged-*");
  ui_close_dialog ();
  ui_show_page ("players");
  ui_find ("No Games Yet");
  ui_stop ();
}

static void
test_newer_database (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);

  fixture_store_pig (database, "Ann,Bob", BOB_WINS);
  fixture_run_sql ("PRAGMA user_version = 999");
  ui_start ();
  ui_find ("Games are not being saved*newer version*");
  ui_click ("Roll");
  ui_wait_until (!sow_game_get_busy (sow_session_get_game (get_pig_session ())));
  ui_show_page ("players");
  ui_find ("Could Not Read the History");
  ui_stop ();
}

static void
test_undo_by_keyboard (void)
{
  open_page_with_games ();
  choose_for_game ("?Cy? vs.*", "Delete");
  ui_find ("2 games");
  g_assert_nonnull (gtk_widget_get_focus_child (ui_find ("history_list")));
  choose_for_game ("?Ann? vs.*", "Delete");
  ui_find ("1 game");

  ui_press ("<Control>z");
  ui_find ("?Ann? vs.*");
  g_assert_null (ui_lookup ("Unfinished"));
  ui_press ("<Control>z <Control>z");
  ui_find ("3 games");
  ui_stop ();
}

static void
test_lost_focus (void)
{
  open_page_with_games ();
  choose_for_game ("?Cy? vs.*", "Delete");
  g_assert_true (
      gtk_widget_grab_focus (gtk_widget_get_ancestor (ui_find ("Undo"), GTK_TYPE_BUTTON)));
  ui_press ("space");
  ui_find ("3 games");
  ui_wait_until (ui_lookup ("Undo") == NULL);
  ui_settle ();

  /* Newer GTKs leave the focus nowhere until then. */
  ui_press ("Tab");
  g_assert_nonnull (gtk_widget_get_focus_child (ui_find ("leaflet")));
  ui_stop ();
}

/* Everything here happens while the first reading is still waiting for the lock. A main loop that
 * waited with it would come back only once that had given up, with the problem reported. */
static void
test_locked (void)
{
  sqlite3 *other;

  open_page_with_games ();
  ui_click ("Ann");
  ui_find ("1 win");
  other = fixture_lock_database ();

  ui_press ("<Alt>2 <Control>n");
  ui_click ("start_button");
  g_assert_null (sow_database_dup_problem (sow_get_database ()));

  ui_find ("Games are not being saved. Another program*");
  sqlite3_close (other);
  ui_press ("space");
  ui_wait_until (ui_lookup ("Games are not being saved*") == NULL);
  ui_stop ();
}

/* It comes last, since nothing takes a game out of the registry. */
static void
test_new_kind_of_game (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = NULL;

  sow_registry_add (&toy_game_info);
  game = fixture_new_game ("toy", "{\"goal\": 5}", "Ann,Bob", 1);
  toy_game_play (game, "131");
  fixture_store (database, game);

  open_page ();
  ui_find ("?Ann? vs. ?Bob?, ?Ann? won, Toy race, *");
  ui_click ("Ann");
  ui_find ("Bob, Toy, 1 game, Won 1, lost 0");
  ui_find ("Who did the work.");
  ui_stop ();
}

int
main (int argc, char *argv[])
{
  ui_test_init (&argc, &argv);
  ui_test_add ("/players/empty", test_empty);
  ui_test_add ("/players/search", test_search);
  ui_test_add ("/players/figures", test_figures);
  ui_test_add ("/players/add-and-rename", test_add_and_rename);
  ui_test_add ("/players/rename-reaches-the-table", test_rename_reaches_the_table);
  ui_test_add ("/players/delete-player", test_delete_player);
  ui_test_add ("/players/delete-game", test_delete_game);
  ui_test_add ("/players/resume-and-replay", test_resume_and_replay);
  ui_test_add ("/players/export-and-import", test_export_and_import);
  ui_test_add ("/players/file-without-a-path", test_file_without_a_path);
  ui_test_add ("/players/narrow", test_narrow);
  ui_test_add ("/players/long-history", test_long_history);
  ui_test_add ("/players/damaged-database", test_damaged_database);
  ui_test_add ("/players/newer-database", test_newer_database);
  ui_test_add ("/players/undo-by-keyboard", test_undo_by_keyboard);
  ui_test_add ("/players/lost-focus", test_lost_focus);
  ui_test_add ("/players/locked", test_locked);
  ui_test_add ("/players/new-kind-of-game", test_new_kind_of_game);

  return ui_test_run ();
}
