/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

static GVariant *
make_finished_data (void)
{
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben", SOW_MAX_SEED);

  toy_game_play (game, "3331");

  return sow_record_to_data (sow_game_get_record (game));
}

static void
test_round_trip (void)
{
  g_autoptr (GVariant) data = make_finished_data ();
  g_autoptr (SowRecord) record = sow_record_new_from_data (data, NULL);
  g_autoptr (GVariant) again = sow_record_to_data (record);
  const SowResult *result = sow_record_get_result (record);

  g_assert_cmpvariant (again, data);
  g_assert_cmpstr (sow_record_get_kind (record), ==, "toy");
  g_assert_cmpuint (sow_record_get_seed (record), ==, SOW_MAX_SEED);
  g_assert_cmpuint (sow_record_get_n_events (record), ==, 4);
  g_assert_nonnull (sow_record_get_opening (record));
  g_assert_true (result->over);
  g_assert_false (sow_result_has_won (result, 0));
  g_assert_true (sow_result_has_won (result, 1));
  g_assert_cmpuint (result->turns, ==, 4);
}

static void
test_damage_is_refused (void)
{
  static const char *const cases[][3] = {
    { "id", "'../game'", "“id” must be a UUID" },
    { "game", NULL, "“game” is missing" },
    { "players", "@av []", "“players” must be a list of length 1 to 256" },
    { "first_seat", "int64 2", "“first_seat” must be a whole number from 0 to 1" },
    { "seed", "int64 -1", "“seed” must be a whole number from 0 to 9223372036854775807" },
    { "settings", "'none'", "“settings” must hold named values" },
    { "events", "[<'roll'>]", "“events” must hold named values" },
    { "result", "{'over': <true>, 'turns': <4.0>, 'winners': <[2.0]>}",
      "“winners” must be a number from 0 to 1" },
  };
  g_autoptr (GVariant) data = make_finished_data ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) damaged = replace_member (data, cases[i][0], cases[i][1]);
      GError *error = NULL;

      g_assert_null (sow_record_new_from_data (damaged, &error));
      assert_fault (&error, cases[i][2]);
    }
}

static void
test_copy_and_branch (void)
{
  g_autoptr (GVariant) data = make_finished_data ();
  g_autoptr (SowRecord) record = sow_record_new_from_data (data, NULL);
  g_autoptr (SowRecord) copy = sow_record_copy (record, 3);
  g_autoptr (SowRecord) branch = sow_record_branch (record, 2, 5);

  g_assert_cmpstr (sow_record_get_id (copy), ==, sow_record_get_id (record));
  g_assert_cmpuint (sow_record_get_seed (copy), ==, SOW_MAX_SEED);
  g_assert_cmpuint (sow_record_get_n_events (copy), ==, 3);
  g_assert_false (sow_record_get_result (copy)->over);

  g_assert_cmpstr (sow_record_get_id (branch), !=, sow_record_get_id (record));
  g_assert_cmpuint (sow_record_get_seed (branch), ==, 5);
  g_assert_cmpuint (sow_record_get_n_events (branch), ==, 2);
  g_assert_cmpvariant (sow_record_get_event (branch, 1), sow_record_get_event (record, 1));
  g_assert_cmpvariant (sow_record_get_opening (branch), sow_record_get_opening (record));
}

static void
test_rematches_rotate_the_start (void)
{
  static const guint first_seats[] = { 1, 2, 0 };
  g_autoptr (SowGame) game = toy_game_new ("Ann,Ben,Cy", 1);
  g_autoptr (SowRecord) record = g_object_ref (sow_game_get_record (game));

  toy_game_play (game, "12");

  for (guint i = 0; i < G_N_ELEMENTS (first_seats); i++)
    {
      g_autoptr (SowRecord) rematch = sow_record_new_rematch (record, 2);

      g_assert_cmpuint (sow_record_get_first_seat (rematch), ==, first_seats[i]);
      g_assert_cmpuint (sow_record_get_n_events (rematch), ==, 0);
      g_assert_null (sow_record_get_opening (rematch));
      g_set_object (&record, rematch);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/record/round-trip", test_round_trip);
  g_test_add_func ("/record/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/record/copy-and-branch", test_copy_and_branch);
  g_test_add_func ("/record/rematches-rotate-the-start", test_rematches_rotate_the_start);

  return g_test_run ();
}
