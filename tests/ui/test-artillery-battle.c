/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery-table.h"
#include "ui/artillery/actors/sow-explosion-actor.h"
#include "ui/artillery/actors/sow-shell-actor.h"

static gboolean
is_shot_on_show (void)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (ui_find ("Battlefield"));

  for (guint i = 0; i < widgets->len; i++)
    if (SOW_IS_SHELL_ACTOR (widgets->pdata[i]) || SOW_IS_EXPLOSION_ACTOR (widgets->pdata[i]))
      return TRUE;

  return FALSE;
}

/* Fires, and plays the shot out a quarter of a second to the frame, however slow the machine.
 * Returns whether a shell or an explosion was in any of them. */
static gboolean
watch_shot (void (*use) (const char *control), const char *control)
{
  SowSession *session = sow_game_page_get_session (table_get_page ());
  gboolean seen = FALSE;

  sow_session_set_speed (session, UI_FROZEN_SPEED);
  use (control);
  while (sow_game_get_busy (table_get_game ()))
    {
      sow_game_advance (table_get_game (), 0.25);
      SOW_GAME_PAGE_GET_CLASS (table_get_page ())->ticked (table_get_page ());
      ui_settle ();
      seen |= is_shot_on_show ();
    }
  sow_session_set_speed (session, 1);

  return seen;
}

static void
test_every_weapon (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);

  /* Nothing may end the round before the last weapon has been fired. */
  settings.rules.endless = TRUE;
  settings.setups[0].health = settings.setups[1].health = 1000;
  table_start (&settings, "person person", 1);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);

  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    {
      const SowTank *tank = table_get_tank (table_get_position ()->seat);
      int stock = tank->stock[weapon];

      while (tank->weapon != weapon)
        ui_press ("e");
      ui_find (sow_item_get_info (weapon)->title);

      table_aim ((SowAim){ 25, 340 });
      g_assert_true (watch_shot (ui_press, "space"));
      g_assert_false (is_shot_on_show ());
      g_assert_cmpint (tank->stock[weapon], ==, weapon == SOW_ITEM_SHELL ? stock : stock - 1);
    }

  ui_stop ();
}

static void
test_pointer_alone (void)
{
  table_start_duel (SOW_MODE_BATTLE);

  ui_click ("Drive Right");
  table_await_person ();
  g_assert_cmpfloat (table_get_tank (0)->base.x, ==, 122);
  ui_find ("110");

  ui_click ("Defences: 5");
  ui_click ("Use Shield");
  table_await_person ();
  g_assert_cmpint (table_get_tank (0)->shield, ==, SOW_FULL_SHIELD);

  ui_click ("Defences: 4");
  ui_click ("Jump Right");
  table_cut_short ();
  g_assert_cmpfloat (table_get_tank (0)->base.x, ==, 122 + SOW_JUMP_RANGE);

  ui_click ("Weapon: Shell, unlimited.");
  ui_click ("Heavy Blast, 1 left.");
  ui_find ("Weapon: Heavy Blast, 1 left.");

  table_aim_at (1);
  watch_shot (ui_click, "Fire");
  g_assert_cmpint (table_get_tank (1)->health, ==,
                   100 - sow_item_get_info (SOW_ITEM_HEAVY)->damage);
  ui_find ("−??");
  ui_stop ();
}

static void
test_keyboard_alone (void)
{
  table_start_duel (SOW_MODE_BATTLE);

  ui_press ("Up a");
  table_await_person ();
  g_assert_cmpfloat (table_get_tank (0)->base.x, ==, 102);
  g_assert_cmpfloat (table_get_tank (0)->aim.angle, ==, 46);

  ui_press ("s");
  table_await_person ();
  ui_press ("s");
  g_assert_cmpuint (table_count_events (), ==, 2);

  ui_press ("q");
  g_assert_cmpint (table_get_tank (0)->weapon, ==, SOW_N_WEAPONS - 1);
  ui_press ("e w Down Right Return");
  ui_wait_until (table_get_tank (0)->weapon == SOW_ITEM_BOUNCER);
  g_assert_cmpfloat (table_get_tank (0)->aim.angle, ==, 46);
  table_assert_said ("Bouncer, ? left. *");

  ui_press ("i");
  table_assert_said (
      "*No wind.*Health 100, fuel 110. Bob is 810 to the right. Bob has health 100.");
  ui_stop ();
}

