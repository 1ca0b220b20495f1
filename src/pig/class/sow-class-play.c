/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-play.h"

#include "pig/kernel/sow-pig-vector.h"
#include "pig/model/sow-pig-step.h"

#define MAX_VECTORS (SOW_MAX_PLAYERS / N_SHORTS)
#define VECTORS_PER_BLOCK (SOW_CLASS_BLOCK / N_SHORTS)
#define WORDS_PER_THROW 64

/* Neighbouring scores lie this far apart in a cache, so that the usual ones never collide. */
#define CACHE_PITCH 5

/* What one call works with. Its counts are narrow, and so quick to add to. */
typedef struct
{
  /* A mask of the lanes that have a player, and each lane's own number. */
  Shorts players[MAX_VECTORS];
  Shorts numbers[MAX_VECTORS];
  /* The row that the table would have if it knew nothing. */
  Shorts all_asked[MAX_VECTORS];
  /* The members of each lane's SowClassCondition. */
  Shorts score_weights[MAX_VECTORS];
  Shorts opponent_weights[MAX_VECTORS];
  Shorts amounts[MAX_VECTORS];

  guint32 sums[SOW_MAX_PLAYERS];
  guint64 squares[SOW_MAX_PLAYERS];
  Shorts *firsts;

  SowClassWorker *worker;
  SowRandom dice;
  SowRandom coins;
  /* Rolls that have been thrown ahead of time, up to a 0. */
  guint8 rolls[8 * WORDS_PER_THROW + 1];
} Piece;

static const guint8 *
throw_ahead (Piece *self)
{
  const guint8 *outcomes = self->worker->outcomes;
  guint8 *end = self->rolls;

  for (guint word = 0; word < WORDS_PER_THROW; word++)
    {
      guint64 bits = sow_random_next (&self->dice);

#pragma GCC unroll 8
      for (guint byte = 0; byte < 8; byte++, bits >>= 8)
        {
          guint8 outcome = outcomes[bits & 0xff];

          *end = outcome;
          end += outcome != 0;
        }
    }

  *end = 0;
  return self->rolls;
}

/* The highest of the @scores that are set in @among, or else 0, in every lane. */
INLINE Shorts
find_highest (const Shorts *scores, const Shorts *among, guint n_vectors)
{
  Shorts highest = scores[0] & among[0];

#pragma GCC unroll 4
  for (guint v = 1; v < n_vectors; v++)
    highest = shorts_max (highest, scores[v] & among[v]);

#if defined(SOW_KERNEL_AVX2)
  /* One instruction finds the lowest of eight lanes, and inverting the bits turns the order round.
   */
  __m128i half = _mm_min_epu16 (_mm256_castsi256_si128 ((__m256i) ~highest),
                                _mm256_extracti128_si256 ((__m256i) ~highest, 1));

  return ~(Shorts) _mm256_broadcastw_epi16 (_mm_minpos_epu16 (half));
#else
  gint16 lanes[N_SHORTS], result = 0;

  memcpy (lanes, &highest, sizeof lanes);
  for (guint lane = 0; lane < N_SHORTS; lane++)
    result = MAX (result, lanes[lane]);

  return shorts_splat (result);
#endif
}

/* Sets the lanes of @leaders whose players have the highest score, and returns how many they are.
 */
INLINE guint
find_leaders (const Piece *self, const Shorts *scores, guint n_vectors, Shorts *leaders)
{
  Shorts best = find_highest (scores, self->players, n_vectors);
  Shorts counts = { 0 };
  gint16 lanes[N_SHORTS], n_leaders = 0;

#pragma GCC unroll 4
  for (guint v = 0; v < n_vectors; v++)
    {
      leaders[v] = (scores[v] == best) & self->players[v];
      counts -= leaders[v];
    }

  memcpy (lanes, &counts, sizeof lanes);
  for (guint lane = 0; lane < N_SHORTS; lane++)
    n_leaders += lanes[lane];

  return n_leaders;
}

/* Gives each lane of @opponents the highest score in any other lane. That is the best score,
 * except for a player who leads alone. */
INLINE void
find_opponents (const Piece *self, const Shorts *scores, guint n_vectors, Shorts *opponents)
{
  Shorts leaders[MAX_VECTORS], others[MAX_VECTORS], best, second, alone;

  alone = shorts_splat (SOW_PIG_MASK (find_leaders (self, scores, n_vectors, leaders) == 1));
#pragma GCC unroll 4
  for (guint v = 0; v < n_vectors; v++)
    others[v] = ~leaders[v];
  best = find_highest (scores, self->players, n_vectors);
  second = find_highest (scores, others, n_vectors);

#pragma GCC unroll 4
  for (guint v = 0; v < n_vectors; v++)
    opponents[v] = SELECT (leaders[v] & alone, second, best);
}

/* Asks the strategy itself, and notes its answer at @note unless the lane's list of them is full.
 */
