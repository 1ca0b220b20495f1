/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery-table.h"
#include "artillery/missions/sow-missions.h"
#include "artillery/world/sow-world-device.h"
#include "core/sow-data.h"

static void
start_afresh (void)
{
  g_settings_set_string (ui_get_settings (), "page", "artillery");
  ui_start ();
  table_await_person ();
}

static void
fire (SowAim aim)
{
  table_aim (aim);
  ui_press ("space");
  table_cut_short ();
}

static void
test_turning_between_ways (void)
{
  g_autoptr (SowGame) classic = NULL;

  table_start_duel (SOW_MODE_CLASSIC);
  classic = g_object_ref (table_get_game ());
  fire ((SowAim){ 30, 200 });

  ui_click ("battle_way");
  g_assert_true (ui_get_top_window () == ui_get_window ());
  g_assert_cmpint (table_get_position ()->settings.mode, ==, SOW_MODE_BATTLE);
  g_assert_cmpint (table_get_position ()->settings.field.width, ==, 2048);

  /* The game that was left is still there. */
  ui_click ("classic_way");
  g_assert_true (table_get_game () == classic);
  ui_find ("Bob’s turn");
  ui_stop ();
}

static void
test_field_follows_the_players (void)
{
  start_afresh ();
  ui_click ("battle_way");
  ui_press ("<Control>n");
  ui_find ("Automatic");
  for (int i = 0; i < 3; i++)
    ui_click ("Add Player");
  adw_combo_row_set_selected (ADW_COMBO_ROW (ui_find ("landscape_row")), SOW_LANDSCAPE_MOON);
  ui_find (sow_landscape_get_info (SOW_LANDSCAPE_MOON)->description);
  ui_click ("Start");

  ui_wait_until (table_get_position ()->n_tanks == 5);
  g_assert_cmpint (table_get_position ()->settings.field.width, ==, 3072);
  g_assert_cmpint (table_get_position ()->settings.landscape, ==, SOW_LANDSCAPE_MOON);
  ui_stop ();
}

static int
count_weapons (guint seat)
{
  int count = 0;

  for (SowItem item = 0; item < SOW_N_WEAPONS; item++)
    count += table_get_tank (seat)->stock[item];

  return count;
}

static void
test_draft (void)
{
  start_afresh ();
  ui_click ("draft_way");
  ui_find ("Pick 1 of 10");

  /* A Space that was meant for the game before picks nothing. */
  ui_press ("space");
  g_assert_cmpuint (table_count_events (), ==, 0);

  ui_press ("Down Return");
  ui_find ("*, picked by Private Ham");
  ui_find ("Pick 2 of 10");
  table_await_person ();
  ui_press ("Return");
  g_assert_cmpint (count_weapons (0), ==, 1);
  ui_check_screen ();

  ui_click ("Deal at Random");
  ui_find ("Points");
  g_assert_cmpint (count_weapons (0), ==, 10);
  g_assert_cmpint (count_weapons (1), ==, 10);
  ui_stop ();
}

static void
test_mission (void)
{
  const SowMission *first = sow_missions_get (0);
  SowAim winning = g_array_index (first->solution, SowMove, 0).aim;

  start_afresh ();
  ui_click ("missions_way");
  ui_find ("0 stars of *");
  ui_press ("Return");
  ui_find (first->hint);

  for (int shot = 0; shot < first->par; shot++)
    fire ((SowAim){ 135, 900 });
  fire (winning);
  ui_find ("Mission Complete!");
  ui_find ("2 stars of 3");

  /* Another try is the same mission, with the person to fire. */
  ui_click ("Try Again");
  fire (winning);
  ui_find ("3 stars of 3");
  ui_check_screen ();
  ui_click ("Next Mission");
  ui_find (sow_missions_get (1)->hint);
  ui_stop ();

  start_afresh ();
  ui_click ("missions_way");
  ui_find ("1. First Shot, Par *, 3 stars of 3");
  g_assert_true (gtk_widget_is_focus (ui_find ("2. *, Par *, 0 stars of 3")));
  ui_check_screen ();
  ui_stop ();
}

static void
test_practice_range (void)
{
  table_start_duel (SOW_MODE_CLASSIC);
  ui_click ("Main Menu");
  ui_click ("Practice Range");
  ui_click ("Change the Range");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (ui_find ("grounds")), SOW_GROUND_FLAT);

  /* The tip is 75 up, and the shell climbs 400² sin² 45° / (2 × 300) = 133 and half a step more. */
  table_aim ((SowAim){ 45, 400 });
  ui_find ("A hit! · Apex 210 · Range * · Flight time *");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find ("wind_button")), -60);
  ui_find ("Short by * · Apex 210 *");
  ui_press ("Escape");

  /* Its shots are not the waiting game's. */
  ui_click ("Weapon: *");
  ui_click ("Pinpoint, 99 left.");
  ui_press ("<Control>period space");
  ui_find ("Weapon: Pinpoint, 98 left.");
  g_assert_cmpuint (table_count_events (), ==, 0);

  ui_click ("classic_way");
  ui_find ("Ada’s turn");
  ui_stop ();
}