static void
let_win_the_round (guint winner)
{
  while (table_get_position ()->phase == SOW_PHASE_PLAYING)
    {
      if (table_get_position ()->seat == winner)
        table_aim_at (!winner);
      else
        table_aim ((SowAim){ 135, 1000 });
      ui_press ("space");
      table_cut_short ();
    }
}

static void
test_campaign (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  const int price = sow_item_get_info (SOW_ITEM_HEAVY)->price;
  int money;

  settings.rounds = 2;
  settings.supply = SOW_SUPPLY_SHOP;
  table_start (&settings, "person person", 1);
  money = table_get_tank (0)->score.money;

  /* Presses that come faster than purchases are saved all count, until the money runs out. */
  ui_find ("Ada shops for round 1");
  for (int i = 0; i <= money / price; i++)
    gtk_widget_activate_action (ui_find ("Battlefield"), "artillery.buy", "u", SOW_ITEM_HEAVY);
  table_await_person ();
  g_assert_cmpint (table_get_tank (0)->stock[SOW_ITEM_HEAVY], ==, money / price);
  g_assert_cmpint (table_get_tank (0)->score.money, ==, money % price);
  ui_find ("There is not enough money");

  ui_click ("Sell Heavy Blast");
  table_await_person ();
  g_assert_cmpint (table_get_tank (0)->score.money, ==, money % price + price);
  ui_click ("Done");

  ui_find ("Bob shops for round 1");
  ui_press ("Right Right Return");
  ui_wait_until (table_get_tank (1)->stock[SOW_ITEM_SPREAD] == 1);
  table_await_person ();
  ui_press ("BackSpace");
  ui_wait_until (table_get_tank (1)->score.money == money);
  table_await_person ();
  ui_press ("<Alt>d");
  ui_find ("Round 1 of 2");
  table_await_person ();

  let_win_the_round (0);
  ui_find ("Ada wins the round");
  ui_find ("Place 1: Ada. Rounds: 1. Damage: 100. Accuracy: 100%. Earned: $1500.");
  ui_find ("Place 2: Bob. Rounds: 0. Damage: 0. Accuracy: 0%. Earned: $600.");
  ui_click ("Next Round");

  for (int seat = 0; seat < 2; seat++)
    {
      table_await_person ();
      ui_click ("Done");
    }
  table_await_person ();
  let_win_the_round (0);
  ui_find ("GAME OVER");
  ui_find ("Ada wins!");
  ui_find ("Place 1: Ada. Rounds: 2. * Earned: $1500.");
  ui_find ("Place 2: Bob. Rounds: 0. * Earned: $600.");
  g_assert_null (ui_lookup ("tie_label"));
  ui_stop ();
}

static void
test_level_on_rounds (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);

  settings.rounds = 2;
  table_start (&settings, "person person", 1);
  table_aim_at (1);
  ui_press ("space");
  table_cut_short ();
  let_win_the_round (1);
  ui_click ("Next Round");
  table_await_person ();
  let_win_the_round (0);

  ui_find ("Ada wins!");
  ui_find ("Level on rounds, so damage decides.");
  ui_stop ();
}

static void
test_refusal_passes (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);

  settings.supply = SOW_SUPPLY_SHOP;
  table_start (&settings, "person person", 1);
  ui_press ("Down Return Return Return Return Return Return");
  ui_find ("There is not enough money");

  sow_game_page_replay (table_get_page (), table_get_game ());
  ui_find ("$1000 to spend");
  g_assert_null (ui_lookup ("There is not enough money"));
  ui_stop ();
}

