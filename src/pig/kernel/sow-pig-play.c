/* SPDX-License-Identifier: MIT */

/* The simulator's kernel. Each lane plays games of its own, with dice of its own, in strides. In a
 * stride every lane is dealt the same number of dice and takes them until it busts or reaches its
 * player's limit. Only then are scores banked and turns passed, so that rolling, which is most of
 * the work, is a comparison and an addition. A turn that outlasts a stride goes on in the next. */

#include "config.h"

#include "core/sow-random.h"
#include "pig/kernel/sow-pig-vector.h"
#include "pig/sow-pig-arena.h"
#include "pig/sow-pig-kernel.h"
#include "pig/sow-pig-policy-private.h"

#define DICE_IN_STRIDE 8
#define STRIDES_BETWEEN_CHECKS 16
#define N_GROUPS (SOW_PIG_LANES / N_SHORTS)

/* A stride stops once it has gained MAX_ROOM points, and so a failure can be a gain like any other:
 * one too large to be taken for points. */
#define MAX_ROOM 64
#define BUST 96
#define WIPE_OUT 192

G_STATIC_ASSERT (MAX_ROOM + SOW_PIG_MAX_POINTS <= BUST && BUST + MAX_ROOM <= WIPE_OUT);

/* As many lanes as fill a vector. */
typedef struct
{
  /* xoshiro256++, as in SowRandom. Each word that it gives is two dice for each of four lanes. */
  Words generator[4];

  /* In the order of play, from the mover's. */
  Shorts scores[SOW_MAX_PLAYERS];
  Shorts mover;
  Shorts starter;
  Shorts total;
  Shorts rolls;
  Shorts turns;
  Shorts limit;
  Shorts roll_limit;

  /* A lane with no games left plays on, uncounted. */
  Shorts games_left;
  Shorts wins[SOW_MAX_PLAYERS];
  Shorts starter_wins;
  Shorts unfinished;
} Group;

/* What is constant in a block, and in the commonest matches known to the compiler. */
typedef struct
{
  const SowPigMatch *match;
  const Die *die;
  gint16 goal;
  gint16 head_start;
  gint16 n_players;
  gboolean counts_rolls;
} Table;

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
get_opponent (Table table, const Group *group)
{
  Shorts highest = group->scores[1];

  for (int i = 2; i < table.n_players; i++)
    highest = shorts_max (highest, group->scores[i]);

  return highest;
}

INLINE Shorts
look_up (Table table, const Group *group, const gint16 *limits)
{
  Shorts limit = shorts_splat (limits[0]);

  if (table.match->watches_scores)
    return shorts_gather (limits, group->mover * table.goal + group->scores[0], table.goal,
                          get_opponent (table, group));

  for (gint16 i = 1; i < table.n_players; i++)
    limit = SELECT (group->mover == i, shorts_splat (limits[i]), limit);

  return limit;
}

/* Returns what the lanes gain. Each takes at least one die: it has already chosen to roll. */
INLINE Shorts
roll (Table table, Group *group, Shorts limit)
{
  Shorts room =
      shorts_max (shorts_min (limit - group->total, shorts_splat (MAX_ROOM)), shorts_splat (1));
  Shorts roll_limit = shorts_max (group->roll_limit, group->rolls + 1);
  Shorts gain = { 0 };
  UShorts bits = { 0 };

#pragma GCC unroll 8
  for (guint i = 0; i < DICE_IN_STRIDE; i++)
    {
      Shorts points;

      if (i % 2 == 0)
        bits = draw_bits (group->generator);
      points = die_roll (table.die, bits, i % 2);

      if (table.counts_rolls)
        {
          Shorts takes = (gain < room) & (group->rolls < roll_limit) & (points != 0);

          gain += points & takes;
          group->rolls -= takes;
        }
      else
        gain = SELECT (gain < room, gain + points, gain);
    }

  return gain;
}

/* Which of the lanes in @asking hold. It is the slow way, for plans that are not plain limits. */
static Shorts
ask_policies (const SowPigMatch *match, Group *group, Shorts opponent, guint32 asking)
{
  UShorts coins = match->tosses ? draw_bits (group->generator) : (UShorts){ 0 };
  Shorts holds = { 0 };

  for (; asking != 0; asking &= asking - 1)
    {
      guint lane = __builtin_ctz (asking);
      const SowPigPolicy *policy = match->policies[group->mover[lane]];
      SowPigPosition position = { group->scores[0][lane], opponent[lane], group->total[lane],
                                  group->rolls[lane] };

      if (policy->strategy->method == SOW_PIG_BY_COIN)
        holds[lane] = -(coins[lane] & 1);
      else
        holds[lane] = -sow_pig_policy_stops_at (policy, position);
    }

  return holds;
}

INLINE Shorts
wrap (Table table, Shorts player)
{
  return player - ((player >= table.n_players) & table.n_players);
}

