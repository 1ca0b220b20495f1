/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"

static SowPigGame *
make_loaded_game (const char *variant, int goal, const char *faces)
{
  SowPigSettings settings = make_settings (variant, goal);
  SowPigGame *game = make_game (&settings, NULL, NULL, 1);

  g_assert_true (sow_pig_game_load_dice (game, faces, NULL));

  return game;
}

static void
assert_last_entry (SowPigGame *game, guint n_in_turn, const char *sentence)
{
  guint n_entries;
  const SowPigLogEntry *turn = sow_pig_game_get_latest_turn (game, &n_entries);
  const SowPigLogEntry *last = &turn[n_entries - 1];
  const char *name = sow_player_get_name (sow_game_get_player (SOW_GAME (game), last->seat));
  g_autofree char *found =
      sow_pig_log_entry_describe (last, sow_pig_game_get_settings (game)->variant, name);

  g_assert_cmpuint (n_entries, ==, n_in_turn);
  g_assert_cmpstr (found, ==, sentence);
}

static void
assert_move_refused (SowPigGame *game, guint seat, GVariant *move, const char *part)
{
  SowRecord *record = sow_game_get_record (SOW_GAME (game));
  guint n_events = sow_record_get_n_events (record);
  g_autoptr (GError) error = NULL;

  g_assert_false (sow_game_play (SOW_GAME (game), seat, move, &error));
  assert_refused (&error, part);
  g_assert_cmpuint (sow_record_get_n_events (record), ==, n_events);
}

static void
test_worked_example (void)
{
  g_autoptr (SowPigGame) game = make_loaded_game ("pig", 100, "5,2,1, 4 5 3 5 5");
  const SowPigState *state = sow_pig_game_get_state (game);

  play_moves (game, "rr");
  assert_last_entry (game, 2, "Ann rolls 2, for a turn total of 7.");
  play_moves (game, "r");
  assert_last_entry (game, 3, "Ann rolls 1 and scores nothing.");
  play_moves (game, "rrrrrh");
  assert_last_entry (game, 6, "Bob holds, banks 22 and has 22.");

  g_assert_cmpint (state->scores[0], ==, 0);
  g_assert_cmpint (state->scores[1], ==, 22);
  g_assert_cmpuint (state->turns, ==, 2);
  assert_move_refused (game, 0, sow_pig_move_roll (NULL, 0), "run out");
}

static void
test_outcomes (void)
{
  const SowPigVariant *two_dice = make_settings ("Two-Dice", 100).variant;
  const SowPigVariant *big_pig = make_settings ("big-pig", 100).variant;
  const SowPigVariant *piggy = make_settings ("piggy", 100).variant;

  for (guint8 a = 1; a <= 6; a++)
    for (guint8 b = 1; b <= 6; b++)
      {
        guint8 faces[] = { a, b };
        guint ones = (a == 1) + (b == 1);

        g_assert_cmpint (sow_pig_variant_score (two_dice, faces), ==,
                         ((int[]){ a + b, SOW_PIG_BUST, SOW_PIG_WIPE_OUT })[ones]);
        g_assert_cmpint (sow_pig_variant_score (big_pig, faces), ==,
                         ((int[]){ a == b ? 4 * a : a + b, SOW_PIG_BUST, 25 })[ones]);
        g_assert_cmpint (sow_pig_variant_score (piggy, faces), ==, a == b ? SOW_PIG_BUST : a + b);
      }
}

static void
test_wipe_out (void)
{
  g_autoptr (SowPigGame) game = make_loaded_game ("two-dice", 100, "6 5  1 3  2 2  1 1");

  play_moves (game, "rhrrr");
  assert_last_entry (game, 2, "Ann rolls 1 and 1 and goes back to 0.");
  g_assert_cmpint (sow_pig_game_get_state (game)->scores[0], ==, 0);
}

static void
test_win_by_banking (void)
{
  g_autoptr (SowPigGame) game = make_loaded_game ("piglet", 2, "h H t heads 2");
  g_autoptr (SowPigSeat) bob = g_list_model_get_item (sow_pig_game_get_seats (game), 1);
  const SowResult *result;

  play_moves (game, "rrrrr");
  g_assert_true (sow_pig_seat_get_active (bob));
  g_assert_cmpint (sow_pig_seat_get_at_risk (bob), ==, 2);
  g_assert_false (sow_game_get_over (SOW_GAME (game)));

  play_moves (game, "h");
  assert_last_entry (game, 3, "Bob holds, banks 2 and wins with 2!");
  g_assert_true (sow_pig_seat_get_winner (bob) && !sow_pig_seat_get_active (bob));
  result = sow_record_get_result (sow_game_get_record (SOW_GAME (game)));
  g_assert_true (result->over && result->turns == 2);
  g_assert_true (result->places[0] == 2 && result->places[1] == 1);
  assert_move_refused (game, 1, sow_pig_move_roll (NULL, 0), "over");
}

