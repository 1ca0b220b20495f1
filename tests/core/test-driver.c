/* SPDX-License-Identifier: MIT */

#include "core/sow-driver.h"
#include "fixtures.h"

#define FRAME (G_USEC_PER_SEC / 16)

static SowDriver *
start (const char *names)
{
  g_autoptr (SowGame) game = toy_game_new (names, 3);
  SowDriver *driver = sow_driver_new ();

  sow_driver_start (driver, game);

  return driver;
}

/* Passes on @n_frames frames of a clock that is the test's own. */
static void
tick (SowDriver *driver, guint n_frames, gint64 gap)
{
  static gint64 now;

  for (guint i = 0; i < n_frames; i++)
    sow_driver_tick (driver, now += gap);
}

static void
run_until_it_stops (SowDriver *driver)
{
  while (sow_driver_get_moving (driver) ||
         !(sow_driver_get_listening (driver) || sow_driver_get_paused (driver) ||
           sow_game_get_over (sow_driver_get_game (driver))))
    {
      if (sow_driver_get_moving (driver))
        tick (driver, 1, FRAME);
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
  g_autoptr (SowDriver) driver = start ("Ann,Bot");
  SowGame *game = sow_driver_get_game (driver);

  g_assert_false (sow_driver_get_moving (driver));
  g_assert_true (sow_driver_play (driver, toy_move_new (1), NULL));
  g_assert_true (sow_driver_get_moving (driver));
  g_assert_false (sow_driver_play (driver, toy_move_new (1), NULL));

  sow_game_settle (game);
  g_assert_cmpuint (sow_game_get_current_seat (game), ==, 1);
  g_assert_false (sow_driver_play (driver, toy_move_new (1), NULL));

  run_until_it_stops (driver);
  g_assert_true (sow_driver_get_listening (driver));
  g_assert_cmpuint (count_events (game), ==, 2);
}

static void
test_frame_time (void)
{
  g_autoptr (SowDriver) driver = start ("Ann,Ben");
  SowGame *game = sow_driver_get_game (driver);

  /* The first frame only starts the clock. */
  sow_driver_play (driver, toy_move_new (1), NULL);
  tick (driver, 3, FRAME);
  g_assert_cmpfloat (toy_game_get_elapsed (game), ==, 0.125);

  sow_driver_set_speed (driver, 4);
  tick (driver, 1, FRAME);
  g_assert_cmpfloat (toy_game_get_elapsed (game), ==, 0.375);

  /* A stall counts as a tenth of a second. */
  sow_driver_set_speed (driver, 1);
  tick (driver, 1, G_TIME_SPAN_HOUR);
  g_assert_cmpfloat_with_epsilon (toy_game_get_elapsed (game), 0.475, 1e-12);
}

static void
test_pause_stops_everything (void)
{
  g_autoptr (SowDriver) driver = start ("Ann,Bot");
  SowGame *game = sow_driver_get_game (driver);

  sow_driver_set_paused (driver, TRUE);
  g_assert_false (sow_driver_play (driver, toy_move_new (1), NULL));

  sow_driver_set_paused (driver, FALSE);
  sow_driver_play (driver, toy_move_new (1), NULL);
  sow_driver_set_paused (driver, TRUE);
  tick (driver, 20, FRAME);
  g_assert_cmpfloat (toy_game_get_elapsed (game), ==, 0);

  sow_driver_set_paused (driver, FALSE);
  sow_game_settle (game);
  sow_driver_set_paused (driver, TRUE);
  give_computers_a_chance ();
  g_assert_cmpuint (count_events (game), ==, 1);

  sow_driver_set_paused (driver, FALSE);
  run_until_it_stops (driver);
  g_assert_cmpuint (count_events (game), ==, 2);
}

static void
test_holds_nest (void)
{
  g_autoptr (SowDriver) driver = start ("Ann,Ben");

  sow_driver_hold (driver);
  sow_driver_hold (driver);
  sow_driver_play (driver, toy_move_new (2), NULL);
  sow_driver_release (driver);
  tick (driver, 20, FRAME);
  g_assert_cmpuint (toy_game_get_total (sow_driver_get_game (driver)), ==, 0);

  sow_driver_release (driver);
  tick (driver, 20, FRAME);
  g_assert_cmpuint (toy_game_get_total (sow_driver_get_game (driver)), ==, 2);
}

static void
test_speed_changes_no_result (void)
{
  g_autoptr (SowDriver) slow = start ("Bot 1,Bot 2");
  g_autoptr (SowDriver) fast = start ("Bot 1,Bot 2");
  SowRecord *expected = sow_game_get_record (sow_driver_get_game (slow));
  SowRecord *found = sow_game_get_record (sow_driver_get_game (fast));

  sow_driver_set_speed (fast, 100);
  run_until_it_stops (slow);
  run_until_it_stops (fast);

  g_assert_true (sow_record_get_result (found).over);
  g_assert_cmpuint (sow_record_get_n_events (found), ==, sow_record_get_n_events (expected));
  for (guint i = 0; i < sow_record_get_n_events (found); i++)
    g_assert_cmpvariant (sow_record_get_event (found, i), sow_record_get_event (expected, i));
}

static void
test_a_thought_dies_with_its_game (void)
{
  g_autoptr (SowGame) next = toy_game_new ("Ann,Ben", 1);
  g_autoptr (SowDriver) replaced = start ("Bot,Ann");
  SowDriver *dropped = start ("Bot,Ann");
  gpointer games[] = { sow_driver_get_game (replaced), sow_driver_get_game (dropped) };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    g_object_add_weak_pointer (games[i], &games[i]);

  sow_driver_start (replaced, next);
  g_object_unref (dropped);
  while (g_atomic_pointer_get (&games[0]) != NULL || g_atomic_pointer_get (&games[1]) != NULL)
    give_computers_a_chance ();

  g_assert_cmpuint (count_events (next), ==, 0);
}

static void
test_replay (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", 1);
  g_autoptr (SowDriver) driver = sow_driver_new ();

  toy_game_play (game, "1232");
  sow_driver_start_replay (driver, game);
  g_assert_true (sow_driver_get_paused (driver));
  g_assert_cmpuint (toy_game_get_total (sow_driver_get_game (driver)), ==, 0);

  sow_driver_step (driver);
  run_until_it_stops (driver);
  g_assert_cmpuint (toy_game_get_total (sow_driver_get_game (driver)), ==, 1);

  sow_driver_seek (driver, 99);
  g_assert_cmpuint (toy_game_get_total (sow_driver_get_game (driver)), ==, 8);
  sow_driver_seek (driver, 2);
  g_assert_cmpuint (toy_game_get_total (sow_driver_get_game (driver)), ==, 3);

  sow_driver_set_paused (driver, FALSE);
  g_assert_false (sow_driver_play (driver, toy_move_new (1), NULL));
  run_until_it_stops (driver);
  g_assert_true (sow_driver_get_paused (driver));
  g_assert_cmpuint (toy_game_get_total (sow_driver_get_game (driver)), ==, 8);
  g_assert_cmpuint (count_events (game), ==, 4);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/driver/person-then-computer", test_person_then_computer);
  g_test_add_func ("/driver/frame-time", test_frame_time);
  g_test_add_func ("/driver/pause-stops-everything", test_pause_stops_everything);
  g_test_add_func ("/driver/holds-nest", test_holds_nest);
  g_test_add_func ("/driver/speed-changes-no-result", test_speed_changes_no_result);
  g_test_add_func ("/driver/a-thought-dies-with-its-game", test_a_thought_dies_with_its_game);
  g_test_add_func ("/driver/replay", test_replay);

  return g_test_run ();
}
