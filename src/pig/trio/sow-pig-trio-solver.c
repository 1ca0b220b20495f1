/* SPDX-License-Identifier: MIT */

/* Scores only rise, so the triples of scores are solved by falling sum, a plane of them at a time.
 * Busts lead round a cycle from (i, j, k) to (j, k, i) and (k, i, j), and the cycles of a plane do
 * not depend on each other. First the best turn is found in every cell, for a guess at what a bust
 * is worth. Then each cycle is solved exactly for those turns, and one player after another
 * improves theirs, until none can.
 *
 * A wipe-out breaks the order. What it is worth is guessed too, for a whole pass at a time. */

#include "config.h"

#include <math.h>

#include "pig/solver/sow-pig-fixed-point.h"
#include "pig/trio/sow-pig-equilibrium-private.h"

/* Nearly every cycle settles after an improvement or two. A few never do, and are given as
 * many improvements again, from which the one that leaves the least to gain is kept. */
#define MAX_IMPROVEMENTS 12
#define ROUNDING 1e-14

/* By this pass nearly all the chances after a wipe-out are right to seven places. The rest keep
 * jumping a little, as a close choice somewhere tips one way and back. */
#define MAX_PASSES 12
#define WIPE_OUT_TOLERANCE 1e-10

/* A smaller plane is done sooner than threads could be started for it. */
#define MIN_ROWS_FOR_THREADS 70

/* A guess needs the two planes before its own. */
#define N_PLANES 3

/* The chances of the mover and of the next player. The third has the rest. */
typedef struct
{
  double own;
  double next;
} Shares;

/* The start of a turn. */
typedef struct
{
  /* The turn, as in SowPigTurnValue. */
  Shares banked;
  double ending;
  Shares bust;
  /* What a failure was taken to be worth when the turn was found, and how far that may be out
   * before a choice could change. */
  double assumed;
  double margin;
} Cell;

/* The scores in the order of play, from the mover's. */
typedef struct
{
  int score;
  int next;
  int third;
} Scores;

/* Three cells whose busts lead to each other, in the order of play. */
typedef struct
{
  Scores at[3];
  Cell *cells[3];
} Cycle;

typedef struct
{
  SowPigEquilibrium *result;
  int goal;
  SowJob *job;
  /* One for each thread. Only the first sweep of a plane, which is most of the work, is shared out.
   */
  SowPigTrioSweep *sweeps;
  /* These are indexed [next][third]. The first plane is the current one. */
  Cell *planes[N_PLANES];
  const Shares *wiped_out;
  int sum;
  guint n_passes;
} Solver;

static inline Cell *
get_cell (const Solver *self, guint plane, int next, int third)
{
  return &self->planes[plane][next * self->goal + third];
}

/* The lowest and the highest score that can make up @sum with @n_others. */
static inline int
get_lowest (const Solver *self, int sum, int n_others)
{
  return MAX (sum - n_others * (self->goal - 1), 0);
}

static inline int
get_highest (const Solver *self, int sum)
{
  return MIN (sum, self->goal - 1);
}

static inline double
get_failure (const Solver *self, Scores at, double bust)
{
  double share = at.score > 0 ? self->result->dice.wipe_out_share : 0;

  return share > 0
             ? (1 - share) * bust + share * self->wiped_out[at.next * self->goal + at.third].own
             : bust;
}

/* The trend of the cells with a point more. A good guess saves sweeps. */
static inline double
guess_bust (const Solver *self, Scores at)
{
  double guess = at.score + 1 < self->goal ? get_cell (self, 1, at.next, at.third)->bust.own : 0;

  if (at.score + 1 < self->goal && at.next + 1 < self->goal)
    guess += get_cell (self, 1, at.next + 1, at.third)->bust.own -
             get_cell (self, 2, at.next + 1, at.third)->bust.own;

  return guess;
}

/* Takes the turn that has been found for @at into @cell. */
static inline void
read_turn (const Solver *self, const SowPigTrioSweep *sweep, Scores at, Cell *cell)
{
  guint lane = (guint) at.third % SOW_PIG_CHUNK;
  const SowPigTrioRow *row = &sweep->rows[at.score];

  cell->banked = (Shares){ row->own[lane], row->next[lane] };
  cell->ending = row->ending[lane];
  cell->assumed = sweep->failure[lane];
  cell->margin = sweep->margin[lane];

  if (self->result->dice.wipe_out_share > 0 && at.score > 0)
    {
      double chance = (1 - cell->ending) * self->result->dice.wipe_out_share;
      Shares wiped_out = self->wiped_out[at.next * self->goal + at.third];

      cell->banked.own += chance * wiped_out.own;
      cell->banked.next += chance * wiped_out.next;
      cell->ending += chance;
    }
}

/* Finds the best turns against @next and the third scores from @first to @last of one chunk, whose
 * busts have been guessed. */
