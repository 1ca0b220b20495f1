/* SPDX-License-Identifier: MIT */

/* What devices are shown of Pig and the whole-class game, and what they may do. */

#include "core/json/sow-json.h"
#include "core/session/sow-game-activity.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "pig/class/sow-class-game.h"
#include "pig/class/sow-class-roster.h"
#include "pig/game/sow-pig-game.h"

#define SKUNK 1

/* A move waits to be played out until the test says so. */
typedef struct
{
  SowSession *session;
  SowActivity *activity;
} Table;

static void
set_up (Table *table, gconstpointer data)
{
  table->session = sow_session_new (NULL, SOW_SESSION_ANIMATED);
  table->activity = sow_game_activity_new (table->session);
}

static void
tear_down (Table *table, gconstpointer data)
{
  g_object_unref (table->activity);
  g_object_unref (table->session);
}

/* Without @faces, it is played with real dice. */
static void
start_pig (Table *table, const char *variant, int goal, const char *faces)
{
  g_autoptr (GListStore) players = sow_class_roster_parse ("Ann, Bob", NULL);
  SowPigSettings settings = { sow_pig_variant_find (variant, "", NULL), goal, 0, faces == NULL };
  g_autoptr (SowPigGame) game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, 1, NULL);

  if (faces != NULL)
    g_assert_true (sow_pig_game_load_dice (game, faces, NULL));
  sow_session_start (table->session, SOW_GAME (game));
}

static void
start_class (Table *table, const SowClassRules *rules, const char *roster)
{
  g_autoptr (GListStore) players = sow_class_roster_parse (roster, NULL);
  g_autoptr (SowClassGame) game = sow_class_game_new (rules, G_LIST_MODEL (players), 1, NULL);

  sow_session_start (table->session, SOW_GAME (game));
}

static void
settle (Table *table)
{
  sow_game_settle (sow_session_get_game (table->session));
}

/* The JSON in these tests has ' for ". */
static GVariant *
read_json (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  return sow_json_read (json, strlen (json), NULL);
}

static gboolean
try_move (Table *table, const char *name, const char *text, GError **error)
{
  g_autoptr (GVariant) move = read_json (text);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  SOW_ACTIVITY_GET_IFACE (table->activity)->move (table->activity, name, move, task);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);

  return !g_task_had_error (task) || g_task_propagate_boolean (task, error);
}

static void
play (Table *table, const char *name, const char *text)
{
  g_assert_true (try_move (table, name, text, NULL));
  settle (table);
}

static void
assert_refused (Table *table, const char *name, const char *text, SowError code)
{
  g_autoptr (GError) error = NULL;

  try_move (table, name, text, &error);
  g_assert_error (error, SOW_ERROR, (int) code);
}

static void
roll_for_class (Table *table, guint8 first, guint8 second)
{
  GVariant *move = sow_class_move_roll ((guint8[]){ first, second }, 2);

  g_assert_true (sow_session_play_as (table->session, SOW_HOST, move, NULL));
  settle (table);
}

static GVariant *
get_view (Table *table, const char *name)
{
  g_auto (GVariantBuilder) view = SOW_DATA_OBJECT_INIT;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) moves = NULL;
  g_autofree char *joined = NULL;

  SOW_ACTIVITY_GET_IFACE (table->activity)->write_view (table->activity, name, &view, builder);
  moves = g_strv_builder_end (builder);
  joined = g_strjoinv (" ", moves);
  sow_data_add_string (&view, "moves", joined);

  return sow_data_end (&view);
}

/* The view of @name has all the members of @text, and perhaps others. */
static void
assert_view (Table *table, const char *name, const char *text)
{
  g_autoptr (GVariant) view = get_view (table, name);
  g_autoptr (GVariant) expected = read_json (text);
  g_autofree char *expected_json = sow_json_write (expected, SOW_JSON_COMPACT);
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) part = NULL;
  g_autofree char *json = NULL;

  for (gsize i = 0; i < g_variant_n_children (expected); i++)
    {
      g_autoptr (GVariant) value = NULL;
      const char *key;

      g_variant_get_child (expected, i, "{&sv}", &key, NULL);
      value = g_variant_lookup_value (view, key, NULL);
      if (value != NULL)
        sow_data_add (&builder, key, value);
    }
  part = sow_data_end (&builder);
  json = sow_json_write (part, SOW_JSON_COMPACT);
  g_assert_cmpstr (json, ==, expected_json);
}

static void
test_pig (Table *table, gconstpointer data)
{
  start_pig (table, "pig", 10, "4 1 5 6");
  assert_view (table, "Ann", "{'kind':'pig','goal':10,'scores':[0,0],'faces':[],'moves':'roll'}");
  assert_view (table, "Bob", "{'seat':1,'turn':0,'moves':''}");
  assert_refused (table, "Ann", "{'move':'hold'}", SOW_ERROR_ILLEGAL_MOVE);
  assert_refused (table, "Ann", "{'move':'roll','faces':[6]}", SOW_ERROR_ILLEGAL_MOVE);

  play (table, "Ann", "{'move':'roll'}");
  assert_view (table, "Ann", "{'faces':[4],'total':4,'moves':'roll hold'}");
  play (table, "Ann", "{'move':'roll'}");
  assert_view (table, "Bob",
               "{'faces':[1],'total':0,'last':{'seat':0,'outcome':'bust','points':4},'turns':1}");

  play (table, "Bob", "{'move':'roll'}");
  play (table, "Bob", "{'move':'roll'}");
  g_assert_true (try_move (table, "Bob", "{'move':'hold'}", NULL));
  assert_view (table, "Bob", "{'busy':true,'rolling':false,'over':false}");
  settle (table);
  assert_view (table, "Bob",
               "{'over':true,'place':1,'scores':[0,11],'faces':[],'moves':'',"
               "'last':{'seat':1,'outcome':'win','points':11}}");
}

