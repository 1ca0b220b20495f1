/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery/world/sow-explosion.h"
#include "artillery/world/sow-shell-sprite.h"
#include "artillery/world/sow-tank-sprite.h"
#include "field.h"

static const SowMove miss = { SOW_MOVE_FIRE, { 45, 400 } };
static const SowMove hit = { SOW_MOVE_FIRE, { 45, 455 } };

/* The world keeps it alive. */
static gpointer
get_last_sprite (SowGame *game)
{
  GListModel *sprites = sow_world_get_sprites (SOW_WORLD (game));
  g_autoptr (SowSprite) sprite =
      g_list_model_get_item (sprites, g_list_model_get_n_items (sprites) - 1);

  return sprite;
}

/* Returns how many steps the world stayed in @state. */
static int
wait_out (SowGame *game, SowWorldState state)
{
  int steps = 0;

  g_assert_cmpint (sow_world_get_state (SOW_WORLD (game)), ==, state);
  for (; sow_world_get_state (SOW_WORLD (game)) == state; steps++)
    sow_game_advance (game, 1.0 / 120);

  return steps;
}

static void
assert_said (SowGame *game, const char *expected)
{
  g_autofree char *text = sow_world_describe_last_event (SOW_WORLD (game));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_states (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_CLASSIC);
  SowWorld *world = SOW_WORLD (game);

  /* Judging shows nothing yet, so that the move can be saved first. */
  field_play (game, miss);
  g_assert_cmpint (sow_world_get_state (world), ==, SOW_WORLD_AIMING);
  g_assert_true (SOW_IS_TANK_SPRITE (get_last_sprite (game)));

  sow_game_advance (game, 0);
  g_assert_true (SOW_IS_SHELL_SPRITE (get_last_sprite (game)));
  g_assert_cmpint (wait_out (game, SOW_WORLD_SHELL_IN_AIR), ==, 256);
  g_assert_true (SOW_IS_MISSED_EXPLOSION (get_last_sprite (game)));
  g_assert_cmpint (wait_out (game, SOW_WORLD_EXPLOSION), ==, 240);
  g_assert_cmpuint (sow_game_get_current_seat (game), ==, 1);
  g_assert_true (SOW_IS_TANK_SPRITE (get_last_sprite (game)));

  field_play (game, hit);
  wait_out (game, SOW_WORLD_AIMING);
  wait_out (game, SOW_WORLD_SHELL_IN_AIR);
  g_assert_true (SOW_IS_HIT_EXPLOSION (get_last_sprite (game)));
  g_assert_false (sow_game_get_over (game));
  g_assert_cmpint (wait_out (game, SOW_WORLD_EXPLOSION), ==, 240);

  g_assert_cmpint (sow_world_get_state (world), ==, SOW_WORLD_GAME_OVER);
  g_assert_cmpuint (sow_record_get_result (sow_game_get_record (game))->places[0], ==, 2);
  g_assert_cmpuint (sow_record_get_result (sow_game_get_record (game))->places[1], ==, 1);
  g_assert_cmpuint (sow_record_get_result (sow_game_get_record (game))->turns, ==, 2);
  g_assert_false (sow_world_aim (world, 1, miss.aim, NULL));
}

/* At any frame rate the shell is drawn where the closed form has it, one step ago. */
static void
test_frame_rates (void)
{
  static const double rates[] = { 30, 60, 144, 0 };
  SowRandom random;

  sow_random_init (&random, 1);

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autoptr (SowGame) game = field_new_duel (SOW_MODE_CLASSIC);
      const double speed = 400 * sqrt (0.5);
      double time = 0;

      field_play (game, miss);
      while (time < 2)
        {
          double frame = rates[i] > 0 ? 1 / rates[i] : sow_random_between (&random, 0.01, 0.1);
          double steps = fmax ((time += frame) * 120 - 1, 0);
          double n = floor (steps);
          double fall = (n * (n - 1) / 2 + n * (steps - n)) * 300 / (120 * 120);
          SowPoint place;

          sow_game_advance (game, frame);
          place = sow_sprite_get_place (get_last_sprite (game));
          g_assert_cmpfloat_with_epsilon (place.x, 112 + speed / 8 + speed * steps / 120, 1e-6);
          g_assert_cmpfloat_with_epsilon (place.y, 628 - speed / 8 - speed * steps / 120 + fall,
                                          1e-6);
        }
    }
}