G_NO_INLINE static guint32
ask_strategy (SowClassLane *lane,
              guint8 *note,
              int round,
              int score,
              int opponent,
              int total,
              int rolls)
{
  guint32 sits = sow_class_strategy_ask (lane->strategy, round,
                                         (SowPigPosition){ score, opponent, total, rolls });
  guint number = 1;

  while (number <= lane->n_answers && lane->answers[number] != sits)
    number++;

  if (number < G_N_ELEMENTS (lane->answers))
    {
      lane->answers[number] = sits;
      lane->n_answers = MAX (lane->n_answers, number);
      *note = number;
    }

  return sits;
}

/* Returns 1 if the player in @lane sits down, and 0 if not. */
INLINE int
ask (Piece *self, SowClassLane *lane, int round, int score, guint opponent, int total, int rolls)
{
  int place = (int) ((guint) total % SOW_CLASS_BATCH);
  guint64 situation = lane->relevant &
                      SOW_CLASS_SITUATION (0, score, rolls, round, (guint) total / SOW_CLASS_BATCH);
  guint index = (guint16) (situation >> 16) * CACHE_PITCH +
                ((situation >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32);
  SowClassNotes *entry;
  guint8 *note;

  if (lane->cache == NULL)
    return (int) (sow_random_next (&self->coins) >> 63);

  opponent &= (guint16) lane->relevant;
  situation |= opponent / SOW_CLASS_N_NOTES;
  entry = &lane->cache[(index + opponent / SOW_CLASS_N_NOTES) & lane->cache_mask];
  if (G_UNLIKELY (entry->situation != situation))
    *entry = (SowClassNotes){ situation };

  note = &entry->numbers[opponent % SOW_CLASS_N_NOTES];
  if (G_UNLIKELY (*note == 0))
    return (int) (ask_strategy (lane, note, round, score, (int) opponent, total - place, rolls) >>
                  place) &
           1;

  return (int) (lane->answers[*note] >> place) & 1;
}

/* A mask of the lanes of vector @v whose @entries have them sit down with these scores. */
INLINE Shorts
test_conditions (const Piece *self, guint v, Shorts entries, Shorts scores, Shorts opponents)
{
  Shorts needed = self->amounts[v] - scores * self->score_weights[v];
  Shorts unmet = opponents * self->opponent_weights[v] < needed;
  Shorts if_met = (entries & SOW_CLASS_SITS_IF_MET) > 0;
  Shorts otherwise = (entries & SOW_CLASS_SITS_OTHERWISE) > 0;

  return if_met ^ (unmet & (if_met ^ otherwise));
}

/* Asks those whom @row leaves undecided, and makes the entries of those who sit down say so. */
INLINE void
ask_undecided (Piece *self,
               Shorts *row,
               const Shorts *scores,
               const Shorts *opponents,
               guint n_vectors,
               int round,
               int total,
               int rolls)
{
  for (guint first = 0; first < n_vectors; first += VECTORS_PER_BLOCK)
    {
      guint16 own[SOW_CLASS_BLOCK], other[SOW_CLASS_BLOCK];
      guint32 undecided = 0;

#pragma GCC unroll 4
      for (guint i = 0; i < VECTORS_PER_BLOCK; i++)
        {
          Shorts is_asked = row[first + i] == SOW_CLASS_IS_ASKED;

          undecided |= shorts_to_bits (is_asked) << i * N_SHORTS;
          row[first + i] &= ~is_asked;
          memcpy (&own[i * N_SHORTS], &scores[first + i], sizeof (Shorts));
          memcpy (&other[i * N_SHORTS], &opponents[first + i], sizeof (Shorts));
        }

      for (; undecided != 0; undecided &= undecided - 1)
        {
          int i = __builtin_ctz (undecided), lane = (int) (first * N_SHORTS) + i;
          int sits = ask (self, &self->worker->lanes[lane], round, own[i], other[i], total, rolls);

#pragma GCC unroll 4
          for (guint v = first; v < first + VECTORS_PER_BLOCK; v++)
            row[v] |= (self->numbers[v] == shorts_splat (lane)) & shorts_splat (-sits);
        }
    }
}

/* Plays one round with the rolls from @next, and returns the first that it has not used. The dice
 * are rolled until one loses even if all have sat down, so that they are the same whoever plays. */
INLINE const guint8 *
play_round (Piece *self,
            const guint8 *next,
            int round,
            Shorts *scores,
            guint n_vectors,
            gboolean watches)
{
  const Shorts *table = (const Shorts *) self->worker->table;
  Shorts standing[MAX_VECTORS], opponents[MAX_VECTORS], row[MAX_VECTORS];
  int total = 0, outcome;

#pragma GCC unroll 4
  for (guint v = 0; v < n_vectors; v++)
    {
      standing[v] = self->players[v];
      opponents[v] = shorts_splat (0);
    }
  if (watches)
    find_opponents (self, scores, n_vectors, opponents);

  for (int rolls = 1;; rolls++)
    {
      /* The scores that sitting down would give, which are known before anyone has decided. */
      Shorts offered[MAX_VECTORS];
      const Shorts *entries;
      gboolean listed;

      while (G_UNLIKELY (*next == 0))
        next = throw_ahead (self);
      outcome = *next++;
      if (outcome >= SOW_PIG_BUST)
        break;

      total += outcome;
      /* Past the end of the table, all who stand are asked. */
      listed = total < SOW_CLASS_TABLE_TOTALS && rolls < SOW_CLASS_TABLE_ROLLS;
      entries = G_LIKELY (listed)
                    ? table + (gsize) (total * SOW_CLASS_TABLE_ROLLS + rolls) * n_vectors
                    : self->all_asked;

#pragma GCC unroll 4
      for (guint v = 0; v < n_vectors; v++)
        row[v] = standing[v] & entries[v];
      if ((watches && self->worker->asks) || G_UNLIKELY (!listed))
        ask_undecided (self, row, scores, opponents, n_vectors, round, total, rolls);

#pragma GCC unroll 4
      for (guint v = 0; v < n_vectors; v++)
        {
          if (watches)
            row[v] = test_conditions (self, v, row[v], scores[v], opponents[v]);
          offered[v] = scores[v] + shorts_splat (total);
          scores[v] += row[v] & shorts_splat (total);
          standing[v] ^= row[v];
        }

      /* Only those who still stand need an opponent, and it changes only as others sit down. */
      if (watches)
        {
          Shorts highest = find_highest (offered, row, n_vectors);

#pragma GCC unroll 4
          for (guint v = 0; v < n_vectors; v++)
            opponents[v] = shorts_max (opponents[v], highest);
        }
    }

#pragma GCC unroll 4
  for (guint v = 0; v < n_vectors; v++)
    scores[v] &= ~(standing[v] & shorts_splat (SOW_PIG_MASK (outcome == SOW_PIG_WIPE_OUT)));

  return next;
}

INLINE void
count_game (Piece *self, const Shorts *scores, guint n_vectors)
{
  Shorts leaders[MAX_VECTORS];
  guint n_leaders = find_leaders (self, scores, n_vectors, leaders);
  guint16 totals[SOW_MAX_PLAYERS];

#pragma GCC unroll 4
  for (guint v = 0; v < n_vectors; v++)
    {
      self->firsts[(n_leaders - 1) * n_vectors + v] -= leaders[v];
      memcpy (&totals[v * N_SHORTS], &scores[v], sizeof (Shorts));
    }

  for (guint lane = 0; lane < n_vectors * N_SHORTS; lane++)
    {
      self->sums[lane] += totals[lane];
      self->squares[lane] += (guint32) (totals[lane] * totals[lane]);
    }
}

INLINE void
play_games (Piece *self, guint games, guint n_vectors, gboolean watches)
{
  const guint8 *next = self->rolls;

  for (guint game = 0; game < games; game++)
    {
      Shorts scores[MAX_VECTORS];

#pragma GCC unroll 4
      for (guint v = 0; v < n_vectors; v++)
        scores[v] = shorts_splat (0);

      for (int round = 1; round <= self->worker->rounds; round++)
        next = play_round (self, next, round, scores, n_vectors, watches);
      count_game (self, scores, n_vectors);
    }
}

void
KERNEL (sow_class_play) (SowClassWorker *worker, guint games, guint64 seed)
{
  guint n_lanes = worker->n_lanes, n_firsts = worker->n_players * n_lanes;
  Piece self = { .worker = worker,
                 .firsts = g_aligned_alloc0 (n_firsts, sizeof (gint16), VECTOR_BYTES) };

  sow_random_init (&self.dice, sow_seed_derive (seed, 0));
  sow_random_init (&self.coins, sow_seed_derive (seed, 1));
  for (guint lane = 0; lane < n_lanes; lane++)
    {
      guint v = lane / N_SHORTS, i = lane % N_SHORTS;

      self.players[v][i] = SOW_PIG_MASK (lane < worker->n_players);
      self.numbers[v][i] = (gint16) lane;
      self.all_asked[v][i] = SOW_CLASS_IS_ASKED;
      self.score_weights[v][i] = worker->conditions[lane].score_weight;
      self.opponent_weights[v][i] = worker->conditions[lane].opponent_weight;
      self.amounts[v][i] = worker->conditions[lane].amount;
    }

  /* A class of the usual size gets loops of its own, which keep its scores in registers. */
  if (n_lanes > SOW_CLASS_BLOCK)
    play_games (&self, games, n_lanes / SOW_CLASS_BLOCK * VECTORS_PER_BLOCK, worker->watches);
  else if (worker->watches)
    play_games (&self, games, VECTORS_PER_BLOCK, TRUE);
  else
    play_games (&self, games, VECTORS_PER_BLOCK, FALSE);

  for (guint lane = 0; lane < n_lanes; lane++)
    {
      worker->counts[lane] += self.sums[lane];
      worker->counts[n_lanes + lane] += self.squares[lane];
    }
  for (guint i = 0; i < n_firsts; i++)
    worker->counts[2 * n_lanes + i] += self.firsts[i / N_SHORTS][i % N_SHORTS];
  g_aligned_free (self.firsts);
}