/* Ada misses three times. Bob destroys her tank with four hits of 25 from 800 away. */
static void
test_awards_and_best_shot (void)
{
  SowGame *game;

  table_start_duel (SOW_MODE_BATTLE);
  game = table_get_game ();
  while (!sow_game_get_over (game))
    {
      fire ((SowAim){ 135, 1000 });
      table_aim_at (0);
      ui_press ("space");
      table_cut_short ();
    }

  ui_find ("On a Roll · Bob");
  ui_find ("Hits in a row: 4");
  ui_find ("Gardener · Ada");
  ui_find ("Best shot: Bob’s Shell did * damage from 800 away.");

  sow_session_set_speed (sow_game_page_get_session (table_get_page ()), UI_FROZEN_SPEED);
  ui_click ("Watch");
  g_assert_true (table_get_game () != game && sow_game_get_busy (table_get_game ()));
  g_assert_cmpuint (table_get_position ()->seat, ==, 1);
  table_cut_short ();
  ui_wait_until (table_get_game () == game);

  /* Coming back does not count the win again. */
  ui_find ("Bob: 1");
  ui_stop ();
}

static void
test_nothing_carries_over (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  int money;

  settings.supply = SOW_SUPPLY_SHOP;
  table_start (&settings, "person person", 1);
  money = table_get_tank (0)->score.money;
  ui_click ("Buy Roller *");
  table_await_person ();
  ui_stop ();

  /* Opening the game again neither pays nor charges. */
  ui_start ();
  ui_find ("Buy Roller *, 1 in stock");
  g_assert_cmpint (table_get_tank (0)->score.money, ==,
                   money - sow_item_get_info (SOW_ITEM_ROLLER)->price);

  ui_press ("<Control>r");
  g_assert_cmpint (table_get_tank (0)->stock[SOW_ITEM_ROLLER], ==, 0);
  g_assert_cmpint (table_get_tank (0)->score.money, ==, money);
  ui_stop ();
}

/* The page's own session is given the frames of three screens, for one second each. */
static void
test_frame_rates (void)
{
  static const int rates[] = { 30, 60, 144 };
  SowSession *session;

  table_start_duel (SOW_MODE_CLASSIC);
  session = sow_game_page_get_session (table_get_page ());

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      GListModel *sprites = sow_world_get_sprites (SOW_WORLD (table_get_game ()));
      double from = table_get_tank (table_get_position ()->seat)->base.x;
      g_autoptr (SowSprite) shell = NULL;
      gint64 began;

      sow_session_set_speed (session, UI_FROZEN_SPEED);
      ui_press ("space");
      ui_wait_until (sow_session_get_moving (session));
      began = g_get_monotonic_time ();
      sow_session_tick (session, began);

      sow_session_set_speed (session, 1);
      for (gint64 frame = 1; frame <= rates[i]; frame++)
        sow_session_tick (session, began + frame * G_USEC_PER_SEC / rates[i]);

      /* The muzzle's 35, and 400 cos 45° for a second, within two steps. */
      shell = g_list_model_get_item (sprites, 2);
      g_assert_cmpfloat_with_epsilon (ABS (sow_sprite_get_place (shell).x - from), 318, 5);
      table_cut_short ();
    }

  ui_stop ();
}

/* What a room does to a game between two moves. */
static void
test_devices_and_stand_ins (void)
{
  GVariantBuilder builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) aim = NULL;
  SowSession *session;

  table_start_duel (SOW_MODE_BATTLE);
  session = sow_game_page_get_session (table_get_page ());
  sow_session_set_speed (session, UI_FROZEN_SPEED);

  sow_data_add_int (&builder, "angle", 71);
  sow_data_add_string (&builder, "weapon", "roller");
  aim = sow_data_end (&builder);
  g_assert_true (sow_world_prepare (table_get_game (), 0, aim, NULL));
  ui_find ("Weapon: Roller, 2 left.");

  g_assert_true (sow_session_rename (session, 0, "Zoe", NULL));
  ui_find ("Zoe’s turn");

  sow_session_set_stand_in (session, 0, TRUE);
  g_assert_false (gtk_widget_is_sensitive (ui_find ("Fire")));
  sow_session_set_stand_in (session, 0, FALSE);
  ui_click ("Fire");
  table_cut_short ();
  g_assert_cmpfloat (table_get_tank (0)->aim.angle, ==, 71);

  ui_stop ();
}

static void
test_long_verdict (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);

  settings.rounds = 2;
  settings.supply = SOW_SUPPLY_LOADOUT;
  settings.setups[1].health = 1;
  table_start (&settings, "person person", 1);
  ui_resize (1000, 700);
  g_object_set (sow_game_get_player (table_get_game (), 0), "name", "Maximiliane", NULL);
  table_aim_at (1);
  ui_press ("space");
  table_cut_short ();
  ui_settle ();

  g_assert_false (
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (ui_find ("Accuracy")))));
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/ways/turning-between-ways", test_turning_between_ways);
  ui_test_add ("/ways/field-follows-the-players", test_field_follows_the_players);
  ui_test_add ("/ways/draft", test_draft);
  ui_test_add ("/ways/mission", test_mission);
  ui_test_add ("/ways/practice-range", test_practice_range);
  ui_test_add ("/ways/awards-and-best-shot", test_awards_and_best_shot);
  ui_test_add ("/ways/nothing-carries-over", test_nothing_carries_over);
  ui_test_add ("/ways/frame-rates", test_frame_rates);
  ui_test_add ("/ways/long-verdict", test_long_verdict);
  ui_test_add ("/ways/devices-and-stand-ins", test_devices_and_stand_ins);

  return ui_test_run ();
}
