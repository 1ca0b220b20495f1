/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>
#include <stdlib.h>

#include "artillery/gunners/sow-gunner.h"
#include "artillery/gunners/sow-gunnery.h"
#include "artillery/rules/sow-rules.h"
#include "field.h"

/* What each weapon does for its price. Positions are taken from matches between veterans. In each,
 * every weapon is fired at a row of marks around the target, by a low and a high lob. A player
 * picks the best mark, and is then off by anything up to their error. */

#define POSITIONS 300
#define MARK_SPACING 30
#define N_MARKS 17
#define TARGET_SHARE 0.5

/* How many marks a sure, a fair and a rough aim can be off by. */
static const int errors[] = { 1, 3, 6 };

#define N_ERRORS G_N_ELEMENTS (errors)

typedef struct
{
  double worth[SOW_N_WEAPONS][N_ERRORS];
  guint best_buys[SOW_N_WEAPONS];
} Totals;

/* Returns FALSE if the round ended before the turn that was drawn. */
static gboolean
draw_position (SowPosition *position, guint seed)
{
  static const char *const crowds[] = { "ace ace", "ace ace", "ace ace ace ace",
                                        "ace ace ace ace ace ace ace ace" };
  g_autoptr (GListModel) players = field_new_players (crowds[seed % G_N_ELEMENTS (crowds)]);
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  SowRandom random;
  int turns;

  sow_random_init (&random, seed);
  settings.field =
      sow_field_for_size (sow_field_size_for_tanks (g_list_model_get_n_items (players)));
  settings.ground = sow_random_below (&random, SOW_GROUND_FLAT);
  settings.landscape = sow_random_below (&random, SOW_N_LANDSCAPES);
  settings.rules.second_shot = FALSE;
  sow_position_begin_match (position, &settings, players, 0, seed);

  turns = sow_random_below (&random, 4 * position->n_tanks);
  while (position->turns < turns && position->phase == SOW_PHASE_PLAYING)
    {
      SowMove move = sow_gunner_choose (sow_gunner_find ("veteran"), position, &random);

      sow_rules_apply (position, &move, &random, NULL);
    }

  /* Parachutes are bought too, and half of all players go without. */
  for (guint seat = 0; seat < position->n_tanks; seat++)
    position->tanks[seat].stock[SOW_ITEM_PARACHUTE] = sow_random_below (&random, 2);

  return position->phase == SOW_PHASE_PLAYING;
}

/* The health that opponents lose, less what the shooter does. A mine counts if it would go off. */
static double
try_shot (const SowPosition *position, SowAim aim, SowItem weapon)
{
  SowPosition after = *position;
  double worth = 0;

  after.tanks[after.seat].stock[weapon] = 1;
  field_fire (&after, aim, weapon);

  for (after.seat = 0; after.seat < after.n_tanks; after.seat++)
    if (weapon == SOW_ITEM_MINE && after.tanks[after.seat].health > 0 &&
        sow_position_find_mine (&after, after.seat) >= 0)
      field_fire (&after, (SowAim){ 100, after.settings.field.max_velocity }, SOW_ITEM_SHELL);

  for (guint seat = 0; seat < after.n_tanks; seat++)
    worth += (position->tanks[seat].health - after.tanks[seat].health) *
             (seat == position->seat ? -1 : 1);

  return worth;
}

/* Raises @worth to what @weapon is good for at @elevation, with each error. */
static void
try_lob (const SowPosition *position, SowItem weapon, int elevation, double worth[N_ERRORS])
{
  SowPoint centre = sow_tank_get_centre (sow_gunnery_find_target (position));
  double results[N_MARKS];

  for (int mark = 0; mark < N_MARKS; mark++)
    {
      int aside = MARK_SPACING * (mark - N_MARKS / 2);
      /* A beam has no range to misjudge, only a height, and that is easier. */
      SowPoint point = weapon == SOW_ITEM_BEAM ? (SowPoint){ centre.x, centre.y + aside / 3.0 }
                                               : (SowPoint){ centre.x + aside, centre.y };
      SowAim aim;

      sow_gunnery_solve_for (position, point, elevation, weapon, &aim);
      results[mark] = try_shot (position, aim, weapon);
    }

  for (guint i = 0; i < N_ERRORS; i++)
    for (int mark = errors[i]; mark < N_MARKS - errors[i]; mark++)
      {
        double sum = 0;

        for (int off = -errors[i]; off <= errors[i]; off++)
          sum += results[mark + off];
        worth[i] = fmax (worth[i], sum / (2 * errors[i] + 1));
      }
}

static void
measure (const SowPosition *position, Totals *totals)
{
  double worth[SOW_N_WEAPONS][N_ERRORS] = { 0 };

  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    for (int elevation = 40; elevation < 80; elevation += 22)
      try_lob (position, weapon, elevation, worth[weapon]);

  for (guint i = 0; i < N_ERRORS; i++)
    {
      SowItem best = SOW_ITEM_SHELL;
      double best_return = 0;

      for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
        {
          double gain = worth[weapon][i] - worth[SOW_ITEM_SHELL][i];

          totals->worth[weapon][i] += worth[weapon][i] / POSITIONS;
          if (gain > best_return * sow_item_get_info (weapon)->price)
            {
              best = weapon;
              best_return = gain / sow_item_get_info (weapon)->price;
            }
        }

      totals->best_buys[best]++;
    }
}

int
main (void)
{
  Totals totals = { 0 };
  gboolean met = TRUE;

  for (guint seed = 0, count = 0; count < POSITIONS; seed++)
    {
      SowPosition position;

      if (draw_position (&position, seed))
        {
          measure (&position, &totals);
          count++;
        }
    }

  g_print (
      "Mean damage in %d positions, and how often a weapon adds most to a shell for its price\n"
      "%-10s %5s %5s %5s %5s %8s\n",
      POSITIONS, "weapon", "price", "sure", "fair", "rough", "best buy");

  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    {
      const SowItemInfo *info = sow_item_get_info (weapon);
      const double *worth = totals.worth[weapon];
      double share = totals.best_buys[weapon] / (double) (POSITIONS * N_ERRORS);

      g_print ("%-10s %5d %5.1f %5.1f %5.1f %7.1f%%\n", info->id, info->price, worth[0], worth[1],
               worth[2], 100 * share);
      met = met && share < TARGET_SHARE;
    }

  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
