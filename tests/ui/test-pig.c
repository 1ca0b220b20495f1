/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-game.h"
#include "ui-test.h"
#include "ui/common/sow-notify.h"
#include "ui/pig/dice/sow-dice-art.h"
#include "ui/pig/sow-pig-page.h"

static SowGamePage *
get_page (void)
{
  return SOW_GAME_PAGE (ui_find_type (SOW_TYPE_PIG_PAGE));
}

static SowGame *
get_game (void)
{
  return sow_game_page_get_game (get_page ());
}

static const SowPigState *
get_state (void)
{
  return sow_pig_game_get_state (SOW_PIG_GAME (get_game ()));
}

static guint
count_moves (void)
{
  return sow_record_get_n_events (sow_game_get_record (get_game ()));
}

static gboolean
is_waiting_for_us (void)
{
  return sow_session_get_listening (sow_game_page_get_session (get_page ())) ||
         sow_game_get_over (get_game ());
}

/* Seats Ann, and Bob with @strategy, and gives everybody's rolls. */
static void
start_game (SowPigSettings settings, const char *strategy, const char *faces)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autoptr (SowPlayer) ann = sow_player_new ("Ann", 0, NULL);
  g_autoptr (SowPlayer) bob = sow_player_new ("Bob", 1, strategy);
  g_autoptr (SowPigGame) game = NULL;

  g_list_store_splice (players, 0, 0, (gpointer[]){ ann, bob }, 2);
  game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, 1, NULL);
  g_assert_true (faces == NULL || sow_pig_game_load_dice (game, faces, NULL));

  ui_start ();
  sow_game_page_play (get_page (), SOW_GAME (game));
  ui_press ("<Control>period");
}

static void
start_people (SowPigSettings settings, guint n_players, const char *faces)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autoptr (SowPigGame) game = NULL;

  for (guint seat = 0; seat < n_players; seat++)
    {
      g_autofree char *name = g_strdup_printf ("Player %u", seat + 1);
      g_autoptr (SowPlayer) player = sow_player_new (name, seat, NULL);

      g_list_store_append (players, player);
    }
  game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, 1, NULL);
  g_assert_true (faces == NULL || sow_pig_game_load_dice (game, faces, NULL));

  ui_start ();
  sow_game_page_play (get_page (), SOW_GAME (game));
}

static void
start_crowd (guint n_players, gboolean real_dice)
{
  start_people ((SowPigSettings){ sow_pig_variant_get (0), 100, .real_dice = real_dice }, n_players,
                NULL);
}

static SowPigSettings
pig_to (int goal)
{
  return (SowPigSettings){ .variant = sow_pig_variant_get (0), .goal = goal };
}

/* Presses each of @keys when a person is to move. */
static void
play (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      ui_press (each[i]);
      ui_wait_until (is_waiting_for_us ());
    }
}

static void
test_first_roll (void)
{
  ui_start ();
  ui_press ("space");
  g_assert_cmpuint (count_moves (), >=, 1);
  ui_stop ();
}

static void
test_worked_example (void)
{
  start_game (pig_to (100), NULL, "5,2,1,4,5,3,5,5");

  play ("r space");
  ui_find ("Rolls of the turn: 5, 2");
  play ("r");
  ui_find ("Bob’s turn");
  g_assert_cmpstr (sow_get_announcement (GTK_WIDGET (get_page ())), ==,
                   "Ann rolls 1 and scores nothing. Bob’s turn");

  play ("r r r r r Return");
  ui_find ("Ann has 0 of 100");
  ui_find ("Bob has 22 of 100");
  ui_find ("+22");
  ui_find ("Bust");
  ui_stop ();
}

static void
test_whole_game (void)
{
  start_game (pig_to (20), "rolls:2", "6,5,2,2,4,6");

  for (guint turn = 0; turn < 2; turn++)
    for (guint move = 0; move < 3; move++)
      {
        ui_click (move < 2 ? "roll_button" : "hold_button");
        ui_wait_until (is_waiting_for_us ());
      }

  ui_find ("Ann wins!");
  g_assert_cmpint (get_state ()->scores[0], ==, 21);
  g_assert_cmpint (get_state ()->scores[1], ==, 4);

  ui_press ("r h space Return");
  g_assert_cmpuint (count_moves (), ==, 9);

  ui_click ("Review");
  ui_find ("Ann won*");
  ui_close_dialog ();

  ui_click ("Play Again");
  g_assert_cmpuint (sow_record_get_first_seat (sow_game_get_record (get_game ())), ==, 1);
  ui_wait_until (count_moves () > 0);
  ui_stop ();
}

