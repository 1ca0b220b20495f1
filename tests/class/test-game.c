/* SPDX-License-Identifier: MIT */

/* The rules of the whole-class game, move by move, and what is kept of a game. */

#include "core/sow-error.h"
#include "games/sow-games.h"
#include "lab/class-game/sow-class-review.h"
#include "pig/class/sow-class-roster.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"

static SowGame *
new_game (guint kind, int rounds, gboolean real_dice, const char *roster)
{
  g_autoptr (GListStore) players = sow_class_roster_parse (roster, NULL);
  SowClassRules rules = sow_class_rules_default (kind);

  rules.rounds = rounds;
  rules.real_dice = real_dice;

  return SOW_GAME (sow_class_game_new (&rules, G_LIST_MODEL (players), 5, NULL));
}

static const SowClassState *
get_state (SowGame *game)
{
  return sow_class_game_get_state (SOW_CLASS_GAME (game));
}

static void
play (SowGame *game, guint seat, GVariant *move)
{
  g_autoptr (GError) error = NULL;

  sow_game_play (game, seat, move, &error);
  g_assert_no_error (error);
  sow_game_settle (game);
}

/* In @script a digit is the face of a die, a letter from A sits down, and * is all who stand. */
static void
play_script (SowGame *game, const char *script)
{
  guint n_dice = get_state (game)->rules.dice->n_dice;

  for (const char *p = script; *p != '\0'; p += g_ascii_isdigit (*p) ? n_dice : 1)
    {
      if (g_ascii_isdigit (*p))
        play (game, SOW_HOST, sow_class_move_roll ((guint8[]){ p[0] - '0', p[1] - '0' }, n_dice));
      else if (*p == '*')
        play (game, SOW_HOST, sow_class_move_sit_all ());
      else if (*p != ' ')
        play (game, *p - 'A', sow_class_move_sit ());
    }
}

static void
assert_scores (SowGame *game, const char *expected)
{
  g_autoptr (GString) scores = g_string_new (NULL);

  for (guint seat = 0; seat < get_state (game)->n_players; seat++)
    g_string_append_printf (scores, "%s%d", seat > 0 ? " " : "",
                            get_state (game)->seats[seat].score);
  g_assert_cmpstr (scores->str, ==, expected);
}

static void
assert_refused (SowGame *game, guint seat, GVariant *move, SowError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sow_game_play (game, seat, move, &error));
  g_assert_error (error, SOW_ERROR, (int) code);
}

static void
test_greedy (void)
{
  g_autoptr (SowGame) game = new_game (0, 3, TRUE, "Ann\nBob\nCy\nstop at 7");
  const SowResult *result = sow_record_get_result (sow_game_get_record (game));

  play_script (game, "5A 2B 1");
  assert_scores (game, "5 7 0 7");

  /* A losing first roll is a round too. */
  play_script (game, "1");
  g_assert_cmpuint (result->turns, ==, 2);

  /* The strategy plays on when the pupils have sat down. */
  play_script (game, "2C 3*");
  g_assert_false (result->over);
  play_script (game, "1");
  assert_scores (game, "10 12 2 7");
  g_assert_true (sow_game_get_over (game));
  assert_refused (game, SOW_HOST, sow_class_move_roll ((guint8[]){ 2 }, 1), SOW_ERROR_GAME_OVER);
}

static void
test_skunk (void)
{
  g_autoptr (SowGame) game = new_game (1, 3, TRUE, "Ann, Bob, Cy");
  const SowResult *result = sow_record_get_result (sow_game_get_record (game));

  play_script (game, "66* 23A 16");
  assert_scores (game, "17 12 12");
  play_script (game, "23B 11");
  assert_scores (game, "0 17 0");
  g_assert_cmpmem (result->places, 3 * sizeof (guint16), ((guint16[]){ 2, 1, 2 }),
                   3 * sizeof (guint16));
}

/* Both see 0 after the first roll. Only after the second does the later seat see the 4. */
static void
test_choices_are_simultaneous (void)
{
  g_autoptr (SowGame) game = new_game (0, 1, TRUE, "rolls:1\nrule:opponent > 0");

  play_script (game, "4 3");
  assert_scores (game, "4 7");
}

