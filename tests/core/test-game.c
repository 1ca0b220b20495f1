/* SPDX-License-Identifier: MIT */

#include "core/sow-error.h"
#include "fixtures.h"

static void
assert_refused (SowGame *game, guint seat, int steps, const char *code, const char *message)
{
  guint n_events = count_events (game);
  GError *error = NULL;

  g_assert_false (sow_game_play (game, seat, toy_move_new (steps), &error));
  g_assert_cmpstr (sow_error_get_name (error->code), ==, code);
  assert_fault (&error, message);
  g_assert_cmpuint (count_events (game), ==, n_events);
}

static void
test_recorded_before_it_is_shown (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", 1);
  guint played = 0;

  g_signal_connect_swapped (game, "played", G_CALLBACK (count_call), &played);

  g_assert_true (sow_game_play (game, 0, toy_move_new (3), NULL));
  sow_game_advance (game, 0.5);
  g_assert_cmpuint (count_events (game), ==, 1);
  g_assert_true (sow_game_get_busy (game));
  g_assert_cmpuint (toy_game_get_total (game), ==, 0);
  g_assert_cmpuint (played, ==, 0);

  sow_game_advance (game, 0.5);
  g_assert_false (sow_game_get_busy (game));
  g_assert_cmpstr (sow_player_get_name (sow_game_get_current_player (game)), ==, "Ben");

  sow_game_advance (game, 5);
  sow_game_settle (game);
  g_assert_cmpuint (toy_game_get_total (game), ==, 3);
  g_assert_cmpuint (played, ==, 1);
}

static void
test_refusals (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", 1);

  assert_refused (game, 1, 1, "out-of-turn", "It is Ann’s turn");
  assert_refused (game, 0, 4, "invalid", "“steps” must be a whole number from 1 to 3");

  sow_game_play (game, 0, toy_move_new (1), NULL);
  assert_refused (game, 0, 1, "busy", "The last move is still playing out");

  sow_game_settle (game);
  toy_game_play (game, "333");
  g_assert_true (sow_game_get_over (game));
  assert_refused (game, 1, 1, "game-over", "The game is over");
}

static void
on_seat_changed (SowGame *game, GParamSpec *pspec, guint *total)
{
  g_assert_false (sow_game_get_busy (game));
  *total = toy_game_get_total (game);
}

static void
test_views_hear_of_whole_positions (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", 1);
  guint total = 0;

  g_signal_connect (game, "notify::current-seat", G_CALLBACK (on_seat_changed), &total);
  toy_game_play (game, "2");

  g_assert_cmpuint (total, ==, 2);
}

static void
play_computer_move (SowGame *game)
{
  g_autoptr (GVariant) move = sow_game_think (game, NULL, NULL);

  g_assert_true (sow_game_play (game, sow_game_get_current_seat (game), move, NULL));
}

static void
test_resuming_changes_nothing (void)
{
  g_autoptr (SowGame) unbroken = toy_game_new ("Bot 1,Bot 2", 7);
  g_autoptr (SowGame) resumed = sow_game_new (TOY_TYPE_GAME, sow_game_get_record (unbroken), NULL);

  while (!sow_game_get_over (unbroken))
    {
      g_autoptr (SowGame) interrupted = g_steal_pointer (&resumed);
      g_autoptr (GVariant) expected = NULL;
      g_autoptr (GVariant) found = NULL;

      play_computer_move (unbroken);
      sow_game_settle (unbroken);
      play_computer_move (interrupted);
      resumed = sow_game_new (TOY_TYPE_GAME, sow_game_get_record (interrupted), NULL);
      g_assert_true (sow_game_get_busy (resumed));
      sow_game_settle (resumed);

      expected = sow_record_to_data (sow_game_get_record (unbroken));
      found = sow_record_to_data (sow_game_get_record (resumed));
      g_assert_cmpvariant (found, expected);
    }
}

static gint64
get_luck (SowGame *game, guint event)
{
  gint64 luck = -1;

  g_variant_lookup (sow_record_get_event (sow_game_get_record (game), event), "luck", "x", &luck);

  return luck;
}

static void
test_luck_follows_seed_and_move_number (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", 1);
  g_autoptr (SowGame) twin = toy_game_new ("Bot,Ben", 1);
  g_autoptr (SowGame) other = toy_game_new ("Ann,Ben", 2);

  toy_game_play (game, "11");
  toy_game_play (other, "11");

  /* Neither a refused move nor thinking uses any luck up. */
  g_assert_false (sow_game_play (twin, 0, toy_move_new (9), NULL));
  g_variant_unref (sow_game_think (twin, NULL, NULL));
  toy_game_play (twin, "11");

  g_assert_cmpint (get_luck (game, 1), ==, get_luck (twin, 1));
  g_assert_cmpint (get_luck (game, 1), !=, get_luck (game, 0));
  g_assert_cmpint (get_luck (game, 1), !=, get_luck (other, 1));
}

static void
test_illegal_records (void)
{
  static const char *const cases[][3] = {
    { "game", "'chess'", "This is a record of the game “chess”, not of “toy”" },
    { "settings", "{'goal': <0.0>}", "“goal” must be a whole number from 1 to 100" },
    { "settings", "{'goal': <6.0>}", "Move 3: The game is over" },
    { "first_seat", "1.0", "Move 1: It is Ben’s turn" },
    { "events", "[<{'seat': <0.0>, 'steps': <7.0>}>]",
      "Move 1: “steps” must be a whole number from 1 to 3" },
    { "result", "{'over': <true>, 'turns': <3.0>, 'winners': <[0.0]>}",
      "The record’s result does not follow from its moves" },
  };
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", 1);
  g_autoptr (GVariant) data = NULL;

  toy_game_play (game, "333");
  data = sow_record_to_data (sow_game_get_record (game));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) changed = replace_member (data, cases[i][0], cases[i][1]);
      g_autoptr (SowRecord) record = sow_record_new_from_data (changed, NULL);
      GError *error = NULL;

      g_assert_null (sow_game_new (TOY_TYPE_GAME, record, &error));
      assert_fault (&error, cases[i][2]);
    }
}

static void
test_thinking_can_be_cancelled (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Bot 1,Bot 2", 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);

  g_assert_null (sow_game_think (game, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/recorded-before-it-is-shown", test_recorded_before_it_is_shown);
  g_test_add_func ("/game/refusals", test_refusals);
  g_test_add_func ("/game/views-hear-of-whole-positions", test_views_hear_of_whole_positions);
  g_test_add_func ("/game/resuming-changes-nothing", test_resuming_changes_nothing);
  g_test_add_func ("/game/luck-follows-seed-and-move-number",
                   test_luck_follows_seed_and_move_number);
  g_test_add_func ("/game/illegal-records", test_illegal_records);
  g_test_add_func ("/game/thinking-can-be-cancelled", test_thinking_can_be_cancelled);

  return g_test_run ();
}
