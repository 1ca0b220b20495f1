/* SPDX-License-Identifier: MIT */

/* Takes every page and dialog through ui_check_screen(). */

#include "ui-test.h"
#include "ui/chart/sow-chart-view.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/common/sow-services.h"
#include "ui/players/sow-history-row.h"

static void
check_page (void)
{
  ui_resize (1200, 800);
  ui_check_screen ();
}

static void
open_dialog (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (ui_get_window ()), action, NULL));
  ui_wait_until (ui_get_top_window () != ui_get_window ());
}

static void
check_and_dismiss (void)
{
  ui_check_screen ();
  ui_press ("Escape");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
}

static void
check_dialog (const char *action)
{
  open_dialog (action);
  check_and_dismiss ();
}

static void
start_on (const char *page)
{
  sow_set_launch_seed (1);
  g_settings_set_string (ui_get_settings (), "page", page);
  ui_start ();
}

/* Puts a game on the page that its players have finished, with @strategy playing for them. */
static void
show_finished_game (const char *strategy)
{
  SowGamePage *page = SOW_GAME_PAGE (ui_find_type (SOW_TYPE_GAME_PAGE));
  SowGame *shown = sow_game_page_get_game (page);
  g_autoptr (SowRecord) record = sow_record_new_rematch (sow_game_get_record (shown), 1);
  g_autoptr (SowGame) game = NULL;

  for (guint seat = 0; seat < sow_game_get_n_players (shown); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (sow_record_get_players (record), seat);

      g_object_set (player, "strategy", strategy, NULL);
    }

  game = sow_game_new (G_OBJECT_TYPE (shown), record, NULL);
  while (!sow_game_get_over (game))
    {
      g_autoptr (GVariant) move = sow_game_think (game, NULL, NULL);

      g_assert_true (sow_game_play (game, sow_game_get_current_seat (game), move, NULL));
      sow_game_settle (game);
    }

  sow_game_page_play (page, game);
}

static void
check_replay (void)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (ui_get_window ()), "game.replay", NULL));
  check_page ();
}

static void
test_pig (void)
{
  g_settings_set_boolean (ui_get_settings (), "coach", TRUE);
  start_on ("pig");
  check_page ();
  check_dialog ("game.new");

  show_finished_game ("hold-at:20");
  check_page ();
  open_dialog ("game.review");
  ui_find_type (SOW_TYPE_CHART_VIEW);
  check_and_dismiss ();
  check_replay ();
  ui_stop ();
}

static void
test_artillery (void)
{
  start_on ("artillery");
  check_page ();
  check_dialog ("game.new");
  ui_click ("practice_way");
  check_page ();
  ui_click ("missions_way");
  check_page ();
  ui_click ("draft_way");
  check_page ();

  show_finished_game ("veteran");
  check_page ();
  check_replay ();
  ui_stop ();
}

static void
test_battle (void)
{
  start_on ("artillery");
  open_dialog ("game.new");
  ui_click ("battle_button");
  ui_check_screen ();
  ui_click ("start_button");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  check_page ();

  show_finished_game ("veteran");
  check_page ();
  ui_stop ();
}

static void
test_lab (void)
{
  static const char *const studies[] = {
    "Tournament", "One Table", "Alone", "Best Number", "Roll or Hold", "Rule Editor", "Gunners",
  };

  start_on ("lab");
  for (guint i = 0; i < G_N_ELEMENTS (studies); i++)
    {
      ui_resize (1200, 800);
      ui_click (studies[i]);
      ui_find ("chart_view");
      ui_check_screen ();
    }
  ui_stop ();
}

static void
test_present (void)
{
  static const char *const parts[] = { "1", "2", "3" };

  start_on ("lab");
  ui_click ("Feedback");
  ui_find ("Your rule");
  ui_check_screen ();
  ui_close_dialog ();

  ui_resize (1200, 800);
  ui_click ("Present");
  ui_find ("Hide Names");
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      ui_press (parts[i]);
      ui_check_screen ();
    }
  ui_stop ();
}

static void
test_players (void)
{
  start_on ("players");
  check_page ();

  ui_show_page ("pig");
  show_finished_game ("hold-at:20");
  ui_show_page ("players");
  ui_resize (1200, 800);
  ui_find_type (SOW_TYPE_HISTORY_ROW);
  check_page ();
  ui_stop ();
}

static void
test_class (void)
{
  start_on ("class");
  check_page ();

  open_dialog ("game.new");
  ui_click ("names_view");
  ui_type ("Ann, Bob, optimal");
  ui_check_screen ();
  ui_click ("start_button");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  ui_press ("space");
  ui_find ("Rolled *");
  check_page ();

  open_dialog ("game.review");
  ui_find_type (SOW_TYPE_CHART_VIEW);
  check_and_dismiss ();
  ui_stop ();
}

static void
test_dialogs (void)
{
  start_on ("pig");
  check_dialog ("app.preferences");
  check_dialog ("win.show-help-overlay");
  check_dialog ("win.help");
  ui_stop ();
}

int
main (int argc, char *argv[])
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/accessibility/pig", test_pig);
  ui_test_add ("/accessibility/artillery", test_artillery);
  ui_test_add ("/accessibility/battle", test_battle);
  ui_test_add ("/accessibility/lab", test_lab);
  ui_test_add ("/accessibility/present", test_present);
  ui_test_add ("/accessibility/players", test_players);
  ui_test_add ("/accessibility/class", test_class);
  ui_test_add ("/accessibility/dialogs", test_dialogs);

  return ui_test_run ();
}