static void
sweep_cells (const Solver *self, SowPigTrioSweep *sweep, int next, int first, int last)
{
  const SowPigEquilibrium *result = self->result;

  for (int third = first; third <= last; third++)
    {
      Scores at = { self->sum - next - third, next, third };
      guint lane = (guint) third % SOW_PIG_CHUNK;

      sweep->score[lane] = at.score;
      sweep->failure[lane] = get_failure (self, at, get_cell (self, 0, next, third)->bust.own);
    }

  result->sweep (&result->dice, self->goal, sow_pig_equilibrium_get_prospects (result, next, first),
                 first % SOW_PIG_CHUNK, last % SOW_PIG_CHUNK, sweep);

  for (int third = first; third <= last; third++)
    read_turn (self, sweep, (Scores){ self->sum - next - third, next, third },
               get_cell (self, 0, next, third));
}

/* Moves a row of the plane before the current one into the result. */
static void
store_row (const Solver *self, int next)
{
  int rest = self->sum + 1 - next;

  for (int third = get_lowest (self, rest, 1); third <= get_highest (self, rest); third++)
    {
      SowPigTrioProspects *prospects =
          sow_pig_equilibrium_get_prospects (self->result, next, third) + rest - third;
      Shares bust = get_cell (self, 1, next, third)->bust;

      prospects->own[(guint) third % SOW_PIG_CHUNK] = bust.own;
      prospects->next[(guint) third % SOW_PIG_CHUNK] = bust.next;
    }
}

/* A row's sweeps read only its own prospects, so it is also the one to store them. */
static void
sweep_row (guint64 piece, guint worker, gpointer user_data)
{
  const Solver *self = user_data;
  int next = piece;
  int rest = self->sum - next;
  int highest = get_highest (self, rest);

  store_row (self, next);

  for (int third = get_lowest (self, rest, 1); third <= highest; third++)
    get_cell (self, 0, next, third)->bust.own =
        guess_bust (self, (Scores){ rest - third, next, third });

  for (int first = get_lowest (self, rest, 1); first <= highest;
       first = (first | (SOW_PIG_CHUNK - 1)) + 1)
    sweep_cells (self, &self->sweeps[worker], next, first,
                 MIN (first | (SOW_PIG_CHUNK - 1), highest));
}

/* Works out the bust of the turn @a, after which come @b and @c. @escape is the chance that they do
 * not all bust. */
static inline void
resolve_bust (Cell *a, const Cell *b, const Cell *c, double escape)
{
  double b_third = b->ending - b->banked.own - b->banked.next;
  double c_third = c->ending - c->banked.own - c->banked.next;

  a->bust.own =
      (b_third + (1 - b->ending) * (c->banked.next + (1 - c->ending) * a->banked.own)) / escape;
  a->bust.next =
      (b->banked.own + (1 - b->ending) * (c_third + (1 - c->ending) * a->banked.next)) / escape;
}

static inline void
resolve_cycle (const Cycle *cycle)
{
  Cell *a = cycle->cells[0], *b = cycle->cells[1], *c = cycle->cells[2];
  double escape = a->ending + (1 - a->ending) * (b->ending + (1 - b->ending) * c->ending);

  resolve_bust (a, b, c, escape);
  resolve_bust (b, c, a, escape);
  resolve_bust (c, a, b, escape);
}

/* Whether the @player's bust has moved so far from the guess that a choice could change. */
static inline gboolean
is_stale (const Solver *self, const Cycle *cycle, guint player)
{
  const Cell *cell = cycle->cells[player];

  return fabs (get_failure (self, cycle->at[player], cell->bust.own) - cell->assumed) >
         cell->margin + ROUNDING;
}

static void
improve (const Solver *self, SowPigTrioSweep *sweep, const Cycle *cycle, guint player)
{
  Scores at = cycle->at[player];

  sweep_cells (self, sweep, at.next, at.third, at.third);
}

/* The most that one of the three could gain by improving their turn. */
static double
find_gain (const Solver *self, SowPigTrioSweep *sweep, const Cycle *cycle)
{
  double gain = 0;

  for (guint player = 0; player < 3; player++)
    {
      Cell *cell = cycle->cells[player];
      Cell kept = *cell;

      improve (self, sweep, cycle, player);
      gain = MAX (gain, cell->banked.own - kept.banked.own -
                            (cell->ending - kept.ending) * kept.bust.own);
      *cell = kept;
    }

  return gain;
}

/* Makes the best of a cycle that does not settle, and notes it in the result. */
static void
compromise (const Solver *self, SowPigTrioSweep *sweep, const Cycle *cycle)
{
  double least_gain = INFINITY;
  Cell best[3] = { 0 };

  for (guint i = 0; i < MAX_IMPROVEMENTS; i++)
    {
      double gain = find_gain (self, sweep, cycle);

      for (guint player = 0; gain < least_gain && player < 3; player++)
        best[player] = *cycle->cells[player];
      least_gain = MIN (least_gain, gain);

      improve (self, sweep, cycle, i % 3);
      resolve_cycle (cycle);
    }

  self->result->largest_gain = MAX (self->result->largest_gain, least_gain);
  for (guint player = 0; player < 3; player++)
    {
      Scores at = cycle->at[player];

      *cycle->cells[player] = best[player];
      g_hash_table_insert (self->result->unsettled, SOW_PIG_TRIO_KEY (at.score, at.next, at.third),
                           g_memdup2 (&best[player].assumed, sizeof (double)));
    }
}