static void
test_space_between_rounds (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  guint n_events;

  settings.rounds = 2;
  settings.supply = SOW_SUPPLY_SHOP;
  table_start (&settings, "person person", 1);
  for (int seat = 0; seat < 2; seat++)
    {
      ui_click ("Done");
      table_await_person ();
    }
  let_win_the_round (0);

  gtk_widget_grab_focus (ui_find ("Main Menu"));
  ui_press ("space");
  ui_find ("Bob shops for round 2");
  table_await_person ();

  /* Nothing is bought until an arrow has put the focus, with its ring, on an item. */
  n_events = table_count_events ();
  ui_press ("space Return Down");
  g_assert_true (gtk_widget_has_visible_focus (ui_find ("Buy Heavy Blast *")));
  g_assert_cmpuint (table_count_events (), ==, n_events);
  ui_stop ();
}

static void
test_result_stays_in_view (void)
{
  table_start_duel (SOW_MODE_BATTLE);
  for (int seat = 0; seat < 2; seat++)
    {
      ui_press ("space");
      table_cut_short ();
    }

  for (int i = 0; i < 2; i++)
    {
      ui_press ("d");
      table_await_person ();
    }
  ui_find ("Ada’s shot fell short by 162.\nBob’s shot *\nAda drove 20 to the right.");
  ui_press ("e");
  ui_find ("Ada’s shot fell short by 162.\nBob’s shot *\nHeavy Blast, 1 left. *");
  ui_stop ();
}

static void
test_aim_survives_quitting (void)
{
  table_start_duel (SOW_MODE_BATTLE);
  table_aim ((SowAim){ 48, 425 });
  ui_press ("e d");
  table_await_person ();
  ui_stop ();

  ui_start ();
  table_await_person ();
  g_assert_cmpfloat (table_get_tank (0)->aim.angle, ==, 48);
  g_assert_cmpfloat (table_get_tank (0)->aim.velocity, ==, 425);
  g_assert_cmpint (table_get_tank (0)->weapon, ==, SOW_ITEM_HEAVY);

  /* It is not the next player's. */
  ui_press ("space");
  table_cut_short ();
  ui_stop ();
  ui_start ();
  table_await_person ();
  g_assert_cmpfloat (table_get_tank (1)->aim.angle, ==, 45);
  ui_stop ();
}

static void
test_screens (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);

  settings.rounds = 2;
  settings.supply = SOW_SUPPLY_SHOP;
  table_start (&settings, "person person", 1);
  ui_check_screen ();

  for (int seat = 0; seat < 2; seat++)
    {
      ui_click ("Done");
      table_await_person ();
    }
  ui_check_screen ();

  gtk_widget_grab_focus (ui_find ("Battlefield"));
  let_win_the_round (0);
  ui_check_screen ();
  ui_stop ();
}

static void
test_skipping (void)
{
  const char *gunners = "ace veteran ace veteran ace veteran ace veteran";
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  g_autoptr (GListModel) players = field_new_players (gunners);
  g_autoptr (SowGame) unwatched = field_new_world (&settings, players, 3);
  SowRecord *expected = sow_game_get_record (unwatched);

  field_finish (unwatched);

  table_start (&settings, gunners, 3);
  ui_click ("Skip to the End of the Round");
  ui_find ("GAME OVER");
  ui_find ("Place 8: *");

  g_assert_cmpuint (table_count_events (), ==, sow_record_get_n_events (expected));
  for (guint i = 0; i < table_count_events (); i++)
    g_assert_cmpvariant (sow_record_get_event (sow_game_get_record (table_get_game ()), i),
                         sow_record_get_event (expected, i));
  ui_stop ();
}

