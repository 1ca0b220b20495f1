/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery-table.h"
#include "ui/artillery/controls/sow-repeater.h"
#include "ui/artillery/stage/sow-stage.h"

#define LONG_DUEL_SEED 57

static void
assert_aim (guint seat, double angle, double velocity)
{
  g_assert_cmpfloat_with_epsilon (table_get_tank (seat)->aim.angle, angle, 1e-9);
  g_assert_cmpfloat (table_get_tank (seat)->aim.velocity, ==, velocity);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* For showing that something does not happen. */
static void
let_time_pass (guint milliseconds)
{
  gboolean passed = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &passed);
  ui_wait_until (passed);
}

static void
test_first_shot (void)
{
  ui_start ();
  ui_press ("<Alt>2");
  table_await_person ();

  g_assert_cmpint (table_get_position ()->settings.mode, ==, SOW_MODE_CLASSIC);
  g_assert_null (sow_player_get_strategy (sow_game_get_player (table_get_game (), 0)));
  g_assert_cmpstr (sow_player_get_strategy (sow_game_get_player (table_get_game (), 1)), ==,
                   "recruit");

  ui_press ("space");
  g_assert_cmpuint (table_count_events (), ==, 1);
  ui_stop ();
}

static void
test_whole_game (void)
{
  table_start_duel (SOW_MODE_CLASSIC);
  ui_press ("<Control>period");
  ui_find ("Ada’s turn");
  table_assert_said ("*Ada’s turn. Angle 45°, velocity 400. Bob is 800 to the right.");

  /* From 35 ahead of the tank and 75 up it flies 601 more, in steps, and that is 164 short of Bob.
   */
  ui_press ("space");
  ui_find ("Bob’s turn");
  table_assert_said ("Ada’s shot fell short by 16?.\nIt is Bob’s turn.*");
  ui_find ("Ada’s shot fell short by 16?.");

  ui_press ("Down space");
  table_cut_short ();
  ui_find ("Ada’s shot fell short by 16?.\nBob’s shot fell short by *");
  ui_press ("space");
  table_cut_short ();

  table_aim_at (0);
  ui_click ("Fire");
  ui_find ("GAME OVER");
  ui_find ("Bob wins!");
  table_assert_said ("*GAME OVER\nBob wins!");

  ui_press ("Return");
  ui_wait_until (table_count_events () == 0);
  ui_find ("Bob’s turn");
  assert_aim (1, 45, 400);

  /* The tally goes on over Play Again. */
  ui_find ("Ada: 0");
  ui_find ("Bob: 1");
  table_aim_at (0);
  ui_press ("space");
  table_cut_short ();
  ui_find ("Bob: 2");
  ui_find ("Place 1: Bob. Shots: 1. Accuracy: 100%.");
  ui_find ("The winning shot: angle 45°, velocity 4??.");
  ui_stop ();
}

static void
test_typing (void)
{
  table_start_duel (SOW_MODE_CLASSIC);

  ui_type ("52,5");
  ui_press ("Return");
  ui_type ("615");
  ui_press ("Return");
  assert_aim (0, 52.5, 615);
  g_assert_true (gtk_widget_is_focus (ui_find ("Battlefield")));

  /* A wrong number changes nothing, and Space does not fire it. */
  ui_type ("v1001");
  ui_press ("space");
  ui_find ("Velocity *50*1000*");
  ui_type ("9");
  ui_press ("Escape");
  assert_aim (0, 52.5, 615);
  g_assert_cmpuint (table_count_events (), ==, 0);

  /* A click selects the number, and V leaves it for the velocity. */
  ui_click ("angle_entry");
  ui_type ("30v300");
  ui_press ("space");
  g_assert_cmpuint (table_count_events (), ==, 1);
  table_cut_short ();
  assert_aim (0, 30, 300);
  assert_aim (1, 45, 400);
  ui_stop ();
}

/* A digit may come between the press of fire and the shell's leaving. */
static void
test_typing_too_late (void)
{
  table_start_duel (SOW_MODE_CLASSIC);
  sow_session_set_speed (sow_game_page_get_session (table_get_page ()), UI_FROZEN_SPEED);
  ui_press ("space");
  ui_type ("2");
  sow_game_advance (table_get_game (), 1);
  table_cut_short ();

  g_assert_true (gtk_widget_is_focus (ui_find ("Battlefield")));
  assert_aim (0, 45, 400);
  assert_aim (1, 45, 400);
  ui_stop ();
}