static inline void
settle_cycle (const Solver *self, SowPigTrioSweep *sweep, int i, int j, int k)
{
  Cycle cycle = {
    { { i, j, k }, { j, k, i }, { k, i, j } },
    { get_cell (self, 0, j, k), get_cell (self, 0, k, i), get_cell (self, 0, i, j) },
  };
  guint n_improvements = 0;

  resolve_cycle (&cycle);
  for (guint player = 0, n_content = 0; n_content < 3; player = player < 2 ? player + 1 : 0)
    {
      n_content++;
      if (!is_stale (self, &cycle, player))
        continue;

      if (n_improvements++ == MAX_IMPROVEMENTS)
        {
          compromise (self, sweep, &cycle);
          return;
        }

      improve (self, sweep, &cycle, player);
      resolve_cycle (&cycle);
      n_content = 0;
    }
}

/* Each cycle belongs to the cell in it whose mover has the highest score. */
static void
settle_plane (const Solver *self)
{
  for (int next = 0; next < self->goal; next++)
    {
      int rest = self->sum - next;

      for (int third = get_lowest (self, rest, 1); third <= get_highest (self, rest); third++)
        {
          int score = rest - third;

          if (score >= next && (score > third || (score == third && score == next)))
            settle_cycle (self, self->sweeps, score, next, third);
        }
    }
}

static void
sweep_plane (Solver *self)
{
  if (get_highest (self, self->sum) - get_lowest (self, self->sum, 2) >= MIN_ROWS_FOR_THREADS)
    sow_job_run (self->job, self->goal, sweep_row, self, NULL);
  else
    for (int next = 0; next < self->goal; next++)
      sweep_row (next, 0, self);
}

/* Copies out the shares after a wipe-out. Where the pass guessed them wrongly, the turns that it
 * chose can be wrong by that much of a failure's worth. */
static void
collect_wipe_outs (const Solver *self, Shares *found)
{
  double error = 0;

  for (int cell = 0; cell < self->goal * self->goal; cell++)
    {
      int next = cell / self->goal, third = cell % self->goal;
      const SowPigTrioProspects *prospects =
          sow_pig_equilibrium_get_prospects (self->result, next, third);
      Shares shares = { prospects->own[third % SOW_PIG_CHUNK],
                        prospects->next[third % SOW_PIG_CHUNK] };

      error = MAX (error, fabs (shares.own - self->wiped_out[cell].own));
      found[cell] = shares;
    }

  self->result->largest_gain += error * self->result->dice.wipe_out_share;
}

/* @guess and @result are the shares after a wipe-out. */
static gboolean
make_pass (const double *guess, double *result, gpointer user_data)
{
  Solver *self = user_data;

  self->wiped_out = (const Shares *) guess;
  self->result->largest_gain = 0;
  g_hash_table_remove_all (self->result->unsettled);

  for (self->sum = 3 * (self->goal - 1); self->sum >= 0; self->sum--)
    {
      Cell *oldest = self->planes[2];

      sweep_plane (self);
      settle_plane (self);
      if (g_cancellable_is_cancelled (sow_job_get_cancellable (self->job)))
        return FALSE;

      self->planes[2] = self->planes[1];
      self->planes[1] = self->planes[0];
      self->planes[0] = oldest;
    }
  store_row (self, 0);
  collect_wipe_outs (self, (Shares *) result);

  return ++self->n_passes < MAX_PASSES;
}

static void
solve (SowPigEquilibrium *result, SowJob *job)
{
  guint n_cells = result->goal * result->goal;
  g_autoptr (SowPigTrioSweep) sweeps =
      sow_pig_trio_sweep_new (result->goal, sow_job_get_n_threads (job));
  g_autofree Cell *cells = g_new0 (Cell, N_PLANES * n_cells);
  g_autofree double *wiped_out = g_new0 (double, 2 * n_cells);
  Solver solver = {
    result, result->goal, job, sweeps, { cells, cells + n_cells, cells + 2 * n_cells }
  };

  if (result->dice.wipe_out_share > 0)
    sow_pig_find_fixed_point (make_pass, &solver, wiped_out, 2 * n_cells, WIPE_OUT_TOLERANCE);
  else
    make_pass (wiped_out, wiped_out, &solver);
}

SowPigEquilibrium *
sow_pig_equilibrium_solve (const SowPigSettings *settings, SowJob *job, GError **error)
{
  g_autoptr (SowPigEquilibrium) result = NULL;

  if (!sow_pig_equilibrium_check (settings, error))
    return NULL;

  result = sow_pig_equilibrium_new (settings);
  solve (result, job);
  if (g_cancellable_set_error_if_cancelled (sow_job_get_cancellable (job), error))
    return NULL;

  return g_steal_pointer (&result);
}