static void
test_aim (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);
  SowWorld *world = SOW_WORLD (game);
  const SowTank *tanks = sow_world_get_position (world)->tanks;

  g_assert_false (sow_world_aim (world, 1, (SowAim){ 10, 100 }, NULL));
  g_assert_false (sow_world_choose_weapon (world, 0, SOW_ITEM_SHIELD, NULL));
  g_assert_true (sow_world_aim (world, 0, (SowAim){ 60.04, 300 }, NULL));
  g_assert_true (sow_world_choose_weapon (world, 0, SOW_ITEM_HEAVY, NULL));

  /* It outlasts a drive, and each player keeps their own. */
  field_play (game, (SowMove){ SOW_MOVE_DRIVE, .distance = 40 });
  g_assert_cmpfloat_with_epsilon (field_watch (game), 0.5, 0.04);
  g_assert_cmpint (tanks[0].weapon, ==, SOW_ITEM_HEAVY);
  g_assert_true (sow_game_play (game, 0, sow_world_get_fire_move (world), NULL));
  sow_game_settle (game);

  g_assert_cmpfloat (tanks[0].aim.angle, ==, 60);
  g_assert_cmpfloat (tanks[1].aim.angle, ==, 45);
  g_assert_cmpint (tanks[0].weapon, ==, SOW_ITEM_SHELL);
}

static void
test_muzzle_swings (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_CLASSIC);
  const SowTank *tank = sow_world_get_position (SOW_WORLD (game))->tanks;

  field_play (game, (SowMove){ SOW_MOVE_FIRE, { 80, 400 } });
  sow_game_advance (game, 0.25);
  g_assert_cmpfloat (tank->aim.angle, >, 50);
  g_assert_cmpfloat (tank->aim.angle, <, 75);

  wait_out (game, SOW_WORLD_AIMING);
  g_assert_cmpfloat (tank->aim.angle, ==, 80);
}

static void
log_fired (SowWorld *world, guint seat, guint weapon, GString *log)
{
  g_string_append_printf (log, "fired %u; ", seat);
}

static void
log_blast (SowWorld *world, const SowBlast *blast, GString *log)
{
  g_string_append (log, blast->hit ? "hit; " : "blast; ");
}

static void
log_damaged (SowWorld *world, guint seat, guint lost, guint absorbed, GString *log)
{
  g_string_append_printf (log, "%u lost %u+%u; ", seat, lost, absorbed);
}

static void
log_round_over (SowWorld *world, guint winners, GString *log)
{
  g_string_append_printf (log, "round-over %u; ", winners);
}

static void
test_signals (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);
  g_autoptr (GString) log = g_string_new (NULL);

  g_object_connect (game, "signal::fired", log_fired, log, "signal::blast", log_blast, log,
                    "signal::damaged", log_damaged, log, "signal::round-over", log_round_over, log,
                    NULL);

  /* What is settled at once has no effects. */
  for (int i = 0; i < 3; i++)
    {
      field_play (game, (SowMove){ SOW_MOVE_FIRE, { 70, 583 } });
      sow_game_settle (game);
      field_play (game, (SowMove){ SOW_MOVE_FIRE, { 120, 1000 } });
      sow_game_settle (game);
    }
  g_assert_cmpstr (log->str, ==, "");

  field_play (game, (SowMove){ SOW_MOVE_FIRE, { 70, 583 } });
  field_watch (game);
  g_assert_cmpstr (log->str, ==, "fired 0; 1 lost 25+0; hit; blast; round-over 1; ");
}

static void
test_descriptions (void)
{
  g_autoptr (SowGame) classic = field_new_duel (SOW_MODE_CLASSIC);
  g_autoptr (SowGame) battle = field_new_duel (SOW_MODE_BATTLE);
  const struct
  {
    SowGame *game;
    SowMove move;
    const char *text;
  } cases[] = {
    { classic, miss, "Ada’s shot fell short by 162." },
    { classic, { SOW_MOVE_FIRE, { 45, 485 } }, "Bob’s shot went long by 91." },
    { classic, { SOW_MOVE_FIRE, { 45, 600 } }, "Ada’s shot left the field, long by 510." },
    { classic, hit, "Bob’s shot hit Ada." },
    { battle, { SOW_MOVE_SHIELD }, "Ada raised a shield." },
    { battle, hit, "Ada’s shot hit. Bob’s health fell by 25 to 75." },
    { battle, hit, "Bob’s shot hit. A shield took the blast." },
    { battle, { SOW_MOVE_DRIVE, .distance = -7 }, "Ada drove 7 to the left." },
  };

  assert_said (classic, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      field_play (cases[i].game, cases[i].move);
      sow_game_settle (cases[i].game);
      assert_said (cases[i].game, cases[i].text);
    }
}