/* Passes the dice where the turn @ends, leaving the mover with @score, and begins new games. */
INLINE void
pass_dice (Table table, Group *group, Shorts ends, Shorts score)
{
  Shorts won = score >= table.goal;
  Shorts over = won | (group->turns - ends >= SOW_PIG_MAX_TURNS);
  Shorts counted = over & (group->games_left > 0);

  for (gint16 i = 0; i < table.n_players; i++)
    {
      Shorts next = i + 1 < table.n_players ? group->scores[i + 1] : score;

      group->scores[i] = SELECT (over, shorts_splat (i > 0 ? table.head_start : 0),
                                 SELECT (ends, next, group->scores[i]));
      group->wins[i] -= counted & won & (group->mover == i);
    }

  group->starter_wins -= counted & won & (group->mover == group->starter);
  group->unfinished -= counted & ~won;
  group->games_left += counted;

  group->starter =
      wrap (table, group->starter + (over & (gint16) (SOW_PIG_LANES % table.n_players)));
  group->mover = SELECT (over, group->starter, wrap (table, group->mover - ends));
  group->turns = (group->turns - ends) & ~over;
  group->total &= ~ends;
  group->rolls &= ~ends;
}

INLINE void
take_stride (Table table, Group *group)
{
  Shorts need = table.goal - group->scores[0];
  Shorts limit = shorts_min (group->limit & ~SOW_PIG_ASK, need);
  Shorts gain = roll (table, group, limit);
  Shorts total = group->total += gain;
  Shorts holds = total >= limit;
  Shorts asking;
  guint32 asking_bits;

  if (table.counts_rolls)
    holds |= group->rolls >= group->roll_limit;
  holds &= (gain > 0) & (gain < BUST);

  /* Coins are drawn whether or not this group needs them, or its width would change the dice. */
  asking = holds & (group->limit >= SOW_PIG_ASK) & (total < need);
  asking_bits = shorts_to_bits (asking);
  if (asking_bits != 0 || table.match->tosses)
    holds = (holds & ~asking) |
            ask_policies (table.match, group, get_opponent (table, group), asking_bits);

  pass_dice (table, group, holds | (gain >= BUST),
             (group->scores[0] + (total & holds)) & (gain < WIPE_OUT));
}

INLINE void
play (Table table, Group *groups, GCancellable *cancellable)
{
  Shorts games_left;

  do
    {
      for (guint stride = 0; stride < STRIDES_BETWEEN_CHECKS; stride++)
        {
          for (guint i = 0; i < N_GROUPS; i++)
            {
              groups[i].limit = look_up (table, &groups[i], table.match->limits);
              if (table.counts_rolls)
                groups[i].roll_limit = look_up (table, &groups[i], table.match->roll_limits);
            }
          for (guint i = 0; i < N_GROUPS; i++)
            take_stride (table, &groups[i]);
        }

      games_left = groups[0].games_left;
      for (guint i = 1; i < N_GROUPS; i++)
        games_left |= groups[i].games_left;
    }
  while (shorts_to_bits (games_left > 0) != 0 && !g_cancellable_is_cancelled (cancellable));
}

static Die
make_die (const SowPigVariant *variant)
{
  guint n_outcomes = sow_pig_variant_count_outcomes (variant);
  guint8 codes[SOW_PIG_MAX_OUTCOMES];

  for (guint i = 0; i < n_outcomes; i++)
    {
      gint8 outcome = variant->outcomes[i];

      codes[i] = outcome == SOW_PIG_WIPE_OUT ? WIPE_OUT : outcome == SOW_PIG_BUST ? BUST : outcome;
    }

  return die_new (codes, n_outcomes);
}

static void
set_up (const SowPigMatch *match, Group *groups, guint64 seed, guint starter, guint n_games)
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
      group->mover[lane] = group->starter[lane] = (starter + game) % match->n_players;
      for (guint i = 1; i < match->n_players; i++)
        group->scores[i][lane] = match->settings.head_start;
    }
}

void
KERNEL (sow_pig_play) (const SowPigMatch *match,
                       guint64 seed,
                       guint starter,
                       guint n_games,
                       GCancellable *cancellable,
                       SowTally *tally)
{
  const SowPigSettings *settings = &match->settings;
  Die die = make_die (settings->variant);
  Group groups[N_GROUPS] = { 0 };

  set_up (match, groups, seed, starter, n_games);

  if (match->n_players > 2)
    play ((Table){ match, &die, settings->goal, settings->head_start, match->n_players,
                   match->counts_rolls },
          groups, cancellable);
  else if (match->counts_rolls)
    play ((Table){ match, &die, settings->goal, settings->head_start, 2, TRUE }, groups,
          cancellable);
  else
    play ((Table){ match, &die, settings->goal, settings->head_start, 2, FALSE }, groups,
          cancellable);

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
