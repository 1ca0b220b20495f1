/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-position-data.h"
#include "artillery/rules/sow-rules.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "field.h"

/* Makes the replacement for the value at @path, such as "/events/0/angle", or NULL to keep it. */
typedef GVariant *(*Editor) (const char *path, gpointer user_data);

typedef struct
{
  const char *path;
  const char *value;
  const char *message;
} Edit;

static GVariant *
rewrite (GVariant *data, const char *path, Editor editor, gpointer user_data)
{
  GVariant *replacement = editor (path, user_data);
  gboolean object = g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT);
  GVariantBuilder builder;

  if (replacement != NULL)
    return replacement;
  if (!object && !g_variant_is_of_type (data, G_VARIANT_TYPE ("av")))
    return g_variant_ref (data);

  g_variant_builder_init (&builder, g_variant_get_type (data));
  for (gsize i = 0; i < g_variant_n_children (data); i++)
    {
      g_autoptr (GVariant) child = NULL;
      g_autoptr (GVariant) changed = NULL;
      g_autofree char *key = NULL;
      g_autofree char *child_path = NULL;

      if (object)
        g_variant_get_child (data, i, "{sv}", &key, &child);
      else
        g_variant_get_child (data, i, "v", &child);

      child_path =
          object ? g_strdup_printf ("%s/%s", path, key) : g_strdup_printf ("%s/%zu", path, i);
      changed = rewrite (child, child_path, editor, user_data);
      if (object)
        sow_data_add (&builder, key, changed);
      else
        g_variant_builder_add (&builder, "v", changed);
    }

  return sow_data_end (&builder);
}

static GVariant *
apply_edit (const char *path, gpointer user_data)
{
  const Edit *edit = user_data;

  return g_str_equal (path, edit->path) ? g_variant_parse (NULL, edit->value, NULL, NULL, NULL)
                                        : NULL;
}

static SowGame *
reopen (SowGame *game, Editor editor, gconstpointer user_data, GError **error)
{
  g_autoptr (GVariant) data = sow_record_to_data (sow_game_get_record (game));
  g_autoptr (GVariant) edited = rewrite (data, "", editor, (gpointer) user_data);
  g_autoptr (SowRecord) record = sow_record_new_from_data (edited, error);

  return record != NULL ? sow_game_new (SOW_TYPE_WORLD, record, error) : NULL;
}

static void
assert_same_position (const SowPosition *position, const SowPosition *expected)
{
  g_autoptr (GVariant) data = g_variant_ref_sink (sow_position_to_data (position, expected, TRUE));
  g_autoptr (GVariant) wanted =
      g_variant_ref_sink (sow_position_to_data (expected, expected, TRUE));

  g_assert_cmpvariant (data, wanted);
}

/* Shows the game from its first event in time, as a replay does. */
static void
watch_replay (SowGame *game)
{
  SowRecord *record = sow_game_get_record (game);
  g_autoptr (SowRecord) start = sow_record_copy (record, 0);
  g_autoptr (SowGame) replay = sow_game_new (SOW_TYPE_WORLD, start, NULL);

  for (guint i = 0; i < sow_record_get_n_events (record); i++)
    {
      g_assert_true (sow_game_replay (replay, sow_record_get_event (record, i), NULL));
      while (sow_game_get_busy (replay))
        sow_game_advance (replay, 1);
      g_free (sow_world_describe_last_event (SOW_WORLD (replay)));
    }

  assert_same_position (sow_world_get_position (SOW_WORLD (replay)),
                        sow_world_get_position (SOW_WORLD (game)));
}

/* Ada buys a heavy blast, and both leave the shop. She drives and fires it, and Bob misses. */
static SowGame *
play_sample (void)
{
  static const SowMove moves[] = {
    { SOW_MOVE_BUY, .item = SOW_ITEM_HEAVY },
    { SOW_MOVE_READY },
    { SOW_MOVE_READY },
    { SOW_MOVE_DRIVE, .distance = 10 },
    { SOW_MOVE_FIRE, { 45, 455 }, SOW_ITEM_HEAVY },
    { SOW_MOVE_FIRE, { 45, 300 } },
  };
  g_autoptr (GListModel) players = field_new_players ("spotter veteran");
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  SowGame *game;

  settings.supply = SOW_SUPPLY_SHOP;
  game = field_new_world (&settings, players, 1);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      field_play (game, moves[i]);
      sow_game_settle (game);
    }

  return game;
}