static void
play_at_once (SowGame *game, SowMove move)
{
  field_play (game, move);
  sow_game_settle (game);
}

static void
fire_at (SowGame *game, SowItem weapon, double x, double y)
{
  SowAim aim = field_aim_at (sow_world_get_position (SOW_WORLD (game)), 70, x, y);

  play_at_once (game, (SowMove){ SOW_MOVE_FIRE, aim, weapon });
}

/* Takes @text over. */
static void
assert_matches (char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
  g_free (text);
}

static void
test_shots_that_hurt_no_opponent (void)
{
  const struct
  {
    SowItem weapon;
    double x;
    const char *text;
  } cases[] = {
    /* The rock is 80 below flat ground, and Bob has a parachute. */
    { SOW_ITEM_REMOVER, 870, "Ada’s shot dropped Bob’s tank by ??." },
    { SOW_ITEM_BUILDER, 870, "Bob’s tank is buried." },
    { SOW_ITEM_REMOVER, 500, "Ada’s shot fell short by 41?." },
    { SOW_ITEM_SHELL, 150, "Ada’s shot fell short by 7??. Ada’s health fell by * to *." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);

      fire_at (game, cases[i].weapon, cases[i].x, 668);
      assert_matches (sow_world_describe_last_event (SOW_WORLD (game)), cases[i].text);
    }
}

static void
test_sudden_death_is_named (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);

  for (int shot = 0; shot < 2 * 7; shot++)
    play_at_once (game, (SowMove){ SOW_MOVE_FIRE, { 120, 1000 } });

  assert_said (game, "Bob’s shot left the field. Sudden death wore every tank down. "
                     "Ada’s health fell by 20 to 80. Bob’s health fell by 20 to 80.");
}

static void
test_drives_add_up (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);

  for (int i = 0; i < 6; i++)
    play_at_once (game, (SowMove){ SOW_MOVE_DRIVE, .distance = 10 });
  assert_matches (sow_world_describe_last_action (SOW_WORLD (game)), "Ada drove 60 to the right.");

  play_at_once (game, (SowMove){ SOW_MOVE_DRIVE, .distance = -10 });
  assert_matches (sow_world_describe_last_action (SOW_WORLD (game)), "Ada drove 10 to the left.");
}

static void
test_recent_shots (void)
{
  g_autoptr (GListModel) players = field_new_players ("person person person person");
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  g_autoptr (SowGame) game = NULL;
  const SowTank *bob;

  settings.places[settings.n_places++] = 300;
  settings.places[settings.n_places++] = 500;
  game = field_new_world (&settings, players, 1);
  bob = &sow_world_get_position (SOW_WORLD (game))->tanks[1];
  g_assert_null (sow_world_describe_recent_shots (SOW_WORLD (game)));

  /* Only the last line gives the health that is left, so it agrees with Bob's name plate. */
  fire_at (game, SOW_ITEM_SHELL, 912, bob->base.y - 50);
  play_at_once (game, (SowMove){ SOW_MOVE_FIRE, { 120, 1000 } });
  fire_at (game, SOW_ITEM_SHELL, 912, bob->base.y - 50);
  fire_at (game, SOW_ITEM_SHELL, 912, bob->base.y - 50);
  assert_matches (sow_world_describe_recent_shots (SOW_WORLD (game)),
                  "Ada hit Bob for 25.\nCy hit Bob for 25.\n"
                  "Di’s shot hit. Bob’s health fell by 25 to 25.");

  fire_at (game, SOW_ITEM_SHELL, 912, bob->base.y - 50);
  play_at_once (game, (SowMove){ SOW_MOVE_FIRE, { 120, 1000 } });
  assert_matches (sow_world_describe_recent_shots (SOW_WORLD (game)),
                  "Di hit Bob for 25.\nAda destroyed Bob’s tank.\nCy’s shot left the field*");
}

