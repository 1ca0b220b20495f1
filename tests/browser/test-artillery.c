/* SPDX-License-Identifier: MIT */

/* Ada commands her tank from a phone. The test plays the others. */

#include "artillery/gunners/sow-gunner.h"
#include "browser-test.h"
#include "core/session/sow-game-activity.h"
#include "field.h"

/* On the flat ground of these tests, a shell at 45° and this velocity hits the other tank. */
#define HIT_VELOCITY "455"

static SowSession *
host (SowRoom *room, const SowWorldSettings *settings, GListModel *players, SowSessionFlags flags)
{
  g_autoptr (SowGame) game = field_new_world (settings, players, 1);
  SowSession *session = sow_session_new (NULL, flags);
  g_autoptr (SowActivity) activity = sow_game_activity_new (session);

  sow_session_start (session, game);
  sow_room_set_activity (room, activity);
  browser_join (room, "Ada");

  return session;
}

static SowSession *
host_duel (SowRoom *room, const SowWorldSettings *settings, SowSessionFlags flags)
{
  g_autoptr (GListModel) players = field_new_players ("person person");

  return host (room, settings, players, flags);
}

static const SowPosition *
get_position (SowSession *session)
{
  return sow_world_get_position (SOW_WORLD (sow_session_get_game (session)));
}

static void
play_bob (SowSession *session, SowMove move)
{
  browser_wait_until (get_position (session)->seat == 1);
  g_assert_true (sow_session_play_as (session, 1, sow_move_to_data (&move), NULL));
}

static void
type_number (const char *selector, const char *number)
{
  g_autofree char *keys = g_strconcat (number, BROWSER_ENTER, NULL);

  browser_click (selector);
  browser_type (selector, keys);
}

static void
test_classic (SowRoom *room)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_CLASSIC);
  g_autoptr (SowSession) session = host_duel (room, &settings, SOW_SESSION_ANIMATED);
  SowGame *game = sow_session_get_game (session);
  const SowAim *aim = &get_position (session)->tanks[0].aim;

  browser_wait_for_text ("Drag to aim");
  browser_wait_for_text ("Bob is 800 to the right.");
  browser_press ("Fire");
  browser_wait_until (sow_game_get_busy (game));
  browser_wait_for_text ("Watch the big screen");
  browser_check_screen ("classic-fired");
  sow_game_settle (game);
  browser_wait_for_text ("Last shot: short by 162");
  play_bob (session, (SowMove){ SOW_MOVE_FIRE, { 10, 100 } });
  sow_game_settle (game);

  /* Beyond the pad's corner lies the strongest shot straight up. */
  browser_drag (".pad svg", -130, -120);
  browser_wait_until (aim->angle == 90 && aim->velocity > 800);
  browser_click ("button.recall");
  browser_press ("Larger Angle");
  browser_press ("Less Velocity");
  browser_wait_until (aim->angle == 46 && aim->velocity == 399);
  browser_check_screen ("classic-aim");

  type_number ("[name=velocity]", HIT_VELOCITY);
  browser_press ("Fire");
  browser_wait_until (sow_game_get_busy (game));
  sow_game_settle (game);
  browser_wait_for_text ("You win!");
  browser_check_screen ("classic-end");
}