/* The world keeps only what its events say, so this fails if an event leaves anything out. */
static void
test_events_hold_everything (void)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  g_autoptr (GListModel) players = field_new_players ("ace spotter random veteran");
  g_autoptr (SowGame) game = NULL;
  SowPosition expected;

  settings.wind = SOW_WIND_STEADY;
  settings.supply = SOW_SUPPLY_SHOP;
  game = field_new_world (&settings, players, 7);
  sow_position_begin_match (&expected, &settings, players, 0, 7);

  while (!sow_game_get_over (game))
    {
      g_autoptr (GVariant) data = sow_game_think (game, NULL, NULL);
      const SowPosition *position = sow_world_get_position (SOW_WORLD (game));
      SowMove move;

      g_assert_true (sow_move_from_data (&move, data, &settings.field, NULL));
      sow_rules_apply (&expected, &move, NULL, NULL);
      field_play (game, move);
      sow_game_settle (game);
      g_assert_cmpmem (position, sizeof *position, &expected, sizeof expected);
    }
}

/* What a record leaves out while it is 0 must still come back to 0 for the next round. */
static void
test_rounds_begin_afresh (void)
{
  g_autoptr (GListModel) players = field_new_players ("veteran veteran");
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);

  settings.rounds = 2;
  for (settings.supply = 0; settings.supply <= SOW_SUPPLY_DEALT; settings.supply++)
    {
      g_autoptr (SowGame) game = field_new_world (&settings, players, 1);
      const SowPosition *position = sow_world_get_position (SOW_WORLD (game));

      while (position->round == 1 || position->phase != SOW_PHASE_PLAYING)
        {
          field_play_gunner (game);
          sow_game_settle (game);
        }

      for (const SowTank *tank = position->tanks; tank < position->tanks + 2; tank++)
        g_assert_cmpint (tank->points + tank->score.earned + tank->deflector, ==, 0);
    }
}

static void
test_resume_at_every_move (void)
{
  g_autoptr (GListModel) players = field_new_players ("spotter veteran");
  const Edit nothing = { "nothing" };

  for (guint preset = 0; preset < 3; preset++)
    {
      SowWorldSettings settings = sow_world_preset_get (preset)->settings;
      g_autoptr (SowGame) unbroken = NULL;
      g_autoptr (SowGame) resumed = NULL;

      settings.mode = preset == 1 ? SOW_MODE_CLASSIC : SOW_MODE_BATTLE;
      settings.rounds = 2;
      unbroken = field_new_world (&settings, players, preset);
      resumed = field_new_world (&settings, players, preset);

      for (guint i = 0; !sow_game_get_over (unbroken); i++)
        {
          g_autoptr (SowGame) saved = g_steal_pointer (&resumed);

          field_play_gunner (unbroken);
          field_watch (unbroken);
          field_play_gunner (saved);
          resumed = reopen (saved, apply_edit, &nothing, NULL);
          g_assert_cmpvariant (sow_record_get_event (sow_game_get_record (resumed), i),
                               sow_record_get_event (sow_game_get_record (unbroken), i));
        }

      g_assert_true (sow_game_get_over (resumed));
    }
}

/* Each edit makes the record one that other weapons, prices or dice might have written. */
static void
test_old_games_keep_their_course (void)
{
  static const Edit edits[] = {
    { "/seed", "int64 99" },
    { "/events/4/velocity", "200.0" },
    { "/events/4/path", "[160.0, 590.0, 500.0, 100.0, 900.0, 620.0]" },
    { "/events/4/after/tanks/1/health", "int64 99" },
    { "/opening/tanks/0/money", "int64 1" },
  };
  g_autoptr (SowGame) game = play_sample ();

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SowGame) old = reopen (game, apply_edit, &edits[i], &error);

      g_assert_no_error (error);
      assert_same_position (sow_world_get_position (SOW_WORLD (old)),
                            sow_world_get_position (SOW_WORLD (game)));
      watch_replay (old);
    }
}

