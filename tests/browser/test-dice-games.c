/* SPDX-License-Identifier: MIT */

/* Pig and the whole-class game, played on a phone. The test is the host and the other players. */

#include "browser-test.h"
#include "core/session/sow-game-activity.h"
#include "pig/class/sow-class-game.h"
#include "pig/class/sow-class-roster.h"
#include "pig/game/sow-pig-game.h"

#define SKUNK 1

/* Consumes @game. The session lasts as long as the room is open. */
static SowSession *
host (SowRoom *room, gpointer game, SowSessionFlags flags)
{
  g_autoptr (SowSession) session = sow_session_new (NULL, flags);
  g_autoptr (SowActivity) activity = sow_game_activity_new (session);

  sow_session_start (session, game);
  sow_room_set_activity (room, activity);
  g_object_unref (game);

  return session;
}

/* Without @faces, it is played with real dice. */
static SowSession *
host_pig (SowRoom *room,
          const SowPigVariant *variant,
          int goal,
          const char *roster,
          const char *faces)
{
  g_autoptr (GListStore) players = sow_class_roster_parse (roster, NULL);
  SowPigSettings settings = { variant, goal, 0, faces == NULL };
  SowPigGame *game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, 1, NULL);

  if (faces != NULL)
    g_assert_true (sow_pig_game_load_dice (game, faces, NULL));

  return host (room, game, SOW_SESSION_PLAIN);
}

static const SowPigVariant *
get_variant (const char *id)
{
  return sow_pig_variant_find (id, "", NULL);
}

static void
play (SowSession *session, guint seat, GVariant *move)
{
  g_assert_true (sow_session_play_as (session, seat, move, NULL));
}

static void
test_pig (SowRoom *room)
{
  SowSession *session = host_pig (room, get_variant ("pig"), 15, "Ann, Bob", "4 1 3 5 6 1 6 4");
  SowGame *game = sow_session_get_game (session);

  browser_join (room, "Ann");
  browser_wait_for_text ("Your turn!");
  browser_wait_for ("document.querySelector('.hold')?.ariaDisabled === 'true'");
  browser_check_screen ("pig-start");
  browser_press ("Roll");
  browser_wait_for_text ("Ann gets 4.");
  browser_press ("Roll");
  browser_wait_for_text ("Ann gets 1 and loses 4.");
  browser_wait_for_text ("Bob’s turn");
  browser_check_screen ("pig-bust");

  play (session, 1, sow_pig_move_roll (NULL, 0));
  play (session, 1, sow_pig_move_hold ());
  browser_wait_for_text ("Bob banks 3.");
  browser_press ("Roll");
  browser_wait_for_text ("Ann gets 5.");
  browser_reload ();
  browser_press ("Hold");
  browser_wait_for_text ("Ann banks 5.");

  play (session, 1, sow_pig_move_roll (NULL, 0));
  play (session, 1, sow_pig_move_roll (NULL, 0));
  browser_wait_for_text ("Bob gets 1 and loses 6.");
  browser_type (".roll", " ");
  browser_wait_for_text ("Ann gets 6.");
  browser_check_screen ("pig-turn");
  browser_press ("Roll");
  browser_wait_for_text ("Ann gets 4.");
  browser_press ("Hold");
  browser_wait_for_text ("You win!");
  browser_check_screen ("pig-end");
  g_assert_true (sow_game_get_over (game));
  g_assert_cmpint (sow_pig_game_get_state (SOW_PIG_GAME (game))->scores[0], ==, 15);
}

static void
test_real_dice (SowRoom *room)
{
  host_pig (room, get_variant ("big-pig"), 100,
            "Ann, Bob, Maximiliane von Hohenzollern-Sigmaringen, Di, Ed, Flo, Gus, Hal", NULL);
  browser_join (room, "Ann");
  browser_click (".keys:first-of-type :nth-child(5)");
  browser_click (".keys:first-of-type :nth-child(3)");
  browser_check_screen ("pig-real-dice");
  browser_click (".keys:last-of-type :nth-child(3)");
  browser_wait_for_text ("Ann gets 3 + 3.");
  browser_press ("Hold");
  browser_wait_for_text ("Ann banks 12.");
}

static void
test_own_die (SowRoom *room)
{
  host_pig (room, sow_pig_variant_for_die ((SowPigDie){ 20, SOW_PIG_FACE (13) }), 100, "Ann, Bob",
            NULL);
  browser_join (room, "Ann");
  browser_press ("20");
  browser_wait_for_text ("Ann gets 20.");
  browser_check_screen ("pig-own-die");
  browser_press ("13");
  browser_wait_for_text ("Ann gets 13 and loses 20.");
}

