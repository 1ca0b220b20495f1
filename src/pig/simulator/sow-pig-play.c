/* SPDX-License-Identifier: MIT */

/* The simulator's kernel. Each lane plays games of its own, with dice of its own, in strides. In a
 * stride every lane is dealt the same number of dice and takes them until it busts or reaches its
 * player's limit. Only then are scores banked and turns passed, so that rolling, which is most of
 * the work, is an addition and a minimum. A turn that outlasts a stride goes on in the next. */

#include "config.h"

#include "pig/simulator/sow-pig-play.h"

#include "core/sow-random.h"
#include "pig/kernel/sow-pig-vector.h"
#include "pig/model/sow-pig-step.h"
#include "pig/solver/sow-pig-policy-private.h"

#define DICE_IN_STRIDE 8
#define STRIDES_BETWEEN_CHECKS 16
#define N_GROUPS (SOW_PIG_LANES / N_SHORTS)

/* A stride stops once it has gained this many points, which keeps its gain below the failures. */
#define MAX_ROOM 64

G_STATIC_ASSERT (MAX_ROOM + SOW_PIG_MAX_POINTS <= SOW_PIG_BUST &&
                 SOW_PIG_BUST + MAX_ROOM <= SOW_PIG_WIPE_OUT);

/* As many lanes as fill a vector. */
typedef struct
{
  /* xoshiro256++, as in SowRandom. Each word that it gives is two dice for each of four lanes. */
  Words generator[4];

  /* In the order of play, from the mover's. */
  Shorts scores[SOW_PIG_MAX_PLAYERS];
  Shorts mover;
  Shorts starter;
  Shorts total;
  Shorts rolls;
  Shorts turns;

  /* A lane with no games left plays on, uncounted. */
  Shorts games_left;
  Shorts wins[SOW_PIG_MAX_PLAYERS];
  Shorts starter_wins;
  Shorts unfinished;
} Group;

typedef union
{
  gint16 lanes[SOW_PIG_LANES];
  Shorts groups[N_GROUPS];
} Limits;

/* What stays the same through a block. It is passed by value to inlined functions, so that the
 * compiler makes a faster loop of its own for each common case, such as two players. */
typedef struct
{
  const SowPigMatch *match;
  const Die *die;
  gint16 goal;
  gint16 head_start;
  gint16 n_players;
  gboolean counts_rolls;
  const SowPigState *start;
  guint64 *lengths;
  gboolean short_strides;
} Constants;

INLINE UShorts
draw_bits (Words *s)
{
  Words sum = s[0] + s[3];
  Words result = (sum << 23 | sum >> 41) + s[0];
  Words shifted = s[1] << 17;

  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = s[3] << 45 | s[3] >> 19;

  return (UShorts) result;
}

INLINE Shorts
get_opponent (Constants constants, const Group *group)
{
  Shorts highest = group->scores[1];

  for (int i = 2; i < constants.n_players; i++)
    highest = shorts_max (highest, group->scores[i]);

  return highest;
}

/* Looks up a limit for each lane. A vector load stalls if it follows the single stores that it
 * reads, so all lanes are done in one pass, well before any is needed. */
static void
gather (gint16 *restrict found, const gint16 *limits, const guint32 *cells)
{
#pragma GCC unroll 16
  for (guint lane = 0; lane < SOW_PIG_LANES; lane++)
    found[lane] = limits[cells[lane]];
}

INLINE Shorts
pick (Constants constants, const gint16 *limits, Shorts player)
{
  Shorts limit = shorts_splat (limits[0]);

#pragma GCC unroll 2
  for (gint16 i = 1; i < constants.n_players; i++)
    limit = SELECT (player == i, shorts_splat (limits[i]), limit);

  return limit;
}

INLINE void
look_up_limits (Constants constants, const Group *groups, Limits *totals, Limits *rolls)
{
  const SowPigMatch *match = constants.match;
  guint32 cells[SOW_PIG_LANES];

  if (!match->watches_scores)
    {
      for (guint i = 0; i < N_GROUPS; i++)
        {
          totals->groups[i] = pick (constants, match->limits, groups[i].mover);
          if (constants.counts_rolls)
            rolls->groups[i] = pick (constants, match->roll_limits, groups[i].mover);
        }
      return;
    }

  for (guint i = 0; i < N_GROUPS; i++)
    {
      Shorts row = groups[i].mover * constants.goal + groups[i].scores[0];
      Shorts column = get_opponent (constants, &groups[i]);

      if (constants.n_players == 3 && match->watches_both)
        for (guint lane = 0; lane < N_SHORTS; lane++)
          cells[i * N_SHORTS + lane] =
              (row[lane] * constants.goal + groups[i].scores[1][lane]) * constants.goal +
              groups[i].scores[2][lane];
      else
        for (guint lane = 0; lane < N_SHORTS; lane++)
          cells[i * N_SHORTS + lane] = row[lane] * constants.goal + column[lane];
    }

  gather (totals->lanes, match->limits, cells);
  if (constants.counts_rolls)
    gather (rolls->lanes, match->roll_limits, cells);
}