static void
test_playing_out (void)
{
  g_autoptr (SowPigGame) game = make_loaded_game ("pig", 100, "4 4");

  assert_move_refused (game, 0, sow_pig_move_hold (), "nothing to hold");
  assert_move_refused (game, 1, sow_pig_move_roll (NULL, 0), "Ann’s turn");
  assert_move_refused (game, 0, sow_pig_move_roll ((guint8[]){ 6 }, 1), "real dice");

  g_assert_true (sow_game_play (SOW_GAME (game), 0, sow_pig_move_roll (NULL, 0), NULL));
  sow_game_advance (SOW_GAME (game), 0.1);
  g_assert_true (sow_pig_game_get_rolling (game));
  g_assert_cmpint (sow_pig_game_get_turn_total (game), ==, 0);
  assert_move_refused (game, 0, sow_pig_move_roll (NULL, 0), "still playing out");

  sow_game_advance (SOW_GAME (game), 1);
  g_assert_false (sow_pig_game_get_rolling (game));
  g_assert_cmpint (sow_pig_game_get_turn_total (game), ==, 4);
}

static void
test_real_dice (void)
{
  SowPigSettings settings = { sow_pig_variant_get (0), 100, .real_dice = TRUE };
  g_autoptr (SowPigGame) game = make_game (&settings, NULL, "random", 1);

  assert_move_refused (game, 0, sow_pig_move_roll (NULL, 0), "what came up");
  assert_move_refused (game, 0, sow_pig_move_roll ((guint8[]){ 7 }, 1), "from 1 to 6");
  assert_move_refused (game, 0, sow_pig_move_roll ((guint8[]){ 2, 2 }, 2), "faces");
  g_assert_true (sow_game_play (SOW_GAME (game), 0, sow_pig_move_roll ((guint8[]){ 1 }, 1), NULL));
  sow_game_settle (SOW_GAME (game));

  assert_move_refused (game, 1, sow_pig_move_roll ((guint8[]){ 6 }, 1), "real dice");
  play_moves (game, "r");
}

static void
test_illegal_events (void)
{
  static const char *const cases[][2] = {
    { "{'seat': <int64 0>, 'move': <'roll'>}", "what came up" },
    { "{'seat': <int64 0>, 'move': <'roll'>, 'faces': <[2.5]>}", "whole number" },
    { "{'seat': <int64 0>, 'move': <'roll'>, 'faces': <[0.0]>}", "from 1 to 6" },
    { "{'seat': <int64 0>, 'move': <'pass'>}", "roll or hold" },
  };
  g_autoptr (SowPigGame) game = make_loaded_game ("pig", 100, "4");
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) event = g_variant_parse (NULL, cases[i][0], NULL, NULL, NULL);

      g_assert_false (sow_game_replay (SOW_GAME (game), event, &error));
      assert_refused (&error, cases[i][1]);
    }
}

static void
test_starting_points (void)
{
  SowPigSettings settings = { sow_pig_variant_get (0), 50, .head_start = 4 };
  g_autoptr (SowPigGame) plain = make_game (&settings, NULL, NULL, 1);
  g_autoptr (GListStore) players = sow_players_copy (sow_game_get_players (SOW_GAME (plain)));
  g_autoptr (SowPlayer) ann = g_list_model_get_item (G_LIST_MODEL (players), 0);
  g_autoptr (SowPigGame) game = NULL;
  g_autoptr (GError) error = NULL;

  g_object_set (ann, "bonus", 45, NULL);
  game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 1, 1, NULL);
  g_assert_cmpint (sow_pig_game_get_state (game)->scores[0], ==, 49);
  g_assert_cmpint (sow_pig_game_get_state (game)->scores[1], ==, 0);

  g_object_set (ann, "bonus", 46, NULL);
  g_assert_null (sow_pig_game_new (&settings, G_LIST_MODEL (players), 1, 1, &error));
  assert_refused (&error, "Ann would start on 50");
}

static void
test_unfit_games (void)
{
  const char *people[] = { NULL, NULL };
  SowPigSettings settings = make_settings ("two-dice", 301);
  g_autoptr (GError) error = NULL;

  g_assert_null (try_game (&settings, people, 2, 1, &error));
  assert_refused (&error, "from 2 to 300");
  settings.goal = settings.head_start = 10;
  g_assert_null (try_game (&settings, people, 2, 1, &error));
  assert_refused (&error, "from 0 to 9");
  settings.head_start = 0;
  g_assert_null (try_game (&settings, (const char *[]){ NULL, "best-response" }, 2, 1, &error));
  assert_refused (&error, "only in the Lab");
  g_assert_null (try_game (&settings, (const char *[]){ NULL, "hunch" }, 2, 1, &error));
  assert_refused (&error, "hunch");
  g_assert_null (try_game (&settings, (const char *[9]){ NULL }, 9, 1, &error));
  assert_refused (&error, "1 to 8 players, not 9");
  g_assert_null (sow_pig_variant_parse_faces (settings.variant, "1,7", &error));
  assert_refused (&error, "from 1 to 6");
  g_assert_null (sow_pig_variant_parse_faces (settings.variant, " , ", &error));
  assert_refused (&error, "from 1 to 6");
}

