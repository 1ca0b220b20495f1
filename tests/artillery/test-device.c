/* SPDX-License-Identifier: MIT */

/* Commanding a tank from a device, through SowGameActivity as a room does. */

#include "config.h"

#include <string.h>

#include "core/json/sow-json.h"
#include "core/session/sow-game-activity.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "field.h"

typedef struct
{
  SowGame *game;
  SowSession *session;
  SowActivity *activity;
} Match;

static Match
match_new (SowWorldSettings settings, GListModel *players, SowSessionFlags flags)
{
  Match match = { field_new_world (&settings, players, 1), sow_session_new (NULL, flags) };

  sow_session_start (match.session, match.game);
  match.activity = sow_game_activity_new (match.session);

  return match;
}

static Match
duel_new (SowMode mode, SowSupply supply, SowSessionFlags flags)
{
  g_autoptr (GListModel) players = field_new_players ("person person");
  SowWorldSettings settings = field_get_settings (mode);

  settings.supply = supply;
  settings.rounds = 2;

  return match_new (settings, players, flags);
}

static void
match_clear (Match *self)
{
  g_object_unref (self->activity);
  g_object_unref (self->session);
  g_object_unref (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Match, match_clear)

/* What @name sees, as JSON with single quotes, and with their moves in one text. */
static char *
look (Match *self, const char *name)
{
  GVariantBuilder builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GStrvBuilder) moves = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  g_autofree char *joined = NULL;
  g_autoptr (GVariant) view = NULL;

  SOW_ACTIVITY_GET_IFACE (self->activity)->write_view (self->activity, name, &builder, moves);
  names = g_strv_builder_end (moves);
  joined = g_strjoinv (" ", names);
  sow_data_add_string (&builder, "may", joined);
  view = sow_data_end (&builder);

  return g_strdelimit (sow_json_write (view, SOW_JSON_COMPACT), "\"", '\'');
}

static void
assert_sees (Match *self, const char *name, const char *part)
{
  g_autofree char *view = look (self, name);

  if (strstr (view, part) == NULL)
    g_error ("%s does not see %s in %s", name, part, view);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer answered)
{
  *(gboolean *) answered = TRUE;
}

static void
send_move (Match *self, const char *name, const char *text, GError **error)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (GVariant) move = sow_json_read (json, strlen (json), NULL);
  gboolean answered = FALSE;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_answered, &answered);

  SOW_ACTIVITY_GET_IFACE (self->activity)->move (self->activity, name, move, task);
  while (!answered)
    g_main_context_iteration (NULL, TRUE);
  g_task_propagate_pointer (task, error);
}

static void
play (Match *self, const char *name, const char *move)
{
  g_autoptr (GError) error = NULL;

  send_move (self, name, move, &error);
  g_assert_no_error (error);
}

static void
assert_refused (Match *self, const char *name, const char *move, const char *message)
{
  g_autofree char *before = look (self, name);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;

  send_move (self, name, move, &error);
  after = look (self, name);
  g_assert_nonnull (error);
  g_assert_cmpuint (error->domain, ==, SOW_ERROR);
  g_assert_true (g_str_has_prefix (error->message, message));
  g_assert_cmpstr (after, ==, before);
}

static void
test_classic (void)
{
  g_auto (Match) match = duel_new (SOW_MODE_CLASSIC, SOW_SUPPLY_LOADOUT, SOW_SESSION_PLAIN);

  assert_sees (&match, "Ada", "'facing':1,'max_angle':90,'min_velocity':50,'max_velocity':1000");
  assert_sees (&match, "Ada", "'items':[],'may':'aim fire'");
  assert_sees (&match, "Bob", "'facing':-1");
  assert_sees (&match, "Bob", "'may':''");

  play (&match, "Ada", "{'move':'fire','angle':45,'power':400}");
  assert_sees (&match, "Ada", "'last_shot':{'wind':0,'angle':45,'velocity':400,'miss':-");

  play (&match, "Bob", "{'move':'aim','velocity':455}");
  g_assert_cmpfloat (sow_world_get_position (SOW_WORLD (match.game))->tanks[1].aim.velocity, ==,
                     455);
  g_assert_cmpuint (sow_record_get_n_events (sow_game_get_record (match.game)), ==, 1);

  play (&match, "Bob", "{'move':'fire'}");
  assert_sees (&match, "Ada", "'phase':'over'");
  assert_sees (&match, "Ada", "[{'seat':1,'x':912,'out':false,'rounds_won':1,'winner':true}");
}