/* Returns what the lanes gain. Each takes at least one die: it has already chosen to roll.
 *
 * The gain is the first running sum of the dice to fill the room, or else the last. The sums start
 * just that room short of overflowing, so those that fill it are negative and the first is least.
 */
INLINE Shorts
roll (Constants constants, Group *group, Shorts limit, Shorts roll_limit)
{
  Shorts one = shorts_splat (1);
  Shorts room = shorts_max (shorts_min (limit - group->total, shorts_splat (MAX_ROOM)), one);
  Shorts rolls_left = shorts_max (roll_limit - group->rolls, one);
  UShorts start = 0x8000 - (UShorts) room;
  Shorts sum = (Shorts) start;
  Shorts least = sum;
  UShorts bits = { 0 };

#pragma GCC unroll 8
  for (guint i = 0; i < DICE_IN_STRIDE; i++)
    {
      Shorts points;

      if (i == DICE_IN_STRIDE / 2 && constants.short_strides)
        break;
      if (i % 2 == 0)
        bits = draw_bits (group->generator);
      points = die_roll (constants.die, bits, i % 2);

      if (constants.counts_rolls)
        {
          Shorts counted = shorts_min (shorts_min (points, rolls_left), one);

          points *= counted;
          rolls_left -= counted;
          group->rolls += counted & ~(sum >> 15);
        }

      sum = (Shorts) ((UShorts) sum + (UShorts) points);
      least = shorts_min (least, sum);
    }

  return (Shorts) ((UShorts) SELECT (sum >> 15, least, sum) - start);
}

/* Which of the lanes in @asking hold. It is the slow way, for plans that are not plain limits. */
static Shorts
ask_policies (const SowPigMatch *match,
              const Group *group,
              Shorts opponent,
              Shorts total,
              guint32 asking)
{
  Shorts holds = { 0 };

  for (; asking != 0; asking &= asking - 1)
    {
      guint lane = __builtin_ctz (asking);
      const SowPigPolicy *policy = match->policies[group->mover[lane]];
      int score = group->scores[0][lane];
      const SowPigPlan *plan =
          policy->watches_both ? sow_pig_policy_get_plan_of_three (
                                     policy, score, group->scores[1][lane], group->scores[2][lane])
                               : sow_pig_policy_get_plan (policy, score, opponent[lane]);

      holds[lane] = -sow_pig_plan_stops_at (
          plan, SOW_PIG_STOP (policy->counts_rolls ? group->rolls[lane] : 0, total[lane]));
    }

  return holds;
}

INLINE Shorts
wrap (Constants constants, Shorts player)
{
  return player - ((player >= constants.n_players) & constants.n_players);
}

/* The score of whoever is at @place in the order of play, as a game begins. */
INLINE gint16
get_opening_score (Constants constants, guint place)
{
  if (constants.start != NULL)
    return constants.start->scores[place];

  return place > 0 ? constants.head_start : 0;
}

/* Passes the dice where the turn @ends, leaving the mover with @score, and begins new games. */
INLINE void
pass_dice (Constants constants, Group *group, Shorts ends, Shorts score)
{
  Shorts won = SOW_PIG_WINS (score, constants.goal);
  Shorts over = won | (group->turns - ends >= SOW_PIG_MAX_TURNS);
  Shorts counted = over & (group->games_left > 0);

#pragma GCC unroll 3
  for (gint16 i = 0; i < constants.n_players; i++)
    {
      Shorts next = i + 1 < constants.n_players ? group->scores[i + 1] : score;

      group->scores[i] = SELECT (over, shorts_splat (get_opening_score (constants, i)),
                                 SELECT (ends, next, group->scores[i]));
      group->wins[i] -= counted & won & (group->mover == i);
    }

  group->starter_wins -= counted & won & (group->mover == group->starter);
  group->unfinished -= counted & ~won;
  group->games_left += counted;

  if (constants.n_players == 1)
    for (guint32 lanes = shorts_to_bits (counted & won); lanes != 0; lanes &= lanes - 1)
      constants.lengths[group->turns[__builtin_ctz (lanes)] + 1]++;

  if (constants.start != NULL)
    group->total |= over & (gint16) constants.start->turn_total;
  else
    group->starter =
        wrap (constants, group->starter + (over & (gint16) (SOW_PIG_LANES % constants.n_players)));
  group->mover = SELECT (over, group->starter, wrap (constants, group->mover - ends));
  group->turns = (group->turns - ends) & ~over;
  group->rolls &= ~ends;
}