static void
test_returning_to_the_last_shot (void)
{
  table_start_duel (SOW_MODE_CLASSIC);
  ui_press ("r");
  assert_aim (0, 45, 400);

  ui_press ("space");
  table_cut_short ();
  ui_press ("Up space");
  table_cut_short ();

  ui_press ("Up Up Right");
  ui_find ("45° · 400 · short by 162");
  ui_press ("r");
  assert_aim (0, 45, 400);
  ui_stop ();
}

static void
test_taps (void)
{
  table_start_duel (SOW_MODE_CLASSIC);

  ui_press ("Up Up Up Down Right Right Left");
  assert_aim (0, 47, 405);
  ui_press ("<Shift>Up <Shift>Left");
  assert_aim (0, 47.1, 404);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (ui_find ("angle_entry"))), ==, "47.1°");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (ui_find ("velocity_entry"))), ==, "404");
  table_assert_said ("Angle 47.1°, velocity 404.");

  /* Battle's keys do nothing here. */
  ui_press ("a d s e w f");
  g_assert_cmpuint (table_count_events (), ==, 0);
  g_assert_true (ui_lookup ("Shell*") == NULL);

  assert_aim (1, 45, 400);
  ui_stop ();
}

static void
test_holding_speeds_up (void)
{
  g_assert_cmpuint (sow_repeater_count_steps (0, 1), ==, 1);
  g_assert_cmpuint (sow_repeater_count_steps (0.3, 1), ==, 1);
  g_assert_cmpuint (sow_repeater_count_steps (0.5, 1), <, 6);
  g_assert_cmpuint (sow_repeater_count_steps (2, 1) - sow_repeater_count_steps (1.5, 1), >,
                    3 * sow_repeater_count_steps (0.8, 1));

  /* The whole range of velocity, in steps of 5. */
  g_assert_cmpuint (sow_repeater_count_steps (3, 1), >=, (1000 - SOW_MIN_VELOCITY) / 5);

  /* Haste crosses the widest field's range as quickly, and leaves a tap one step. */
  g_assert_cmpuint (sow_repeater_count_steps (2.2, 2.4), >=, (1700 - SOW_MIN_VELOCITY) / 5);
  g_assert_cmpuint (sow_repeater_count_steps (0.3, 2.4), ==, 1);
}

static void
test_held_keys (void)
{
  double angle;

  table_start_duel (SOW_MODE_CLASSIC);

  ui_set_key ("Up", TRUE);
  ui_wait_until (table_get_tank (0)->aim.angle > 48);

  /* Neither key, still down, reaches the next turn. */
  ui_set_key ("space", TRUE);
  table_cut_short ();
  let_time_pass (800);
  g_assert_cmpuint (table_count_events (), ==, 1);
  assert_aim (1, 45, 400);
  ui_set_key ("space", FALSE);
  ui_set_key ("Up", FALSE);

  /* Nor does a key stay down whose release went to another window. */
  ui_set_key ("Down", TRUE);
  g_action_group_activate_action (G_ACTION_GROUP (sow_game_page_get_actions (table_get_page ())),
                                  "new", NULL);
  ui_find ("Picture of the ground");
  ui_set_key ("Down", FALSE);
  angle = table_get_tank (1)->aim.angle;
  ui_close_dialog ();
  let_time_pass (500);
  assert_aim (1, angle, 400);
  ui_stop ();
}

static void
test_fire_stops_at_the_end (void)
{
  table_start_duel (SOW_MODE_CLASSIC);
  table_aim_at (1);

  ui_set_key ("space", TRUE);
  table_cut_short ();
  let_time_pass (1000);
  ui_set_key ("space", FALSE);
  ui_press ("Left Right");

  g_assert_true (sow_game_get_over (table_get_game ()));
  g_assert_cmpuint (table_count_events (), ==, 1);
  ui_stop ();
}

static void
point_at (double x, double y)
{
  GtkWidget *field = ui_find ("Battlefield");
  SowPoint pixels =
      sow_camera_to_pixels (sow_stage_get_camera (SOW_STAGE (field)), (SowPoint){ x, y });

  ui_move_pointer (field, pixels.x, pixels.y);
}

static void
click (guint button)
{
  ui_set_button (button, TRUE);
  ui_set_button (button, FALSE);
}