static void
test_pig_keeps_secret (Table *table, gconstpointer data)
{
  const char *throws[] = { "3 6", "3 1" };
  g_autoptr (GPtrArray) views = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (guint i = 0; i < G_N_ELEMENTS (throws); i++)
    {
      start_pig (table, "pig", 100, throws[i]);
      play (table, "Ann", "{'move':'roll'}");
      g_assert_true (try_move (table, "Ann", "{'move':'roll'}", NULL));
      assert_view (table, "Ann", "{'rolling':true,'faces':[3],'total':3,'moves':''}");
      g_ptr_array_add (views, get_view (table, "Bob"));
    }

  g_assert_cmpvariant (views->pdata[0], views->pdata[1]);
}

static void
test_pig_real_dice (Table *table, gconstpointer data)
{
  start_pig (table, "two-dice", 100, NULL);
  assert_view (table, "Ann", "{'real_dice':true,'dice':{'count':2,'faces':6,'coin':false}}");
  assert_refused (table, "Ann", "{'move':'roll'}", SOW_ERROR_ILLEGAL_MOVE);
  play (table, "Ann", "{'move':'roll','faces':[2,5]}");
  play (table, "Ann", "{'move':'hold'}");
  assert_view (table, "Ann", "{'scores':[7,0],'last':{'seat':0,'outcome':'bank','points':7}}");
  play (table, "Bob", "{'move':'roll','faces':[1,1]}");
  assert_view (table, "Ann", "{'faces':[1,1],'last':{'seat':1,'outcome':'wipe-out','points':0}}");
}

static void
test_class (Table *table, gconstpointer data)
{
  SowClassRules rules = sow_class_rules_default (SKUNK);
  g_autoptr (GVariant) before = NULL;
  g_autoptr (GVariant) after = NULL;

  rules.rounds = 3;
  rules.real_dice = TRUE;
  start_class (table, &rules, "Ann, Bob, Cy");
  assert_view (table, "Ann", "{'state':'ready','round':1,'rounds':3,'rank':0,'moves':''}");
  roll_for_class (table, 2, 3);
  assert_view (table, "Ann", "{'state':'standing','faces':[2,3],'total':5,'moves':'sit'}");
  assert_refused (table, "Ann", "{'move':'roll','faces':[6,6]}", SOW_ERROR_ILLEGAL_MOVE);
  play (table, "Ann", "{'move':'sit'}");
  assert_view (table, "Ann", "{'state':'seated','gain':5,'score':5,'lost':false,'moves':''}");
  roll_for_class (table, 1, 4);
  assert_view (table, "Ann", "{'state':'seated','lost':true,'rank':1}");
  assert_view (table, "Bob", "{'state':'bust','total':5,'score':0,'rank':2,'moves':''}");

  /* Bob passes Ann, who does not hear of it until the round is over. */
  roll_for_class (table, 6, 4);
  before = get_view (table, "Ann");
  play (table, "Bob", "{'move':'sit'}");
  after = get_view (table, "Ann");
  g_assert_cmpvariant (before, after);
  roll_for_class (table, 1, 1);
  assert_view (table, "Ann", "{'state':'wipe-out','gain':-5,'score':0,'rank':2}");

  roll_for_class (table, 1, 2);
  assert_view (table, "Bob", "{'over':true,'place':1,'score':10,'n_players':3}");
}

static void
test_class_keeps_secret (Table *table, gconstpointer data)
{
  SowClassRules rules = sow_class_rules_default (0);

  start_class (table, &rules, "Ann\nstop at 2");
  g_assert_true (sow_session_play (table->session, sow_class_move_roll (NULL, 0), NULL));
  assert_view (table, "Ann",
               "{'rolling':true,'faces':[],'total':0,'state':'ready','lost':false,'moves':''}");
}

static void
test_class_on_paper (Table *table, gconstpointer data)
{
  SowClassRules rules = sow_class_rules_default (SKUNK);
  g_auto (GStrv) seats = NULL;

  start_class (table, &rules, "Ann, Bob");
  rules.real_dice = rules.on_paper = TRUE;
  start_class (table, &rules, "Everyone");
  roll_for_class (table, 2, 3);
  seats = SOW_ACTIVITY_GET_IFACE (table->activity)->list_seats (table->activity);
  g_assert_null (seats[0]);
  assert_refused (table, "Everyone", "{'move':'sit'}", SOW_ERROR_OUT_OF_TURN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/views/pig", Table, NULL, set_up, test_pig, tear_down);
  g_test_add ("/views/pig-keeps-secret", Table, NULL, set_up, test_pig_keeps_secret, tear_down);
  g_test_add ("/views/pig-real-dice", Table, NULL, set_up, test_pig_real_dice, tear_down);
  g_test_add ("/views/class", Table, NULL, set_up, test_class, tear_down);
  g_test_add ("/views/class-keeps-secret", Table, NULL, set_up, test_class_keeps_secret, tear_down);
  g_test_add ("/views/class-on-paper", Table, NULL, set_up, test_class_on_paper, tear_down);

  return g_test_run ();
}
