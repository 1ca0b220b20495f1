/* SPDX-License-Identifier: MIT */

#include "core/session/sow-session.h"
#include "core/sow-error.h"
#include "fixtures.h"

#define FRAME (G_USEC_PER_SEC / 16)

static SowSession *
start (const char *names)
{
  g_autoptr (SowGame) game = toy_game_new (names, 3);
  SowSession *session = sow_session_new (NULL, SOW_SESSION_ANIMATED);

  sow_session_start (session, game);

  return session;
}

/* Passes on @n_frames frames of a clock that is the test's own. */
static void
tick (SowSession *session, guint n_frames, gint64 gap)
{
  static gint64 now;

  for (guint i = 0; i < n_frames; i++)
    sow_session_tick (session, now += gap);
}

static void
run_until_it_stops (SowSession *session)
{
  while (sow_session_get_moving (session) ||
         !(sow_session_get_listening (session) || sow_session_get_paused (session) ||
           sow_game_get_over (sow_session_get_game (session))))
    {
      if (sow_session_get_moving (session))
        tick (session, 1, FRAME);
      else
        g_main_context_iteration (NULL, TRUE);
    }
}

static void
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Runs the main loop for many times the pause that a computer takes. */
static void
give_computers_a_chance (void)
{
  gboolean done = FALSE;

  g_timeout_add_once (50, set_true, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_person_then_computer (void)
{
  g_autoptr (SowSession) session = start ("Ann,Bot");
  SowGame *game = sow_session_get_game (session);

  g_assert_false (sow_session_get_moving (session));
  g_assert_true (sow_session_play (session, toy_move_new (1), NULL));
  g_assert_true (sow_session_get_moving (session));
  g_assert_false (sow_session_play (session, toy_move_new (1), NULL));

  sow_game_settle (game);
  g_assert_cmpuint (sow_game_get_current_seat (game), ==, 1);
  g_assert_false (sow_session_play (session, toy_move_new (1), NULL));

  run_until_it_stops (session);
  g_assert_true (sow_session_get_listening (session));
  g_assert_cmpuint (count_events (game), ==, 2);
}

static void
test_frame_time (void)
{
  g_autoptr (SowSession) session = start ("Ann,Ben");
  SowGame *game = sow_session_get_game (session);

  /* The first frame only starts the clock. */
  sow_session_play (session, toy_move_new (1), NULL);
  tick (session, 3, FRAME);
  g_assert_cmpfloat (toy_game_get_elapsed (game), ==, 0.125);

  sow_session_set_speed (session, 4);
  tick (session, 1, FRAME);
  g_assert_cmpfloat (toy_game_get_elapsed (game), ==, 0.375);

  /* A stall counts as a tenth of a second. */
  sow_session_set_speed (session, 1);
  tick (session, 1, G_TIME_SPAN_HOUR);
  g_assert_cmpfloat_with_epsilon (toy_game_get_elapsed (game), 0.475, 1e-12);
}

static void
test_pause_stops_everything (void)
{
  g_autoptr (SowSession) session = start ("Ann,Bot");
  SowGame *game = sow_session_get_game (session);

  sow_session_set_paused (session, TRUE);
  g_assert_false (sow_session_play (session, toy_move_new (1), NULL));

  sow_session_set_paused (session, FALSE);
  sow_session_play (session, toy_move_new (1), NULL);
  sow_session_set_paused (session, TRUE);
  tick (session, 20, FRAME);
  g_assert_cmpfloat (toy_game_get_elapsed (game), ==, 0);

  sow_session_set_paused (session, FALSE);
  sow_game_settle (game);
  sow_session_set_paused (session, TRUE);
  give_computers_a_chance ();
  g_assert_cmpuint (count_events (game), ==, 1);

  sow_session_set_paused (session, FALSE);
  run_until_it_stops (session);
  g_assert_cmpuint (count_events (game), ==, 2);
}

static void
test_hidden (void)
{
  g_autoptr (SowSession) session = start ("Ann,Ben");

  sow_session_play (session, toy_move_new (2), NULL);
  sow_session_set_hidden (session, TRUE);
  tick (session, 20, FRAME);
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 0);

  sow_session_set_hidden (session, FALSE);
  tick (session, 20, FRAME);
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 2);
}

static void
test_skipping_ends_at_a_person (void)
{
  g_autoptr (SowSession) session = start ("Bot 1,Bot 2,Ann");

  sow_session_set_skipping (session, TRUE);
  g_assert_cmpfloat (sow_session_get_speed (session), >, 10);
  run_until_it_stops (session);
  g_assert_cmpfloat (sow_session_get_speed (session), ==, 1);
}

static void
assert_refused (SowSession *session, guint seat, SowError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sow_session_play_as (session, seat, toy_move_new (1), &error));
  g_assert_error (error, SOW_ERROR, (int) code);
}

static void
test_several_seats_at_once (void)
{
  g_autoptr (GListModel) players = make_players ("Ann,Bot,Cy,Di");
  g_autoptr (SowRecord) record =
      sow_record_new ("toy", players, 0, g_variant_new_parsed ("{'together': <true>}"), 1);
  g_autoptr (SowGame) game = sow_game_new (TOY_TYPE_GAME, record, NULL);
  g_autoptr (SowSession) session = sow_session_new (NULL, SOW_SESSION_PLAIN);

  sow_session_start (session, game);
  assert_refused (session, 1, SOW_ERROR_NOT_LISTENING);
  g_assert_true (sow_session_play_as (session, 2, toy_move_new (3), NULL));
  assert_refused (session, 2, SOW_ERROR_OUT_OF_TURN);

  /* The computer does not wait for the people who are still thinking. */
  while (count_events (game) < 2)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sow_game_get_event_seat (game, 1), ==, 1);

  g_assert_true (sow_session_play (session, toy_move_new (3), NULL));
  g_assert_true (sow_session_play (session, toy_move_new (1), NULL));
  g_assert_true (sow_result_has_won (sow_record_get_result (sow_game_get_record (game)), 0));
  g_assert_true (sow_result_has_won (sow_record_get_result (sow_game_get_record (game)), 2));
  g_assert_false (sow_result_has_won (sow_record_get_result (sow_game_get_record (game)), 3));
  assert_refused (session, 3, SOW_ERROR_GAME_OVER);
}