static void
test_unknown_gunner (void)
{
  const Edit edit = { "/players/0/strategy", "'sniper'" };
  g_autoptr (SowGame) game = play_sample ();
  g_autoptr (GError) error = NULL;
  g_autoptr (SowGame) old = reopen (game, apply_edit, &edit, &error);
  g_autoptr (SowRecord) rematch = NULL;

  g_assert_no_error (error);
  watch_replay (old);

  /* The spotter stands in, and that is who Ada was. */
  field_finish (old);
  field_finish (game);
  assert_same_position (sow_world_get_position (SOW_WORLD (old)),
                        sow_world_get_position (SOW_WORLD (game)));

  rematch = sow_record_new_rematch (sow_game_get_record (old), 2);
  g_assert_null (sow_game_new (SOW_TYPE_WORLD, rematch, &error));
  g_assert_true (g_pattern_match_simple ("*sniper*spotter*", error->message));
}

static void
note_blast (SowWorld *world, const SowBlast *blast, SowPoint *place)
{
  *place = blast->place;
}

static void
test_old_shots_follow_their_path (void)
{
  const Edit edit = { "/events/5/path", "[870.0, 590.0, 600.0, 100.0, 333.0, 668.0]" };
  g_autoptr (SowGame) game = play_sample ();
  g_autoptr (SowGame) old = reopen (game, apply_edit, &edit, NULL);
  g_autoptr (SowRecord) start = sow_record_copy (sow_game_get_record (old), 5);
  g_autoptr (SowGame) replay = sow_game_new (SOW_TYPE_WORLD, start, NULL);
  SowPoint place = { 0 };

  g_signal_connect (replay, "blast", G_CALLBACK (note_blast), &place);
  sow_game_replay (replay, sow_record_get_event (sow_game_get_record (old), 5), NULL);
  field_watch (replay);
  g_assert_cmpfloat (place.x, ==, 333);
}

static void
test_illegal_records (void)
{
  static const Edit edits[] = {
    { "/settings/gravity", "int64 0", "*gravity*150 to 600" },
    { "/opening/tanks/0/y", "600.0", "*does not stand on the ground" },
    { "/opening/tanks/0/x", "3.0", "*off the field" },
    { "/opening/turns", "int64 4", "*not the start of a game" },
    { "/events/0/item", "'shell'", "Move 1: Plain shells are free" },
    { "/events/0/after/tanks/0/stock/heavy", "int64 9", "Move 1: *cannot follow*" },
    { "/events/1/move", "'shield'", "Move 2: The next round has not begun" },
    { "/events/3/after/tanks/0/x", "300.0", "Move 4: *cannot follow*" },
    { "/events/4/seat", "int64 1", "Move 5: It is Ada’s turn" },
    { "/events/4/velocity", "1001.0", "Move 5: *50 to 1000" },
    { "/events/4/weapon", "'roller'", "Move 5: “Roller” is out of stock" },
    { "/events/4/weapon", "'laser'", "Move 5: *laser*" },
    { "/events/4/path", "[1.0, 2.0, 3.0, 4.0, 5.0]", "Move 5: *path*" },
    { "/events/4/after/seat", "int64 0", "Move 5: *cannot follow*" },
    { "/events/4/after/wind", "int64 5", "Move 5: *wind*" },
    { "/events/4/after/phase", "'over'", "Move 5: *tanks that are left" },
    { "/events/4/after/tanks/0/weapon", "'shield'", "Move 5: *weapon that it does not have" },
    { "/events/5/after/ground/first", "int64 256", "Move 6: *length*" },
    { "/events/5/after/tanks/1/health", "int64 100", "Move 6: *cannot follow*" },
    { "/events/5/after/tanks/1/rounds_won", "int64 1", "Move 6: *cannot follow*" },
    { "/result/over", "true", "*result does not follow*" },
  };
  g_autoptr (SowGame) game = play_sample ();

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (reopen (game, apply_edit, &edits[i], &error));
      g_assert_true (error->domain == SOW_ERROR);
      if (!g_pattern_match_simple (edits[i].message, error->message))
        g_test_fail_printf ("%s: %s", edits[i].path, error->message);
    }
}