static void
test_battle (SowRoom *room)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  g_autoptr (SowSession) session = NULL;
  const SowTank *ada;

  settings.supply = SOW_SUPPLY_SHOP;
  settings.rounds = 2;
  settings.setups[1].health = 20;
  session = host_duel (room, &settings, SOW_SESSION_PLAIN);
  ada = &get_position (session)->tanks[0];

  browser_press ("Buy Heavy Blast for $350");
  browser_press ("Buy Heavy Blast for $350");
  browser_press ("Sell Heavy Blast");
  browser_press ("Buy Shield for $250");
  browser_press ("Buy Jump for $150");
  browser_wait_for_text ("$250 to spend");
  browser_reload ();
  browser_wait_for_text ("$250 to spend");
  browser_check_screen ("shop");
  browser_press ("Done");
  play_bob (session, (SowMove){ SOW_MOVE_READY });

  browser_press ("Defences");
  browser_check_screen ("defences");
  browser_press ("Use Shield");
  browser_wait_for_text ("100+30");
  browser_press ("Drive Right");
  browser_wait_until (ada->base.x == 118);
  browser_press ("Weapon: Shell ∞");
  browser_press ("Pick Heavy Blast");
  type_number ("[name=velocity]", HIT_VELOCITY);
  browser_wait_until (ada->weapon == SOW_ITEM_HEAVY && ada->aim.velocity == 455);
  browser_reload ();
  browser_wait_for_text ("Heavy Blast ×1");
  browser_check_screen ("battle-aim");
  browser_press ("Fire");
  browser_wait_for_text ("You win the round!");
  browser_check_screen ("round-over");
  browser_press ("Next Round");

  play_bob (session, (SowMove){ SOW_MOVE_READY });
  browser_press ("Done");
  play_bob (session, (SowMove){ SOW_MOVE_FIRE, { 45, 455 } });
  browser_wait_for_text ("♥ 75");
  browser_press ("Defences");
  browser_press ("Jump Right");
  browser_wait_until (ada->base.x == 412);
  type_number ("[name=angle]", "45");
  type_number ("[name=velocity]", "352");
  browser_press ("Fire");
  browser_wait_for_text ("You win!");
  g_assert_cmpint (ada->score.rounds_won, ==, 2);
}

static void
play_bob_well (SowSession *session)
{
  SowRandom random;

  sow_random_init (&random, 1);
  play_bob (session, sow_gunner_choose (sow_gunner_find ("ace"), get_position (session), &random));
}

static void
test_draft (SowRoom *room)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  g_autoptr (SowSession) session = NULL;

  settings.supply = SOW_SUPPLY_DRAFT;
  settings.rounds = 1;
  session = host_duel (room, &settings, SOW_SESSION_PLAIN);
  browser_wait_for_text ("Pick 1 of 10");

  for (int pick = 1; pick <= 10; pick++)
    {
      browser_click (".pick[aria-disabled=false]");
      browser_wait_for_text ("Bob picks a weapon");
      if (pick == 2)
        browser_check_screen ("draft");
      play_bob_well (session);
    }

  browser_click (".load");
  browser_wait_for ("document.querySelectorAll('dialog li').length === 10");
  browser_check_screen ("weapons");
  browser_press ("Close");

  for (int shot = 1; shot <= 10; shot++)
    {
      browser_press ("Fire");
      browser_wait_for_text ("Bob’s turn");
      play_bob_well (session);
    }

  browser_wait_for_text ("Bob wins!");
  browser_check_screen ("draft-end");
}

static void
test_crowd (SowRoom *room)
{
  SowWorldSettings settings = field_get_usual_settings (SOW_MODE_BATTLE, SOW_FIELD_WIDE);
  g_autoptr (GListModel) players = field_new_players ("person person ace ace ace ace ace ace");
  g_autoptr (SowSession) session = NULL;

  for (guint seat = 0; seat < SOW_MAX_TANKS; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      g_object_set (player, "team", 1 + seat % 2, NULL);
    }

  settings.supply = SOW_SUPPLY_LOADOUT;
  settings.fixed_wind = -25;
  session = host (room, &settings, players, SOW_SESSION_PLAIN);
  g_assert_true (sow_session_rename (session, 1, "Maximiliane von Hohenzollern", NULL));
  browser_wait_for_text ("wind ← 25");
  browser_wait_for ("document.querySelector('main').scrollHeight === "
                    "document.querySelector('main').clientHeight");
  browser_check_screen ("crowd-aim");
  browser_press ("Fire");
  browser_wait_for_text ("Watch the big screen");
  browser_wait_for_text ("Team 2");
  browser_check_screen ("crowd-waiting");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  browser_test_add ("/artillery/classic", test_classic);
  browser_test_add ("/artillery/battle", test_battle);
  browser_test_add ("/artillery/draft", test_draft);
  browser_test_add ("/artillery/crowd", test_crowd);

  return browser_test_run ();
}