/* The computer's answer goes too, since it followed from the move that was wrong. */
static void
test_take_back (void)
{
  g_autoptr (SowSession) session = start ("Bot,Ann");
  guint total;

  run_until_it_stops (session);
  total = toy_game_get_total (sow_session_get_game (session));
  g_assert_false (sow_session_can_take_back (session));

  sow_session_play (session, toy_move_new (3), NULL);
  run_until_it_stops (session);
  sow_session_take_back (session);

  g_assert_cmpuint (count_events (sow_session_get_game (session)), ==, 1);
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, total);
  g_assert_true (sow_session_get_listening (session));
}

static void
test_leaving_a_replay (void)
{
  g_autoptr (SowSession) session = start ("Ann,Ben");
  g_autoptr (SowGame) other = toy_game_new ("Cy,Di", 1);
  SowGame *live = sow_session_get_game (session);

  toy_game_play (other, "123");
  sow_session_start_replay (session, other);
  sow_session_close_replay (session);
  g_assert_true (sow_session_get_game (session) == live);
  g_assert_true (sow_session_get_listening (session));

  sow_session_start_replay (session, other);
  sow_session_seek (session, 2);
  g_assert_true (sow_session_play_on (session, 5, NULL));
  g_assert_null (sow_session_get_script (session));
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 3);

  g_assert_true (sow_session_play_again (session, 6, NULL));
  g_assert_cmpuint (count_events (sow_session_get_game (session)), ==, 0);
  g_assert_cmpuint (sow_game_get_current_seat (sow_session_get_game (session)), ==, 1);
}

static void
test_speed_changes_no_result (void)
{
  g_autoptr (SowSession) slow = start ("Bot 1,Bot 2");
  g_autoptr (SowSession) fast = start ("Bot 1,Bot 2");
  SowRecord *expected = sow_game_get_record (sow_session_get_game (slow));
  SowRecord *found = sow_game_get_record (sow_session_get_game (fast));

  sow_session_set_speed (fast, 100);
  run_until_it_stops (slow);
  run_until_it_stops (fast);

  g_assert_true (sow_record_get_result (found)->over);
  g_assert_cmpuint (sow_record_get_n_events (found), ==, sow_record_get_n_events (expected));
  for (guint i = 0; i < sow_record_get_n_events (found); i++)
    g_assert_cmpvariant (sow_record_get_event (found, i), sow_record_get_event (expected, i));
}

static void
test_a_thought_dies_with_its_game (void)
{
  g_autoptr (SowGame) next = toy_game_new ("Ann,Ben", 1);
  g_autoptr (SowSession) replaced = start ("Bot,Ann");
  SowSession *dropped = start ("Bot,Ann");
  gpointer games[] = { sow_session_get_game (replaced), sow_session_get_game (dropped) };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    g_object_add_weak_pointer (games[i], &games[i]);

  sow_session_start (replaced, next);
  g_object_unref (dropped);
  while (g_atomic_pointer_get (&games[0]) != NULL || g_atomic_pointer_get (&games[1]) != NULL)
    give_computers_a_chance ();

  g_assert_cmpuint (count_events (next), ==, 0);
}

static void
test_replay (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", 1);
  g_autoptr (SowSession) session = sow_session_new (NULL, SOW_SESSION_ANIMATED);

  toy_game_play (game, "1232");
  sow_session_start_replay (session, game);
  g_assert_true (sow_session_get_paused (session));
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 0);

  sow_session_step (session);
  run_until_it_stops (session);
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 1);

  sow_session_seek (session, 99);
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 8);
  sow_session_seek (session, 2);
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 3);

  sow_session_set_paused (session, FALSE);
  g_assert_false (sow_session_play (session, toy_move_new (1), NULL));
  run_until_it_stops (session);
  g_assert_true (sow_session_get_paused (session));
  g_assert_cmpuint (toy_game_get_total (sow_session_get_game (session)), ==, 8);
  g_assert_cmpuint (count_events (game), ==, 4);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/session/person-then-computer", test_person_then_computer);
  g_test_add_func ("/session/frame-time", test_frame_time);
  g_test_add_func ("/session/pause-stops-everything", test_pause_stops_everything);
  g_test_add_func ("/session/hidden", test_hidden);
  g_test_add_func ("/session/skipping-ends-at-a-person", test_skipping_ends_at_a_person);
  g_test_add_func ("/session/several-seats-at-once", test_several_seats_at_once);
  g_test_add_func ("/session/take-back", test_take_back);
  g_test_add_func ("/session/leaving-a-replay", test_leaving_a_replay);
  g_test_add_func ("/session/speed-changes-no-result", test_speed_changes_no_result);
  g_test_add_func ("/session/a-thought-dies-with-its-game", test_a_thought_dies_with_its_game);
  g_test_add_func ("/session/replay", test_replay);

  return g_test_run ();
}