static void
test_refusals (void)
{
  g_autoptr (SowGame) game = new_game (0, 2, TRUE, "Ann\nBob\nrolls:1");

  assert_refused (game, 0, sow_class_move_sit (), SOW_ERROR_OUT_OF_TURN);
  assert_refused (game, SOW_HOST, sow_class_move_sit_all (), SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (game, SOW_HOST, sow_class_move_roll (NULL, 0), SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (game, SOW_HOST, sow_class_move_roll ((guint8[]){ 7 }, 1), SOW_ERROR_INVALID);

  /* A pupil can do nothing but sit, and only once. */
  play_script (game, "4A");
  assert_refused (game, 0, sow_class_move_sit (), SOW_ERROR_OUT_OF_TURN);
  assert_refused (game, 1, sow_class_move_roll ((guint8[]){ 2 }, 1), SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (game, 1, sow_class_move_stand (0), SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (game, SOW_HOST, sow_class_move_stand (2), SOW_ERROR_ILLEGAL_MOVE);

  /* Once the dice have been rolled, it is too late either way. */
  play_script (game, "1");
  assert_refused (game, 1, sow_class_move_sit (), SOW_ERROR_OUT_OF_TURN);
  assert_refused (game, SOW_HOST, sow_class_move_stand (0), SOW_ERROR_ILLEGAL_MOVE);
  assert_scores (game, "4 0 4");
}

static void
test_stand_again (void)
{
  g_autoptr (SowGame) game = new_game (0, 2, TRUE, "Ann, Bob");

  play_script (game, "4AB");
  play (game, SOW_HOST, sow_class_move_stand (0));
  play_script (game, "5A");
  assert_scores (game, "9 4");
  g_assert_cmpint (get_state (game)->round, ==, 1);
}

static void
test_dice_ignore_who_sat (void)
{
  g_autoptr (SowGame) idle = new_game (1, 20, FALSE, "Ann, Bob");
  g_autoptr (SowGame) busy = new_game (1, 20, FALSE, "Ann, Bob");

  for (guint i = 0; i < 20; i++)
    {
      play (idle, SOW_HOST, sow_class_move_roll (NULL, 0));
      play (busy, SOW_HOST, sow_class_move_roll (NULL, 0));
      g_assert_cmpmem (sow_class_game_get_last_move (SOW_CLASS_GAME (idle))->faces, 2,
                       sow_class_game_get_last_move (SOW_CLASS_GAME (busy))->faces, 2);
      if (sow_class_state_may_sit (get_state (busy), 0))
        play (busy, 0, sow_class_move_sit ());
    }
}

static void
test_forged_events (void)
{
  static const char *const events[] = {
    "{'move': <'roll'>}",
    "{'move': <'roll'>, 'faces': <[4.0]>, 'sat': <[1.0, 1.0]>}",
    "{'move': <'roll'>, 'faces': <[4.0]>, 'sat': <[2.0]>}",
    "{'move': <'roll'>, 'faces': <[4.0]>, 'sat': <[0.5]>}",
    "{'move': <'roll'>, 'faces': <[1.0]>, 'sat': <[1.0]>}",
    "{'move': <'sit'>}",
    "{'move': <'stand'>, 'player': <int64 2>}",
  };
  g_autoptr (SowGame) game = new_game (0, 1, TRUE, "Ann\nrolls:1");

  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    {
      g_autoptr (GVariant) event = g_variant_parse (NULL, events[i], NULL, NULL, NULL);

      g_assert_nonnull (event);
      g_assert_false (sow_game_replay (game, event, NULL));
    }
  assert_scores (game, "0 0");
}

static void
test_pupils_are_not_saved_players (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = new_game (0, 1, TRUE, "Ann\nBob\nrolls:2");
  g_autoptr (GListStore) saved = NULL;
  g_autoptr (SowRecord) record = NULL;
  g_autoptr (SowGame) loaded = NULL;
  g_autofree char *id = NULL;

  play_script (game, "3A 4 5B");
  id = sow_database_add_game (database, sow_game_get_record (game), NULL);
  saved = sow_database_list_players (database, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (saved)), ==, 0);

  record = sow_database_load_game (database, id, NULL);
  loaded = sow_game_new (SOW_TYPE_CLASS_GAME, record, NULL);
  assert_scores (loaded, "3 12 7");
}

static double
get_cell (SowReport *report, const char *figure, guint row, const char *column)
{
  SowTable *table = sow_report_find_figure (report, figure)->table;

  return sow_table_get_number (table, row, sow_table_find_column (table, column));
}

static void
test_review (void)
{
  g_autoptr (SowGame) game = new_game (0, 2, TRUE, "Ann, Bob");
  g_autoptr (SowGame) earlier = new_game (0, 1, TRUE, "Cy");
  g_autoptr (SowReport) report = NULL;

  play_script (game, "2A 3B 4 5B 1");
  play_script (earlier, "6 1");
  report = sow_class_review (SOW_CLASS_GAME (game), SOW_CLASS_GAME (earlier));

  g_assert_true (g_str_has_prefix (sow_report_get_verdict (report), "Bob wins with 14!"));
  g_assert_cmpfloat (get_cell (report, "totals", 1, "score"), ==, 2);
  g_assert_cmpfloat (get_cell (report, "own_runs", 0, "rolls"), ==, 5);
  g_assert_cmpfloat (get_cell (report, "own_runs", 0, "lost"), ==, 1);
  g_assert_cmpfloat (get_cell (report, "own_runs", 1, "rolls"), ==, 2);
  g_assert_cmpfloat (get_cell (report, "own_runs", 1, "lost"), ==, 1);
  for (guint run = 0; run <= 15; run++)
    g_assert_cmpfloat_with_epsilon (get_cell (report, "runs", run, "share"), 1 / 6.0, 0.016);
}

static gboolean
review_tells_seed (SowGame *game)
{
  g_autoptr (SowReport) report = sow_class_review (SOW_CLASS_GAME (game), NULL);
  g_autofree char *footnote = sow_report_inputs_describe (sow_report_get_inputs (report));

  return strstr (footnote, "Seed") != NULL;
}

static void
test_seed_is_kept_back (void)
{
  g_autoptr (SowGame) game = new_game (0, 1, TRUE, "Ann, Bob");

  play_script (game, "2A");
  g_assert_false (review_tells_seed (game));
  play_script (game, "1");
  g_assert_true (review_tells_seed (game));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  sow_games_register ();

  g_test_add_func ("/class/game/greedy", test_greedy);
  g_test_add_func ("/class/game/skunk", test_skunk);
  g_test_add_func ("/class/game/choices-are-simultaneous", test_choices_are_simultaneous);
  g_test_add_func ("/class/game/refusals", test_refusals);
  g_test_add_func ("/class/game/stand-again", test_stand_again);
  g_test_add_func ("/class/game/dice-ignore-who-sat", test_dice_ignore_who_sat);
  g_test_add_func ("/class/game/forged-events", test_forged_events);
  g_test_add_func ("/class/game/pupils-are-not-saved-players", test_pupils_are_not_saved_players);
  g_test_add_func ("/class/game/review", test_review);
  g_test_add_func ("/class/game/seed-is-kept-back", test_seed_is_kept_back);

  return g_test_run ();
}