static void
test_height_marker (void)
{
  graphene_rect_t bounds;
  GtkWidget *turn;

  table_start_duel (SOW_MODE_BATTLE);
  g_assert_null (ui_lookup ("Skip to the End of the Round"));

  /* Straight up from 90 above the ground: 90 + 1000 × 3 − 300 × 3² / 2, and half a step. */
  table_aim ((SowAim){ 90, 1000 });
  sow_session_set_speed (sow_game_page_get_session (table_get_page ()), UI_FROZEN_SPEED);
  ui_press ("space");
  sow_game_advance (table_get_game (), 3);
  ui_settle ();
  SOW_GAME_PAGE_GET_CLASS (table_get_page ())->ticked (table_get_page ());
  ui_settle ();

  /* The tank stands under the words that say whose turn it is. */
  turn = ui_find ("Ada’s turn");
  g_assert_true (gtk_widget_compute_bounds (ui_find ("↑ 174?"), turn, &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, gtk_widget_get_height (turn));

  sow_session_set_speed (sow_game_page_get_session (table_get_page ()), 1);
  ui_stop ();
}

static void
test_setup (void)
{
  const SowWorldPreset *preset = sow_world_preset_get (3);

  table_start_duel (SOW_MODE_CLASSIC);
  ui_press ("<Control>n");
  ui_find ("Picture of the ground");
  g_assert_null (ui_lookup ("Gravity"));

  ui_click ("Battle");
  ui_click (preset->title);
  ui_find (preset->description);
  ui_click ("Add Player");
  ui_click ("Start");
  ui_wait_until (table_get_position ()->n_tanks == 3);
  g_assert_cmpint (table_get_position ()->settings.ground, ==, preset->settings.ground);
  g_assert_cmpint (table_get_position ()->settings.sides, ==, preset->settings.sides);
  g_assert_cmpint (table_get_position ()->settings.rounds, ==, preset->settings.rounds);

  /* It remembers, and Classic seats only two. */
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  ui_press ("<Control>n");
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (ui_find (preset->title))));
  ui_click ("Classic");
  ui_click ("Start");
  ui_wait_until (table_get_position ()->settings.mode == SOW_MODE_CLASSIC);
  g_assert_cmpuint (table_get_position ()->n_tanks, ==, 2);
  ui_stop ();
}

static void
test_leaving_a_typed_setting (void)
{
  table_start_duel (SOW_MODE_CLASSIC);
  ui_press ("<Control>n");
  ui_click ("Battle");
  gtk_widget_grab_focus (ui_find ("rounds_button"));
  ui_press ("<Control>a");
  ui_type ("3");

  ui_click ("Name of player 1");
  ui_press ("<Control>a");
  ui_type ("Zoe");
  ui_click ("Start");
  ui_find ("Zoe");
  g_assert_cmpint (table_get_position ()->settings.rounds, ==, 3);
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/battle/every-weapon", test_every_weapon);
  ui_test_add ("/battle/pointer-alone", test_pointer_alone);
  ui_test_add ("/battle/keyboard-alone", test_keyboard_alone);
  ui_test_add ("/battle/campaign", test_campaign);
  ui_test_add ("/battle/level-on-rounds", test_level_on_rounds);
  ui_test_add ("/battle/refusal-passes", test_refusal_passes);
  ui_test_add ("/battle/space-between-rounds", test_space_between_rounds);
  ui_test_add ("/battle/result-stays-in-view", test_result_stays_in_view);
  ui_test_add ("/battle/aim-survives-quitting", test_aim_survives_quitting);
  ui_test_add ("/battle/screens", test_screens);
  ui_test_add ("/battle/skipping", test_skipping);
  ui_test_add ("/battle/height-marker", test_height_marker);
  ui_test_add ("/battle/setup", test_setup);
  ui_test_add ("/battle/leaving-a-typed-setting", test_leaving_a_typed_setting);

  return ui_test_run ();
}
