/* SPDX-License-Identifier: MIT */

/* Strategies in plain words in the window, and the saving of raw data. */

#include "config.h"

#include "pig/strategy/sow-pig-catalog.h"
#include "ui-test.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/lab/raw/sow-raw-data-dialog.h"

static void
replace_text (const char *name, const char *text)
{
  gtk_widget_grab_focus (ui_find (name));
  ui_press ("<Control>a");
  ui_type (text);
}

static void
open_rule_editor (void)
{
  ui_start ();
  ui_show_page ("lab");
  ui_click ("Rule Editor");
}

static const char *
get_computers_strategy (void)
{
  SowGame *game = sow_game_page_get_game (SOW_GAME_PAGE (ui_find_type (SOW_TYPE_GAME_PAGE)));

  return sow_player_get_strategy (sow_game_get_player (game, 1));
}

static void
test_typing (void)
{
  open_rule_editor ();

  replace_text ("rule_view", "stpo at 22");
  g_assert_false (gtk_widget_is_sensitive (ui_find ("Play Against It")));
  ui_click ("Use “stop at 22”");
  ui_find ("Stop at 22 points.");
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (ui_find ("points_spin"))), ==,
                   22);

  replace_text ("rule_view", "turn = 20");
  ui_find ("Stop when my turn total is exactly 20.");
  ui_find ("*jump past*");

  ui_stop ();
}

static void
test_building_and_playing (void)
{
  open_rule_editor ();

  gtk_drop_down_set_selected (GTK_DROP_DOWN (ui_find ("condition_drop_down")), 3);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ui_find ("kind_drop_down")), 1);
  replace_text ("rolls_spin", "6");
  ui_find ("If I am behind by 20 or more, stop after 6 rolls. Otherwise, stop at 20 points.");
  ui_check_screen ();

  ui_click ("Play Against It");
  ui_find ("My Rule");
  g_assert_cmpstr (
      get_computers_strategy (), ==,
      "rule:opponent - score >= 20 and rolls >= 6 or opponent - score < 20 and turn >= 20");

  ui_stop ();
}

static void
show_raw_data_dialog (void)
{
  SowPigSettings settings = sow_pig_settings_default (NULL);
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (&settings, NULL);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());

  sow_entries_add (entries, "<b>Ann", "stop at 20", NULL);
  sow_entries_add (entries, "Bob", "roll twice", NULL);
  sow_entries_add (entries, "Cy", "random", NULL);
  sow_raw_data_dialog_show (ui_find ("Roll"), arena, entries, 7);
  ui_find ("Who plays");
}

static void
test_raw_data (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "games.csv", NULL);
  g_autofree char *csv = NULL;
  g_autofree char *kept = NULL;

  ui_start ();
  show_raw_data_dialog ();
  ui_check_screen ();
  ui_click ("everyone_switch");
  replace_text ("games_spin", "3");
  ui_click ("Save…");
  ui_choose_file (path);
  ui_find ("Raw data saved");
  g_assert_true (g_file_get_contents (path, &csv, NULL, NULL));
  g_assert_true (g_pattern_match_simple ("game,*,score_3,*\n1,<b>Ann,*\n2,Bob,*\n3,Cy,*,7\n", csv));

  /* Giving up leaves the file as it was. */
  show_raw_data_dialog ();
  replace_text ("games_spin", "10000000");
  ui_click ("Save…");
  ui_choose_file (path);
  ui_find ("progress_bar");
  ui_close_dialog ();
  ui_stop ();
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, csv);
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/sentences/typing", test_typing);
  ui_test_add ("/sentences/building-and-playing", test_building_and_playing);
  ui_test_add ("/sentences/raw-data", test_raw_data);

  return ui_test_run ();
}