INLINE void
take_stride (Constants constants, Group *group, Shorts planned, Shorts roll_limit)
{
  Shorts need = constants.goal - group->scores[0];
  Shorts limit = shorts_min (planned & ~(SOW_PIG_TOSS | SOW_PIG_ASK), need);
  Shorts gain = roll (constants, group, limit, roll_limit);
  Shorts total = group->total + gain;
  Shorts score = group->scores[0];
  Shorts ends;
  Shorts holds = total >= limit;
  Shorts asking;
  guint32 asking_bits;

  if (constants.counts_rolls)
    holds |= group->rolls >= roll_limit;
  holds &= (gain > 0) & ~SOW_PIG_FAILS (gain);

  asking = holds & (planned >= SOW_PIG_ASK) & (total < need);
  asking_bits = shorts_to_bits (asking);
  if (asking_bits != 0)
    holds = (holds & ~asking) | ask_policies (constants.match, group,
                                              get_opponent (constants, group), total, asking_bits);

  /* Coins are drawn whether or not this group needs them, or its width would change the dice. */
  if (constants.match->tosses)
    holds &= ((draw_bits (group->generator) & 1) != 0) | ((planned & SOW_PIG_TOSS) == 0) |
             (total >= need);

  SOW_PIG_STEP (score, group->total, gain, holds, ends);
  pass_dice (constants, group, ends, score);
}

INLINE void
play (Constants constants, Group *groups, GCancellable *cancellable)
{
  Limits totals = { 0 };
  Limits rolls = { 0 };
  Shorts games_left;

  do
    {
      for (guint stride = 0; stride < STRIDES_BETWEEN_CHECKS; stride++)
        {
          look_up_limits (constants, groups, &totals, &rolls);
          for (guint i = 0; i < N_GROUPS; i++)
            take_stride (constants, &groups[i], totals.groups[i], rolls.groups[i]);
        }

      games_left = groups[0].games_left;
      for (guint i = 1; i < N_GROUPS; i++)
        games_left |= groups[i].games_left;
    }
  while (shorts_to_bits (games_left > 0) != 0 && !g_cancellable_is_cancelled (cancellable));
}

/* Plays whole games among a number of players that the compiler knows. */
INLINE void
play_among (Constants constants, gint16 n_players, Group *groups, GCancellable *cancellable)
{
  constants.n_players = n_players;
  constants.start = NULL;

  if (constants.counts_rolls)
    {
      constants.counts_rolls = TRUE;
      play (constants, groups, cancellable);
    }
  else
    play (constants, groups, cancellable);
}

static void
set_up (Constants constants, Group *groups, guint64 seed, guint starter, guint n_games)
{
  for (guint word = 0; word < N_GROUPS * N_WORDS; word++)
    {
      SowRandom random;

      sow_random_init (&random, sow_seed_derive (seed, word));
      for (guint i = 0; i < G_N_ELEMENTS (random.state); i++)
        groups[word / N_WORDS].generator[i][word % N_WORDS] = random.state[i];
    }

  for (guint game = 0; game < SOW_PIG_LANES; game++)
    {
      Group *group = &groups[game / N_SHORTS];
      guint lane = game % N_SHORTS;

      group->games_left[lane] = (n_games + SOW_PIG_LANES - 1 - game) / SOW_PIG_LANES;
      if (constants.start != NULL)
        group->total[lane] = constants.start->turn_total;
      else
        group->mover[lane] = group->starter[lane] = (starter + game) % constants.n_players;
      for (gint16 i = 0; i < constants.n_players; i++)
        group->scores[i][lane] = get_opening_score (constants, i);
    }
}

void
KERNEL (sow_pig_play) (const SowPigMatch *match,
                       guint64 seed,
                       guint starter,
                       guint n_games,
                       GCancellable *cancellable,
                       SowTally *tally,
                       guint64 *lengths)
{
  const SowPigSettings *settings = &match->settings;
  Die die =
      die_new (settings->variant->outcomes, sow_pig_variant_count_outcomes (settings->variant));
  Group groups[N_GROUPS] = { 0 };
  Constants constants = { match,
                          &die,
                          settings->goal,
                          settings->head_start,
                          match->n_players,
                          match->counts_rolls,
                          match->start,
                          lengths };

  set_up (constants, groups, seed, starter, n_games);

  if (match->start == NULL && match->n_players == 2 && match->has_short_turns)
    {
      constants.short_strides = TRUE;
      play_among (constants, 2, groups, cancellable);
    }
  else if (match->start == NULL && match->n_players == 2)
    play_among (constants, 2, groups, cancellable);
  else if (match->start == NULL && match->n_players == 3)
    play_among (constants, 3, groups, cancellable);
  else
    play (constants, groups, cancellable);

  tally->games += n_games;
  for (const Group *group = groups; group < groups + N_GROUPS; group++)
    for (guint lane = 0; lane < N_SHORTS; lane++)
      {
        for (guint i = 0; i < match->n_players; i++)
          tally->wins[i] += group->wins[i][lane];
        tally->first_seat_wins += group->starter_wins[lane];
        tally->unfinished += group->unfinished[lane];
      }
}