static void
test_bad_moves (void)
{
  static const char *const refusals[][2] = {
    { "{'move':'aim','angle':91}", "The angle must be from 0 to 90" },
    { "{'move':'aim','angle':'up'}", "“angle” must be a number" },
    { "{'move':'aim','angle':10,'weapon':'nuke'}", "“Mega Bomb” is out of stock" },
    { "{'move':'aim','weapon':'shield'}", "Only a weapon can be fired" },
    { "{'move':'fire','power':1001}", "“power” must be a number from 50 to 1000" },
    { "{'move':'fire','velocity':null}", "“velocity” must be a number" },
    { "{'move':'fire','weapon':7}", "“weapon” must be" },
    { "{'move':'drive','distance':5}", "That move cannot be made now" },
    { "{'move':'ready'}", "That move cannot be made now" },
  };
  g_auto (Match) match = duel_new (SOW_MODE_CLASSIC, SOW_SUPPLY_LOADOUT, SOW_SESSION_PLAIN);

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    assert_refused (&match, "Ada", refusals[i][0], refusals[i][1]);
  assert_refused (&match, "Bob", "{'move':'aim','angle':10}", "It is Ada’s turn");
}

/* Records are held to whole shots, whatever a device may leave out. */
static void
test_record (void)
{
  g_auto (Match) match = duel_new (SOW_MODE_BATTLE, SOW_SUPPLY_LOADOUT, SOW_SESSION_PLAIN);
  g_autoptr (SowGame) again = field_new_duel (SOW_MODE_BATTLE);
  g_autoptr (GVariantDict) event = NULL;
  g_autoptr (GVariant) without_weapon = NULL;
  g_autoptr (GError) error = NULL;
  const char *weapon = NULL;

  play (&match, "Ada", "{'move':'aim','weapon':'heavy'}");
  play (&match, "Ada", "{'move':'fire'}");
  event = g_variant_dict_new (sow_record_get_event (sow_game_get_record (match.game), 0));
  g_variant_dict_lookup (event, "weapon", "&s", &weapon);
  g_assert_cmpstr (weapon, ==, "heavy");

  g_variant_dict_remove (event, "weapon");
  without_weapon = g_variant_ref_sink (g_variant_dict_end (event));
  g_assert_false (sow_game_replay (again, without_weapon, &error));
  g_assert_cmpstr (error->message, ==, "“weapon” is missing");
}

static void
test_no_outcome_before_its_time (void)
{
  g_auto (Match) match = duel_new (SOW_MODE_BATTLE, SOW_SUPPLY_LOADOUT, SOW_SESSION_ANIMATED);
  g_autofree char *fired = NULL;

  play (&match, "Ada", "{'move':'fire','angle':45,'velocity':455}");
  fired = look (&match, "Bob");
  assert_sees (&match, "Bob",
               "'seat':1,'x':912,'out':false,'rounds_won':0,'damage':0,'health':100");

  for (; sow_game_get_busy (match.game); sow_game_advance (match.game, 0.1))
    {
      g_autofree char *view = look (&match, "Bob");

      g_assert_cmpstr (view, ==, fired);
    }

  assert_sees (&match, "Ada", "'last_shot':{'wind':0,'angle':45,'velocity':455,'damage':25}");
  assert_sees (&match, "Bob", "'health':75");
}

static void
test_shop_and_defences (void)
{
  g_auto (Match) match = duel_new (SOW_MODE_BATTLE, SOW_SUPPLY_SHOP, SOW_SESSION_PLAIN);

  assert_sees (&match, "Ada", "'may':'buy ready'");
  assert_sees (&match, "Bob", "'stock':0,'price':625,'moves':[]");
  play (&match, "Ada", "{'move':'buy','item':'nuke'}");
  assert_sees (&match, "Ada", "'money':375");
  assert_sees (&match, "Ada", "'stock':1,'price':625,'moves':['sell']");
  assert_refused (&match, "Ada", "{'move':'buy','item':'nuke'}", "There is not enough money");
  play (&match, "Ada", "{'move':'sell','item':'nuke'}");
  play (&match, "Ada", "{'move':'buy','item':'shield'}");
  play (&match, "Ada", "{'move':'buy','item':'jump'}");
  play (&match, "Ada", "{'move':'ready'}");
  play (&match, "Bob", "{'move':'ready'}");

  assert_sees (&match, "Ada", "'may':'aim fire drive shield use'");
  assert_sees (&match, "Ada", "'drive_left':true,'drive_right':true,'fuel':120");
  assert_sees (&match, "Ada", "'stock':1,'max_distance':300,'moves':['use']");
  play (&match, "Ada", "{'move':'aim','angle':120.5}");
  play (&match, "Ada", "{'move':'shield'}");
  play (&match, "Ada", "{'move':'use','item':'jump','distance':100}");
  play (&match, "Ada", "{'move':'drive','distance':500}");
  assert_sees (&match, "Ada", "'drive_right':false,'fuel':0,'money':600,'angle':120.5");
  assert_sees (&match, "Ada", "'seat':0,'x':332");
  assert_sees (&match, "Ada", "'shield':30");
  assert_sees (&match, "Ada", "'may':'aim fire'");
}