/* Ada teleports, Bob hits her, she repairs and fires a leech, and Bob fires a tracer and jumps. */
static void
test_healing_and_moving (void)
{
  static const SowMove moves[] = {
    { SOW_MOVE_FIRE, { 45, 200 }, SOW_ITEM_TELEPORT },
    { SOW_MOVE_FIRE, { 0, 50 }, SOW_ITEM_BEAM },
    { SOW_MOVE_USE, .item = SOW_ITEM_REPAIR },
    { SOW_MOVE_FIRE, { 0, 1000 }, SOW_ITEM_LEECH },
    { SOW_MOVE_FIRE, { 45, 200 }, SOW_ITEM_TRACER },
    { SOW_MOVE_USE, .item = SOW_ITEM_JUMP, .distance = -100 },
  };
  static const Edit edits[] = {
    { "/events/0/after/tanks/1/x", "900.0" },
    { "/events/1/after/tanks/1/x", "900.0" },
    { "/events/2/after/tanks/0/health", "int64 10" },
    { "/events/4/after/tanks/1/health", "int64 100" },
    { "/events/4/after/tanks/0/health", "int64 10" },
    { "/events/4/after/seat", "int64 0" },
    { "/events/5/after/tanks/1/x", "700.0" },
  };
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);
  g_autoptr (SowGame) reopened = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      field_play (game, moves[i]);
      field_watch (game);
    }

  g_assert_cmpint (sow_world_get_figures (SOW_WORLD (game))->seats[0].healed, ==, 36);
  reopened = reopen (game, apply_edit, &(Edit){ "nothing" }, NULL);
  watch_replay (reopened);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (reopen (game, apply_edit, &edits[i], &error));
      g_assert_true (g_pattern_match_simple ("*cannot follow*", error->message));
    }
}

static GVariant *
damage (const char *path, gpointer random)
{
  static const char *const values[] = {
    "int64 -1", "int64 0", "int64 1", "int64 7",  "int64 100000", "int64 100000000",
    "0.3",      "nan",     "true",    "'shield'", "@av []",       "@a{sv} {}",
  };

  if (g_str_has_prefix (path, "/players") || sow_random_below (random, 200) != 0)
    return NULL;

  return g_variant_parse (NULL, values[sow_random_below (random, G_N_ELEMENTS (values))], NULL,
                          NULL, NULL);
}

/* Whatever is let through must replay, and play on to the end. */
static void
test_damaged_records (void)
{
  g_autoptr (SowGame) game = play_sample ();
  guint n_tries = g_test_thorough () ? 20000 : 300;
  guint n_refused = 0;
  SowRandom random;

  sow_random_init (&random, 1);

  for (guint i = 0; i < n_tries; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SowGame) damaged = reopen (game, damage, &random, &error);

      if (damaged == NULL)
        {
          g_assert_true (error->domain == SOW_ERROR);
          n_refused++;
          continue;
        }

      watch_replay (damaged);
      field_finish (damaged);
    }

  g_assert_cmpuint (n_refused, >, n_tries / 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/events/hold-everything", test_events_hold_everything);
  g_test_add_func ("/artillery/events/rounds-begin-afresh", test_rounds_begin_afresh);
  g_test_add_func ("/artillery/events/resume-at-every-move", test_resume_at_every_move);
  g_test_add_func ("/artillery/events/old-games-keep-their-course",
                   test_old_games_keep_their_course);
  g_test_add_func ("/artillery/events/old-shots-follow-their-path",
                   test_old_shots_follow_their_path);
  g_test_add_func ("/artillery/events/unknown-gunner", test_unknown_gunner);
  g_test_add_func ("/artillery/events/illegal-records", test_illegal_records);
  g_test_add_func ("/artillery/events/healing-and-moving", test_healing_and_moving);
  g_test_add_func ("/artillery/events/damaged-records", test_damaged_records);

  return g_test_run ();
}