static void
test_keys_out_of_turn (void)
{
  SowSession *session;

  start_game (pig_to (100), "hold-at:20", "3,4");
  session = sow_game_page_get_session (get_page ());

  /* Nothing to hold yet; then during a roll; then while paused. */
  ui_press ("h");
  g_assert_cmpuint (count_moves (), ==, 0);

  sow_session_set_speed (session, UI_FROZEN_SPEED);
  ui_press ("r r h");
  g_assert_cmpuint (count_moves (), ==, 1);
  sow_session_set_speed (session, 1);
  ui_wait_until (is_waiting_for_us ());

  ui_press ("<Control>p r h");
  g_assert_cmpuint (count_moves (), ==, 1);
  ui_click ("Resume");

  /* The computer's turn, made long enough to try. */
  g_settings_set_double (ui_get_settings (), "pace", 0.25);
  ui_press ("<Control>period h");
  ui_find ("Bob’s turn");
  ui_press ("h");
  g_assert_cmpint (get_state ()->scores[1], ==, 0);
  g_assert_false (gtk_widget_is_sensitive (ui_find ("roll_button")));
  ui_stop ();
}

static void
test_leaving_pauses (void)
{
  SowSession *session;

  start_game (pig_to (100), "hold-at:20", NULL);
  session = sow_game_page_get_session (get_page ());

  ui_show_page ("players");
  g_assert_false (sow_session_get_listening (session));
  ui_show_page ("pig");
  g_assert_true (sow_session_get_listening (session));

  ui_press ("F1");
  ui_find ("Beware the 1");
  g_assert_false (sow_session_get_listening (session));
  ui_close_dialog ();
  g_assert_true (sow_session_get_listening (session));
  ui_stop ();
}

static void
test_take_back (void)
{
  SowPigSettings settings = pig_to (100);

  settings.real_dice = TRUE;
  start_game (settings, "hold-at:20", NULL);
  ui_press ("5");
  ui_find ("* rolls *5*");
  ui_press ("1");
  ui_wait_until (sow_game_get_current_seat (sow_game_page_get_game (get_page ())) == 1);

  ui_click ("Take Back");
  g_assert_cmpint (
      sow_pig_game_get_turn_total (SOW_PIG_GAME (sow_game_page_get_game (get_page ()))), ==, 5);
  ui_press ("BackSpace");
  g_assert_cmpuint (
      sow_record_get_n_events (sow_game_get_record (sow_game_page_get_game (get_page ()))), ==, 0);
  ui_stop ();
}

static void
test_real_dice (void)
{
  SowPigSettings settings = sow_pig_settings_default (sow_pig_variant_find ("big-pig", "", NULL));

  settings.real_dice = TRUE;
  start_game (settings, NULL, NULL);

  play ("r 7 6 BackSpace 3 4");
  g_assert_cmpint (get_state ()->turn_total, ==, 7);

  ui_click ("2");
  ui_click ("2");
  ui_wait_until (get_state ()->turn_total == 15);
  ui_stop ();
}

/* The figures are the published ones for 41 against 49, with 22 at stake. */
static void
test_coach (void)
{
  SowPigSettings settings = pig_to (100);

  settings.head_start = 45;
  start_game (settings, NULL, "6,6,6,6,6,6,5,4,6,6,6,4");
  play ("r r r r r r r h r h r r r r c");

  ui_find ("Roll: 60.13% to win");
  ui_find ("★ Hold: 60.23% to win");
  ui_stop ();
}

static void
test_coach_for_three (void)
{
  start_crowd (3, FALSE);
  ui_press ("c");
  ui_find ("Roll: 36.56% to win");
  ui_find ("Chance to win: 33.2%");
  ui_find ("Chance to win: 30.3%");
  ui_press ("c");
  g_assert_null (ui_lookup ("*%*"));
  ui_stop ();
}

static void
test_coach_for_four (void)
{
  start_crowd (4, FALSE);
  ui_press ("c");
  ui_find ("Roll: 2?.?% to win (estimate)");
  ui_find ("Estimated chance to win: *");
  ui_stop ();
}