static void
test_trace (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_CLASSIC);
  const SowPoint *trace;
  guint n_points;

  field_play (game, miss);
  sow_world_get_trace (SOW_WORLD (game), 0, &n_points);
  g_assert_cmpuint (n_points, ==, 0);

  sow_game_settle (game);
  trace = sow_world_get_trace (SOW_WORLD (game), 0, &n_points);
  g_assert_cmpuint (n_points, ==, 1 + 256 / 6 + 1);
  g_assert_cmpfloat_with_epsilon (trace[n_points - 1].x, 749.76, 0.25);
}

static void
test_sprites_outlive_the_world (void)
{
  SowGame *game = field_new_duel (SOW_MODE_BATTLE);
  SowSprite *shell;

  field_play (game, miss);
  sow_game_advance (game, 1);
  shell = g_object_ref (get_last_sprite (game));
  g_assert_finalize_object (game);

  g_assert_cmpfloat_with_epsilon (sow_sprite_get_place (shell).x, 112 + 450 * sqrt (0.5), 1e-6);
  g_assert_cmpint (sow_shell_sprite_get_shell (SOW_SHELL_SPRITE (shell))->steps, ==, 120);
  g_assert_finalize_object (shell);
}

static void
note_signal (GString *log, guint seat)
{
  g_string_append_printf (log, "%u", seat);
}

/* Each effect is signalled once, for the tank that it concerns, and is told in words. */
static void
test_effects (void)
{
  static const struct
  {
    SowMove move;
    const char *signal;
    const char *seats;
    const char *text;
  } steps[] = {
    { { SOW_MOVE_USE, .item = SOW_ITEM_DEFLECTOR }, "used", "0", "Ada used: Deflector." },
    { { SOW_MOVE_FIRE, { 45, 455 }, SOW_ITEM_TRACER },
      "fired",
      "0",
      "Ada fired a tracer. It would have been a direct hit." },
    { { SOW_MOVE_FIRE, { 45, 455 } }, "damaged", "1", "*fell by 25 to 75." },
    { { SOW_MOVE_FIRE, { 45, 455 } }, "deflected", "0", "Ada’s deflector is used up." },
    { { SOW_MOVE_FIRE, { 45, 200 }, SOW_ITEM_TELEPORT },
      "teleported",
      "0",
      "Ada’s tank was moved by 2??." },
    { { SOW_MOVE_USE, .item = SOW_ITEM_REPAIR }, "healed", "1", "Bob used: Repair Kit." },
    { { SOW_MOVE_FIRE, { 45, 200 }, SOW_ITEM_MINE }, "blast", "", "Bob laid a mine." },
  };
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (GString) log = g_string_new (NULL);
      gulong handler =
          g_signal_connect_swapped (game, steps[i].signal, G_CALLBACK (note_signal), log);
      g_autofree char *text = NULL;

      field_play (game, steps[i].move);
      field_watch (game);
      g_signal_handler_disconnect (game, handler);

      text = sow_world_describe_last_event (SOW_WORLD (game));
      g_assert_cmpstr (log->str, ==, steps[i].seats);
      if (!g_pattern_match_simple (steps[i].text, text))
        g_test_fail_printf ("Step %u: %s", i, text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/world/states", test_states);
  g_test_add_func ("/artillery/world/frame-rates", test_frame_rates);
  g_test_add_func ("/artillery/world/aim", test_aim);
  g_test_add_func ("/artillery/world/muzzle-swings", test_muzzle_swings);
  g_test_add_func ("/artillery/world/signals", test_signals);
  g_test_add_func ("/artillery/world/descriptions", test_descriptions);
  g_test_add_func ("/artillery/world/shots-that-hurt-no-opponent",
                   test_shots_that_hurt_no_opponent);
  g_test_add_func ("/artillery/world/sudden-death-is-named", test_sudden_death_is_named);
  g_test_add_func ("/artillery/world/drives-add-up", test_drives_add_up);
  g_test_add_func ("/artillery/world/recent-shots", test_recent_shots);
  g_test_add_func ("/artillery/world/trace", test_trace);
  g_test_add_func ("/artillery/world/sprites-outlive-the-world", test_sprites_outlive_the_world);
  g_test_add_func ("/artillery/world/effects", test_effects);

  return g_test_run ();
}