static void
test_eight_players_resumes (void)
{
  const char *strategies[] = { "hold-at:9", "rolls:2",        "random", "keep-pace",
                               "optimal",   "rule:rolls > 1", "random", "optimal" };

  for (guint v = 0; sow_pig_variant_get (v) != NULL; v++)
    {
      SowPigSettings settings = sow_pig_settings_default (sow_pig_variant_get (v));
      g_autoptr (SowPigGame) game =
          try_game (&settings, strategies, G_N_ELEMENTS (strategies), v, NULL);
      SowRecord *record = sow_game_get_record (SOW_GAME (game));
      g_autoptr (SowRecord) half = NULL;
      g_autoptr (SowPigGame) resumed = NULL;

      play_computers (game);
      half = sow_record_copy (record, sow_record_get_n_events (record) / 2);
      resumed = SOW_PIG_GAME (sow_game_new (SOW_TYPE_PIG_GAME, half, NULL));
      play_computers (resumed);

      g_assert_cmpmem (sow_pig_game_get_state (resumed)->scores, sizeof (int[8]),
                       sow_pig_game_get_state (game)->scores, sizeof (int[8]));
    }
}

static void
test_forgotten_strategy (void)
{
  SowPigSettings settings = make_settings ("pig", 100);
  g_autoptr (SowPigGame) game = make_game (&settings, "keep-pace", "hold-at:20", 3);
  SowRecord *record = sow_game_get_record (SOW_GAME (game));

  play_computers (game);
  g_object_set (sow_game_get_player (SOW_GAME (game), 1), "strategy", "hunch", NULL);

  /* It replays whole. From half way, the stand-in happens to play just as Bob did. */
  for (guint share = 1; share <= 2; share++)
    {
      g_autoptr (SowRecord) part =
          sow_record_copy (record, sow_record_get_n_events (record) / share);
      g_autoptr (GError) error = NULL;
      g_autoptr (SowGame) opened = sow_game_new (SOW_TYPE_PIG_GAME, part, &error);

      g_assert_no_error (error);
      g_assert_cmpstr (sow_player_get_strategy (sow_game_get_player (opened, 1)), ==, "hunch");
      play_computers (SOW_PIG_GAME (opened));
      g_assert_cmpmem (sow_pig_game_get_state (SOW_PIG_GAME (opened))->scores, sizeof (int[2]),
                       sow_pig_game_get_state (game)->scores, sizeof (int[2]));
    }
}

static void
test_fair_faces (void)
{
  SowPigSettings settings = make_settings ("piggy", 1000);
  g_autoptr (SowPigGame) game = make_game (&settings, NULL, NULL, 1);
  g_autofree char *rolls = g_strnfill (36 * 300, 'r');
  guint counts[36] = { 0 };
  double chi_square = 0;
  const SowPigLogEntry *log;
  guint n_entries;

  play_moves (game, rolls);
  log = sow_pig_game_get_log (game, &n_entries);
  for (guint i = 0; i < n_entries; i++)
    counts[(log[i].faces[0] - 1) * 6 + log[i].faces[1] - 1]++;
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    chi_square += (counts[i] - 300.0) * (counts[i] - 300.0) / 300;

  /* The 99.9th percentile, for 35 degrees of freedom. */
  g_assert_cmpfloat (chi_square, <, 66.62);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/worked-example", test_worked_example);
  g_test_add_func ("/game/outcomes", test_outcomes);
  g_test_add_func ("/game/wipe-out", test_wipe_out);
  g_test_add_func ("/game/win-by-banking", test_win_by_banking);
  g_test_add_func ("/game/playing-out", test_playing_out);
  g_test_add_func ("/game/real-dice", test_real_dice);
  g_test_add_func ("/game/illegal-events", test_illegal_events);
  g_test_add_func ("/game/starting-points", test_starting_points);
  g_test_add_func ("/game/unfit", test_unfit_games);
  g_test_add_func ("/game/eight-players-resumes", test_eight_players_resumes);
  g_test_add_func ("/game/forgotten-strategy", test_forgotten_strategy);
  g_test_add_func ("/game/fair-faces", test_fair_faces);

  return g_test_run ();
}