static void
test_alone (void)
{
  start_people (pig_to (10), 1, "1,6,6");
  ui_find ("Finish to set a personal best");
  play ("r");
  ui_find ("Turn 2");
  play ("r r h");
  ui_find ("Done in 2 turns!");
  ui_stop ();

  /* Another goal has a best of its own. */
  start_people (pig_to (11), 1, NULL);
  ui_find ("Finish to set a personal best");
  ui_stop ();

  start_people (pig_to (10), 1, "5,5");
  ui_find ("Personal best: 2 turns");
  ui_press ("c");
  ui_find ("Roll: *turns to go");
  play ("r r h");
  ui_find ("A new personal best! It was 2 turns");
  ui_check_screen ();
  ui_stop ();
}

static void
test_own_die (void)
{
  SowPigSettings settings = pig_to (100);

  settings.real_dice = TRUE;
  settings.variant = sow_pig_variant_for_die ((SowPigDie){ 20, SOW_PIG_FACE (13) });
  start_people (settings, 2, NULL);

  play ("1 7 1 Return 2 0 2 BackSpace 5");
  ui_find ("Rolls of the turn: 17, 1, 20, 5");
  play ("1 3");
  ui_find ("Player 2’s turn");
  ui_check_screen ();
  ui_stop ();
}

static void
test_choose_die (void)
{
  ui_start ();
  ui_press ("<Control>n");
  ui_click ("1 loses");
  ui_find ("At least one face must lose*");
  ui_click ("6 loses");
  ui_click ("1 loses");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (ui_find ("faces_spin")), 12);
  ui_click ("12 loses");
  ui_click ("Start*");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  ui_find ("Pig to 100 (12 faces, losing on 6 or 12)");
  ui_stop ();
}

static void
assert_lanes_fit (int width, int height)
{
  GtkWidget *view = gtk_widget_get_parent (ui_find ("lanes"));
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  ui_resize (width, height);
  ui_wait_until (gtk_widget_get_height (GTK_WIDGET (ui_get_window ())) <= height &&
                 gtk_adjustment_get_upper (adjustment) <=
                     gtk_adjustment_get_page_size (adjustment));
}

static void
test_eight_lanes (void)
{
  g_settings_set_boolean (ui_get_settings (), "coach", TRUE);
  for (int real_dice = FALSE; real_dice <= TRUE; real_dice++)
    {
      start_crowd (8, real_dice);
      for (int height = 820; height >= (real_dice ? 660 : 600); height -= 20)
        assert_lanes_fit (1000, height);
      if (!real_dice)
        assert_lanes_fit (360, 600);
      ui_stop ();
    }
}

/* The places of keys on a US keyboard. */
enum
{
  KEYCODE_1 = 10,
  KEYCODE_R = 27,
  KEYCODE_O = 32,
  KEYCODE_P = 33,
  KEYCODE_H = 43,
  KEYCODE_C = 54,
};

static void
press_keycode (guint keycode)
{
  ui_press_keycode (0, keycode);
  ui_wait_until (is_waiting_for_us ());
}

static void
test_other_alphabets (void)
{
  static const char *const layouts[] = { "ru,us", "gr,us", "il,us", "ru", "gr", "il", "ara" };

  start_game (pig_to (100), NULL, "2,2,2,2,2,2,2,2");
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      ui_set_layout (layouts[i]);
      press_keycode (KEYCODE_R);
      press_keycode (KEYCODE_H);
      g_assert_cmpuint (count_moves (), ==, 2 * (i + 1));
      press_keycode (KEYCODE_C);
      g_assert_cmpint (g_settings_get_boolean (ui_get_settings (), "coach"), ==, i % 2 == 0);

      ui_press_keycode (GDK_KEY_Control_L, KEYCODE_P);
      ui_click ("Resume");
    }

  /* Someone who knows Dvorak finds R where a US keyboard has O. */
  ui_set_layout ("ru,us(dvorak)");
  press_keycode (KEYCODE_R);
  g_assert_cmpint (get_state ()->turn_total, ==, 0);
  press_keycode (KEYCODE_O);
  g_assert_cmpint (get_state ()->turn_total, ==, 2);

  ui_set_layout ("us");
  ui_stop ();
}

