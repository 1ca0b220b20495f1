/* SPDX-License-Identifier: MIT */

/* A lesson in the real window. */

#include "pig/class/sow-class-game.h"
#include "store/sow-saved-classes.h"
#include "ui-test.h"
#include "ui/chart/sow-chart-view.h"
#include "ui/common/game/sow-game-page.h"

static const SowClassState *
get_state (void)
{
  SowGamePage *page = SOW_GAME_PAGE (ui_find_type (SOW_TYPE_GAME_PAGE));

  return sow_class_game_get_state (SOW_CLASS_GAME (sow_game_page_get_game (page)));
}

static int
get_score (guint seat)
{
  return get_state ()->seats[seat].score;
}

static void
open_setup (void)
{
  g_settings_set_string (ui_get_settings (), "page", "class");
  ui_start ();
  ui_click ("Add Names…");
}

static void
start_game (const char *names, int rounds, gboolean real_dice)
{
  open_setup ();
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (ui_find ("names_view"))),
                            names, -1);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find ("rounds_spin")), rounds);
  gtk_switch_set_active (GTK_SWITCH (ui_find ("real_dice_switch")), real_dice);
  ui_click ("start_button");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
}

static void
test_real_dice (void)
{
  start_game ("Ann\nAdam\nBo Lee\nCy\nHal = stop at 9", 1, TRUE);

  /* A wrong face, which made the strategy sit down, is taken back. */
  ui_press ("4 6");
  g_assert_cmpint (get_score (4), ==, 10);
  ui_press ("<Control>z 3");
  g_assert_cmpint (get_state ()->total, ==, 7);

  ui_press ("a Down Return b o space l Return");
  ui_click ("Cy");
  g_assert_cmpuint (get_state ()->n_standing, ==, 2);
  ui_click ("Bo Lee");

  ui_stop ();
  ui_start ();
  ui_wait_until (get_state ()->total == 7);
  ui_press ("2 <Control>Return");
  ui_find ("Ann, Bo Lee and Hal win with 9!");
  g_assert_cmpint (get_score (1), ==, 7);

  ui_click ("See the Charts");
  ui_find_type (SOW_TYPE_CHART_VIEW);
  ui_close_dialog ();

  /* Even the entry that ended the game can be undone. */
  ui_click ("Undo the Last Entry");
  ui_find ("Round 1 of 1 · 2 standing");
  ui_stop ();
}

static void
test_whole_board_is_in_view (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  GtkAdjustment *scrolling;

  for (guint i = 0; i < SOW_MAX_PLAYERS; i++)
    g_string_append_printf (names, "Pupil %u\n", i);
  start_game (names->str, 5, FALSE);
  ui_resize (1024, 768);

  scrolling = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (ui_find ("board_window")));
  g_assert_cmpfloat (gtk_adjustment_get_upper (scrolling), ==,
                     gtk_adjustment_get_page_size (scrolling));

  ui_press ("space");
  ui_wait_until (get_state ()->rolls == 1);
  ui_stop ();
}

static gpointer
save_class (gpointer data)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowSavedClass) saved = sow_saved_class_new ("7b", "Year 7", NULL);

  sow_saved_class_add (saved, "Ann", "4 rolls", "rolls:4");
  sow_saved_class_add (saved, "Bob", "keep-pace", "keep-pace");
  sow_saved_class_add (saved, "Cy", "dunno", NULL);
  g_assert_true (sow_database_save_class (database, saved, NULL));

  return NULL;
}

static void
test_saved_class (void)
{
  g_thread_join (g_thread_new (NULL, save_class, NULL));
  open_setup ();

  adw_combo_row_set_selected (ADW_COMBO_ROW (ui_find ("class_row")), 1);
  ui_find ("Pupils: 3 · Strategies: 0");
  ui_click ("strategies_switch");
  ui_find ("Pupils: 2 · Strategies: 1");
  ui_stop ();
}

int
main (int argc, char *argv[])
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/class/page/real-dice", test_real_dice);
  ui_test_add ("/class/page/saved-class", test_saved_class);
  ui_test_add ("/class/page/whole-board-is-in-view", test_whole_board_is_in_view);

  return ui_test_run ();
}
