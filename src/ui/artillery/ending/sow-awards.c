/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/ending/sow-awards.h"

#include <glib/gi18n.h>

/* In the order in which they are given out. */
typedef enum
{
  AWARD_KILLS,
  AWARD_STREAK,
  AWARD_OWN_DAMAGE,
  AWARD_LONGEST_HIT,
  AWARD_BEST_DAMAGE,
  AWARD_HEALED,
  AWARD_WEAPONS,
  AWARD_MISSES,
  AWARD_DRIVEN,
  AWARD_DAMAGE_TAKEN,
  N_AWARDS
} Kind;

static const struct
{
  const char *title;
  const char *caption;
  /* A smaller figure is not worth an award. */
  int least;
  /* It means something only where tanks have health to lose. */
  gboolean needs_health;
} kinds[N_AWARDS] = {
  [AWARD_KILLS] = { N_ ("Wrecker"), N_ ("Tanks destroyed"), 2 },
  [AWARD_STREAK] = { N_ ("On a Roll"), N_ ("Hits in a row"), 3 },
  [AWARD_OWN_DAMAGE] = { N_ ("Oops!"), N_ ("Damage to own side"), 10, TRUE },
  [AWARD_LONGEST_HIT] = { N_ ("Eagle Eye"), N_ ("Longest hit"), 1 },
  [AWARD_BEST_DAMAGE] = { N_ ("Big Bang"), N_ ("Damage in one shot"), 30, TRUE },
  [AWARD_HEALED] = { N_ ("Good as New"), N_ ("Health won back"), 10, TRUE },
  [AWARD_WEAPONS] = { N_ ("Collector"), N_ ("Kinds of weapon fired"), 4 },
  [AWARD_MISSES] = { N_ ("Gardener"), N_ ("Shots that missed"), 3 },
  [AWARD_DRIVEN] = { N_ ("Road Hog"), N_ ("Distance driven"), 60 },
  [AWARD_DAMAGE_TAKEN] = { N_ ("Thick Skin"), N_ ("Damage taken"), 50, TRUE },
};

static int
get_figure (SowWorld *world, guint seat, Kind kind)
{
  const SowScore *score = &sow_world_get_position (world)->tanks[seat].score;
  const SowSeatFigures *figures = &sow_world_get_figures (world)->seats[seat];
  const int values[N_AWARDS] = {
    [AWARD_KILLS] = figures->kills,
    [AWARD_STREAK] = figures->best_streak,
    [AWARD_OWN_DAMAGE] = figures->own_damage,
    [AWARD_LONGEST_HIT] = figures->longest_hit,
    [AWARD_BEST_DAMAGE] = figures->best_damage,
    [AWARD_HEALED] = figures->healed,
    [AWARD_WEAPONS] = figures->weapons,
    [AWARD_MISSES] = score->shots - score->hits,
    [AWARD_DRIVEN] = figures->driven,
    [AWARD_DAMAGE_TAKEN] = figures->damage_taken,
  };

  return values[kind];
}

/* The seat with the highest figure, or -1 if that is too low or two have it. */
static int
find_winner (SowWorld *world, Kind kind)
{
  const SowPosition *position = sow_world_get_position (world);
  int best = kinds[kind].least - 1;
  int winner = -1;

  if (kinds[kind].needs_health && !sow_position_get_rules (position)->blast_damage)
    return -1;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      int figure = get_figure (world, seat, kind);

      if (figure >= best)
        winner = figure > best ? (int) seat : -1;
      best = MAX (best, figure);
    }

  return winner;
}

guint
sow_awards_choose (SowWorld *world, SowAward awards[SOW_MAX_AWARDS])
{
  int n_won[SOW_MAX_TANKS] = { 0 };
  gboolean given[N_AWARDS] = { 0 };
  guint n_awards = 0;

  /* Nobody gets a second award while someone else has earned a first. */
  for (int most = 0; most < SOW_MAX_AWARDS; most++)
    for (Kind kind = 0; kind < N_AWARDS && n_awards < SOW_MAX_AWARDS; kind++)
      {
        int seat = given[kind] ? -1 : find_winner (world, kind);

        if (seat < 0 || n_won[seat] > most)
          continue;

        given[kind] = TRUE;
        n_won[seat]++;
        awards[n_awards++] = (SowAward){ _ (kinds[kind].title), _ (kinds[kind].caption),
                                         get_figure (world, seat, kind), seat };
      }

  return n_awards;
}