static void
test_french_digits (void)
{
  SowPigSettings settings = pig_to (100);

  settings.real_dice = TRUE;
  start_game (settings, NULL, NULL);
  ui_set_layout ("fr");

  press_keycode (KEYCODE_1 + 2);
  ui_press_keycode (GDK_KEY_Shift_L, KEYCODE_1 + 3);
  ui_wait_until (get_state ()->turn_total == 7);

  /* With no Roll button to stand under, each chance has to name its move. */
  press_keycode (KEYCODE_C);
  ui_find ("★ Roll: *% to win");
  ui_find ("Hold: *% to win");

  ui_press_keycode (GDK_KEY_Alt_L, KEYCODE_1 + 3);
  ui_wait_until (ui_lookup ("hold_button") == NULL);

  ui_set_layout ("us");
  ui_stop ();
}

static char *
checksum_die (const SowDie *die)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 64, 64);
  cairo_t *cr = cairo_create (surface);
  char *checksum;

  cairo_translate (cr, 32, 32);
  sow_die_draw (die, cr, 32);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, cairo_image_surface_get_data (surface),
                                          sizeof (guint32) * 64 * 64);
  cairo_surface_destroy (surface);

  return checksum;
}

static void
test_every_face_differs (void)
{
  for (guint n_faces = 2; n_faces <= 20; n_faces++)
    {
      SowPigVariant variant = { .n_dice = 1, .n_faces = n_faces };
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint face = 1; face <= n_faces; face++)
        {
          g_assert_true (
              g_hash_table_add (seen, checksum_die (&(SowDie){ &variant, face, .progress = 1 })));
          g_hash_table_add (seen, checksum_die (&(SowDie){ &variant, face, .progress = 0.3 }));
        }
    }
}

static void
test_resume (void)
{
  start_game (pig_to (50), NULL, "6,4,3");
  play ("r r h r");
  ui_stop ();

  ui_start ();
  ui_find ("Ann has 10 of 50");
  ui_find ("Bob’s turn");
  g_assert_cmpint (get_state ()->turn_total, ==, 3);
  ui_stop ();
}

static void
test_replay (void)
{
  g_autofree char *id = NULL;

  start_game (pig_to (50), NULL, "6,4,3");
  play ("r r h r");
  id = g_strdup (sow_record_get_id (sow_game_get_record (get_game ())));

  gtk_widget_activate_action (GTK_WIDGET (get_page ()), "game.replay", NULL);
  ui_find ("Move 0 of 4");
  ui_press ("r");
  ui_click ("Next Move");
  ui_find ("Rolls of the turn: 6");
  ui_click ("play_button");
  ui_find ("Move 4 of 4");
  ui_click ("Close Replay");
  g_assert_cmpstr (sow_record_get_id (sow_game_get_record (get_game ())), ==, id);

  gtk_widget_activate_action (GTK_WIDGET (get_page ()), "game.replay", NULL);
  ui_find ("Move 0 of 4");
  ui_press ("Escape");
  g_assert_null (ui_lookup ("scrubber"));

  gtk_widget_activate_action (GTK_WIDGET (get_page ()), "game.replay", NULL);
  gtk_widget_grab_focus (ui_find ("scrubber"));
  ui_press ("End Left");
  ui_click ("Previous Move");
  ui_find ("Move 2 of 4");
  ui_click ("Play On");
  g_assert_cmpstr (sow_record_get_id (sow_game_get_record (get_game ())), !=, id);
  play ("h");
  ui_find ("Ann has 10 of 50");
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/pig/first-roll", test_first_roll);
  ui_test_add ("/pig/worked-example", test_worked_example);
  ui_test_add ("/pig/whole-game", test_whole_game);
  ui_test_add ("/pig/keys-out-of-turn", test_keys_out_of_turn);
  ui_test_add ("/pig/leaving-pauses", test_leaving_pauses);
  ui_test_add ("/pig/take-back", test_take_back);
  ui_test_add ("/pig/real-dice", test_real_dice);
  ui_test_add ("/pig/coach", test_coach);
  ui_test_add ("/pig/coach-for-three", test_coach_for_three);
  ui_test_add ("/pig/coach-for-four", test_coach_for_four);
  ui_test_add ("/pig/alone", test_alone);
  ui_test_add ("/pig/own-die", test_own_die);
  ui_test_add ("/pig/choose-die", test_choose_die);
  ui_test_add ("/pig/eight-lanes", test_eight_lanes);
  ui_test_add ("/pig/other-alphabets", test_other_alphabets);
  ui_test_add ("/pig/french-digits", test_french_digits);
  ui_test_add ("/pig/every-face-differs", test_every_face_differs);
  ui_test_add ("/pig/resume", test_resume);
  ui_test_add ("/pig/replay", test_replay);

  return ui_test_run ();
}