static void
test_coin_alone (SowRoom *room)
{
  host_pig (room, get_variant ("piglet"), 2, "Ann", "t h h");
  browser_join (room, "Ann");
  browser_press ("Toss");
  browser_wait_for_text ("Ann gets Tails and scores nothing.");
  browser_press ("Toss");
  browser_wait_for_text ("Ann gets Heads.");
  browser_check_screen ("pig-coin");
  browser_press ("Toss");
  browser_press ("Hold");
  browser_wait_for_text ("You made it in 2 turns!");
}

static void
test_absence (SowRoom *room)
{
  SowSession *session;
  g_autoptr (SowGuest) ann = NULL;

  browser_join (room, "Ann");
  ann = g_list_model_get_item (sow_room_get_guests (room), 0);
  session = host_pig (room, get_variant ("pig"), 100, "Bob, Ann", "2");
  sow_session_set_paused (session, TRUE);
  browser_wait_for_text ("Paused");
  sow_session_set_paused (session, FALSE);

  sow_room_set_stand_in (room, ann, TRUE);
  browser_wait_for_text ("A computer is playing for you.");
  browser_check_screen ("stand-in");
  browser_press ("I’m Back");
  browser_wait_until (!sow_game_is_computer (sow_session_get_game (session), 1));
  browser_wait_for ("!document.querySelector('#banner').innerText");
}

static SowSession *
host_class (SowRoom *room, const SowClassRules *rules, SowSessionFlags flags)
{
  g_autoptr (GListStore) players = sow_class_roster_parse ("Ann, Bob, Cy", NULL);

  return host (room, sow_class_game_new (rules, G_LIST_MODEL (players), 1, NULL), flags);
}

static void
roll_for_class (SowSession *session, guint8 first, guint8 second)
{
  play (session, SOW_HOST, sow_class_move_roll ((guint8[]){ first, second }, 2));
}

static void
test_class (SowRoom *room)
{
  SowClassRules rules = sow_class_rules_default (SKUNK);
  SowSession *session;

  rules.rounds = 2;
  rules.real_dice = TRUE;
  session = host_class (room, &rules, SOW_SESSION_PLAIN);
  browser_join (room, "Bob");
  browser_wait_for_text ("Stand up for the first roll.");
  browser_check_screen ("class-ready");
  roll_for_class (session, 6, 6);
  play (session, 0, sow_class_move_sit ());
  roll_for_class (session, 1, 3);
  browser_wait_for_text ("Caught standing! Nothing this round.");
  browser_check_screen ("class-caught");

  roll_for_class (session, 4, 5);
  browser_wait_for_text ("Round 2 of 2");
  browser_check_screen ("class-standing");
  browser_reload ();
  browser_press ("Sit Down");
  browser_wait_for_text ("You are safe, and banked 9.");
  browser_check_screen ("class-safe");

  /* The result outlasts the room. */
  roll_for_class (session, 1, 2);
  sow_room_close (room);
  browser_wait_for_text ("The room has closed.");
  browser_wait_for ("document.querySelector('.news').innerText === 'Place 2 of 3'");
  browser_wait_for_text ("Score: 9");
  browser_check_screen ("class-end");
}

static void
test_too_late (SowRoom *room)
{
  SowClassRules rules = sow_class_rules_default (0);
  SowSession *session = host_class (room, &rules, SOW_SESSION_ANIMATED);
  SowGame *game = sow_session_get_game (session);

  browser_join (room, "Cy");
  while (!sow_class_state_may_sit (sow_class_game_get_state (SOW_CLASS_GAME (game)), 2))
    {
      play (session, SOW_HOST, sow_class_move_roll (NULL, 0));
      sow_game_settle (game);
    }
  play (session, SOW_HOST, sow_class_move_roll (NULL, 0));
  browser_wait_for ("document.querySelector('[data-state=rolling]')");
  browser_wait_for ("document.querySelector('.sit').click() ?? true");
  browser_wait_for_text ("Too late");
  browser_check_screen ("class-late");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  browser_test_add ("/dice-games/pig", test_pig);
  browser_test_add ("/dice-games/real-dice", test_real_dice);
  browser_test_add ("/dice-games/own-die", test_own_die);
  browser_test_add ("/dice-games/coin-alone", test_coin_alone);
  browser_test_add ("/dice-games/absence", test_absence);
  browser_test_add ("/dice-games/class", test_class);
  browser_test_add ("/dice-games/too-late", test_too_late);

  return browser_test_run ();
}