static void
test_pointer (void)
{
  SowAim aim;

  table_start_duel (SOW_MODE_CLASSIC);

  ui_click ("Larger Angle");
  ui_click ("Less Velocity");
  assert_aim (0, 46, 395);

  /* A bare click changes nothing. */
  point_at (300, 300);
  click (1);
  assert_aim (0, 46, 395);

  /* The pivot is at 112, 628, and the drag ends 200 from it. Beyond the muzzle's 50, the highest
   * velocity is 45% of the field's width away. */
  point_at (300, 300);
  ui_set_button (1, TRUE);
  point_at (112 + 160, 628 - 120);
  ui_set_button (1, FALSE);
  aim = table_get_tank (0)->aim;
  g_assert_cmpfloat_with_epsilon (aim.angle, 37, 1.1);
  g_assert_cmpfloat_with_epsilon (aim.velocity, 326, 10);

  click (4);
  assert_aim (0, aim.angle, aim.velocity + 5);

  ui_move_pointer (ui_find ("More Velocity"), 8, 8);
  ui_set_button (1, TRUE);
  ui_wait_until (table_get_tank (0)->aim.velocity > aim.velocity + 30);
  ui_set_button (1, FALSE);
  aim = table_get_tank (0)->aim;
  let_time_pass (100);
  assert_aim (0, aim.angle, aim.velocity);

  g_assert_cmpuint (table_count_events (), ==, 0);
  ui_stop ();
}

static void
try_every_input (void)
{
  ui_press ("Up Right space");
  point_at (500, 400);
  click (1);
  click (4);
}

static void
test_out_of_turn (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_CLASSIC);
  SowSession *session;

  table_start (&settings, "person recruit", 1);
  session = sow_game_page_get_session (table_get_page ());

  ui_press ("space");
  ui_wait_until (table_get_state () == SOW_WORLD_SHELL_IN_AIR);
  sow_session_set_speed (session, UI_FROZEN_SPEED);
  try_every_input ();
  g_assert_cmpuint (table_count_events (), ==, 1);

  sow_game_settle (table_get_game ());
  sow_session_set_speed (session, 1);
  ui_wait_until (table_count_events () == 2);
  sow_session_set_speed (session, UI_FROZEN_SPEED);
  try_every_input ();
  g_assert_cmpuint (table_count_events (), ==, 2);
  assert_aim (0, 45, 400);
  assert_aim (1, 45, 400);

  sow_session_set_speed (session, 1);
  ui_stop ();
}

/* Classic has no sudden death, so it is skipping that ends a duel of endless misses. */
static void
test_skipping_misses (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_CLASSIC);
  g_autoptr (GListModel) players = field_new_players ("random random");
  g_autoptr (SowGame) unwatched = field_new_world (&settings, players, LONG_DUEL_SEED);
  guint n_shots;

  field_finish (unwatched);
  n_shots = sow_record_get_n_events (sow_game_get_record (unwatched));
  g_assert_cmpuint (n_shots, >, 50);

  table_start (&settings, "random random", LONG_DUEL_SEED);
  ui_find ("Skip to the End of the Round");
  ui_press ("End");
  ui_find ("GAME OVER");
  g_assert_cmpuint (table_count_events (), ==, n_shots);
  ui_stop ();
}

static void
test_late_shot (void)
{
  table_start_duel (SOW_MODE_CLASSIC);
  table_aim_at (1);
  ui_press ("space");
  table_cut_short ();
  ui_find ("GAME OVER");

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);
  ui_press ("space space");
  g_assert_cmpuint (table_count_events (), ==, 1);

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  ui_press ("space");
  ui_wait_until (table_count_events () == 0);
  ui_stop ();
}

static void
test_no_frames_at_rest (void)
{
  GdkFrameClock *clock;
  gint64 frames;

  table_start_duel (SOW_MODE_CLASSIC);
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (ui_get_window ()));

  ui_press ("space");
  ui_wait_until (table_get_state () == SOW_WORLD_SHELL_IN_AIR);
  table_cut_short ();
  let_time_pass (200);

  frames = gdk_frame_clock_get_frame_counter (clock);
  let_time_pass (300);
  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock), ==, frames);
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/classic/first-shot", test_first_shot);
  ui_test_add ("/classic/whole-game", test_whole_game);
  ui_test_add ("/classic/late-shot", test_late_shot);
  ui_test_add ("/classic/taps", test_taps);
  ui_test_add ("/classic/holding-speeds-up", test_holding_speeds_up);
  ui_test_add ("/classic/held-keys", test_held_keys);
  ui_test_add ("/classic/fire-stops-at-the-end", test_fire_stops_at_the_end);
  ui_test_add ("/classic/pointer", test_pointer);
  ui_test_add ("/classic/out-of-turn", test_out_of_turn);
  ui_test_add ("/classic/skipping-misses", test_skipping_misses);
  ui_test_add ("/classic/no-frames-at-rest", test_no_frames_at_rest);
  ui_test_add ("/classic/typing", test_typing);
  ui_test_add ("/classic/typing-too-late", test_typing_too_late);
  ui_test_add ("/classic/returning-to-the-last-shot", test_returning_to_the_last_shot);

  return ui_test_run ();
}