static void
test_draft (void)
{
  g_auto (Match) match = duel_new (SOW_MODE_BATTLE, SOW_SUPPLY_DRAFT, SOW_SESSION_PLAIN);
  const SowPosition *position = sow_world_get_position (SOW_WORLD (match.game));
  guint n_picks = 0;

  for (SowItem item = 0; item < SOW_N_WEAPONS; item++)
    if (position->pool[item] > 0)
      {
        const char *name = n_picks++ % 2 == 0 ? "Ada" : "Bob";
        g_autofree char *move =
            g_strdup_printf ("{'move':'pick','item':'%s'}", sow_item_get_info (item)->id);

        assert_sees (&match, name, "'moves':['pick']");
        assert_sees (&match, name, "'may':'pick'");
        play (&match, name, move);
        if (n_picks == 1)
          assert_sees (&match, "Bob", "'stock':0,'owner':0,'moves':[]");
      }

  while (position->phase == SOW_PHASE_PLAYING)
    play (&match, position->seat == 0 ? "Ada" : "Bob", "{'move':'fire'}");
  g_assert_cmpint (position->turns, ==, 20);
  assert_sees (&match, "Ada", "'may':'ready'");
  play (&match, "Ada", "{'move':'ready'}");
  assert_sees (&match, "Bob", "'phase':'draft','round':2");
}

static void
play_with_stand_ins (Match *match)
{
  SowActivityInterface *iface = SOW_ACTIVITY_GET_IFACE (match->activity);
  g_auto (GStrv) names = iface->list_seats (match->activity);
  g_autoptr (SowGame) replayed = NULL;
  g_autoptr (GError) error = NULL;

  sow_session_set_speed (match->session, 10000);
  for (guint i = 0; names[i] != NULL; i++)
    iface->set_stand_in (match->activity, names[i], TRUE);
  assert_sees (match, "Ada", "'may':'return'");

  while (!sow_game_get_over (match->game) && !sow_session_get_paused (match->session))
    g_main_context_iteration (NULL, TRUE);

  replayed = sow_game_new (SOW_TYPE_WORLD, sow_game_get_record (match->game), &error);
  g_assert_no_error (error);
  g_assert_true (sow_game_get_over (replayed));
}

static void
test_stand_ins (void)
{
  g_auto (Match) classic = duel_new (SOW_MODE_CLASSIC, SOW_SUPPLY_LOADOUT, SOW_SESSION_PLAIN);

  /* A stand-in goes on from the person's last shot, however wild that was. */
  play (&classic, "Ada", "{'move':'fire','angle':90,'velocity':50}");
  play_with_stand_ins (&classic);

  for (SowSupply supply = SOW_SUPPLY_LOADOUT; supply <= SOW_SUPPLY_DEALT; supply++)
    {
      g_auto (Match) battle = duel_new (SOW_MODE_BATTLE, supply, SOW_SESSION_PLAIN);

      play_with_stand_ins (&battle);
    }
}

static void
test_teams (void)
{
  g_autoptr (GListModel) players = field_new_players ("person person recruit");
  g_auto (Match) match = { 0 };

  for (guint seat = 0; seat < 2; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      g_object_set (player, "team", 2, NULL);
    }

  match = match_new (sow_world_settings_default (SOW_MODE_BATTLE), players, SOW_SESSION_PLAIN);
  assert_sees (&match, "Bob", "'winner':false,'team':2},{'seat':1");
  assert_sees (&match, "Bob", "'winner':false}]");
  play_with_stand_ins (&match);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/device/classic", test_classic);
  g_test_add_func ("/device/bad-moves", test_bad_moves);
  g_test_add_func ("/device/record", test_record);
  g_test_add_func ("/device/no-outcome-before-its-time", test_no_outcome_before_its_time);
  g_test_add_func ("/device/shop-and-defences", test_shop_and_defences);
  g_test_add_func ("/device/draft", test_draft);
  g_test_add_func ("/device/stand-ins", test_stand_ins);
  g_test_add_func ("/device/teams", test_teams);

  return g_test_run ();
}
