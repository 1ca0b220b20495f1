/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"

#include <string.h>

#include "core/sow-error.h"

SowPigSettings
make_settings (const char *variant, int goal)
{
  SowPigSettings settings = { sow_pig_variant_find (variant, "variant", NULL), goal };

  g_assert_nonnull (settings.variant);

  return settings;
}

SowPigArena *
make_arena (const char *variant, int goal, int head_start)
{
  SowPigSettings settings = make_settings (variant, goal);
  g_autoptr (GError) error = NULL;
  SowPigArena *arena;

  settings.head_start = head_start;
  arena = sow_pig_arena_new (&settings, &error);
  g_assert_no_error (error);

  return arena;
}

SowPigArena *
make_arena_for_die (guint n_faces, const char *losing, int goal)
{
  SowPigDie die = { n_faces };

  g_assert_true (sow_pig_die_parse_losing (&die, losing, "losing", NULL));

  return sow_pig_arena_new (&(SowPigSettings){ sow_pig_variant_for_die (die), goal }, NULL);
}

SowPigExact
evaluate (SowPigArena *arena, const char *a, const char *b)
{
  g_autoptr (GError) error = NULL;
  SowPigExact exact;

  sow_pig_arena_evaluate (arena, a, b, NULL, &exact, &error);
  g_assert_no_error (error);
  g_assert_true (exact.known);

  return exact;
}

SowPigGame *
try_game (const SowPigSettings *settings,
          const char *const *strategies,
          guint n_players,
          guint64 seed,
          GError **error)
{
  static const char *const names[] = { "Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy" };
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);

  for (guint i = 0; i < n_players; i++)
    {
      g_autoptr (SowPlayer) player = sow_player_new (names[i], i % 8, strategies[i]);

      g_list_store_append (players, player);
    }

  return sow_pig_game_new (settings, G_LIST_MODEL (players), 0, seed, error);
}

SowPigGame *
make_game (const SowPigSettings *settings, const char *ann, const char *bob, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  SowPigGame *game = try_game (settings, (const char *[]){ ann, bob }, 2, seed, &error);

  g_assert_no_error (error);

  return game;
}

static void
play_out (SowGame *game, GVariant *move)
{
  g_autoptr (GError) error = NULL;

  sow_game_play (game, sow_game_get_current_seat (game), move, &error);
  g_assert_no_error (error);
  sow_game_settle (game);
}

void
play_moves (SowPigGame *game, const char *moves)
{
  for (const char *move = moves; *move != '\0'; move++)
    play_out (SOW_GAME (game), *move == 'h' ? sow_pig_move_hold () : sow_pig_move_roll (NULL, 0));
}

void
play_computers (SowPigGame *game)
{
  while (!sow_game_get_over (SOW_GAME (game)))
    {
      g_autoptr (GVariant) move = sow_game_think (SOW_GAME (game), NULL, NULL);

      play_out (SOW_GAME (game), move);
    }
}

static char *
make_random_clause (SowRandom *random, int goal)
{
  guint points = 1 + sow_random_below (random, MAX (goal / 3, 2));
  guint small = 2 + sow_random_below (random, 4);

  switch (sow_random_below (random, 6))
    {
    case 0:
      return g_strdup_printf ("turn >= %u", points);
    case 1:
      return g_strdup_printf ("rolls >= %u", small);
    case 2:
      return g_strdup_printf ("turn >= %u + (opponent - score) / %u", points, small);
    case 3:
      return g_strdup_printf ("(turn + score) %% %u != 1", small);
    case 4:
      return g_strdup_printf ("%u <= turn <= %u", points, points + small);
    default:
      return g_strdup_printf ("turn * rolls > (goal - score) / %u", small);
    }
}

char *
make_random_rule (SowRandom *random, int goal)
{
  g_autofree char *left = make_random_clause (random, goal);
  g_autofree char *right = make_random_clause (random, goal);

  return g_strdup_printf ("rule:%s %s %s", left, sow_random_below (random, 2) ? "and" : "or",
                          right);
}

void
assert_refused (GError **error, const char *part)
{
  g_assert_nonnull (*error);
  g_assert_cmpuint ((*error)->domain, ==, SOW_ERROR);
  if (strstr ((*error)->message, part) == NULL)
    g_assert_cmpstr ((*error)->message, ==, part);
  g_clear_error (error);
}
