/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/raw/sow-raw-games.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "lab/studies/sow-pig-study.h"
#include "pig/playout/sow-pig-playout.h"

/* A game takes far longer to play than its one row takes to write, so at that level a batch of them
 * is played on all threads, in pieces, and then written in order. */
#define PIECE_GAMES 128
#define BATCH_GAMES (PIECE_GAMES * 128)

#define GAME_COLUMNS 4

typedef struct
{
  GPtrArray *policies;
  SowPigPlayout playout;
  SowRowWriter *writer;
  /* The batch: the number of its first game, how many it has, and how they ended. */
  guint64 first_game;
  guint n_games;
  SowPigEnding *endings;
} Run;

static void
run_clear (Run *self)
{
  g_clear_pointer (&self->policies, g_ptr_array_unref);
  g_clear_pointer (&self->writer, sow_row_writer_free);
  g_free (self->endings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
seat_players (const SowRawGames *self, Run *run, SowJob *job, GError **error)
{
  guint n_players = sow_entries_get_length (self->entries);
  g_autofree const char **strategies = g_new0 (const char *, n_players + 1);

  for (guint seat = 0; seat < n_players; seat++)
    {
      if (!sow_pig_study_check_entry (self->arena, self->entries, seat, error))
        return FALSE;
      strategies[seat] = sow_entries_get_strategy (self->entries, seat);
    }

  run->policies =
      sow_pig_arena_dup_policies (self->arena, strategies, sow_job_get_cancellable (job), error);
  if (run->policies == NULL)
    return FALSE;

  run->playout = (SowPigPlayout){ *sow_pig_arena_get_settings (self->arena), n_players,
                                  (SowPigPolicy **) run->policies->pdata, self->simulation.seed };

  return TRUE;
}

/* The players' names, and after them a null for the winner of a game that nobody won. */
static GVariant *
list_names (SowEntries *entries)
{
  g_auto (GVariantBuilder) names = SOW_DATA_LIST_INIT;

  for (guint seat = 0; seat < sow_entries_get_length (entries); seat++)
    g_variant_builder_add (&names, "v",
                           g_variant_new_string (sow_entries_get_name (entries, seat)));
  g_variant_builder_add (&names, "v", g_variant_new ("mv", NULL));

  return g_variant_ref_sink (g_variant_builder_end (&names));
}

/* The faces of each way that the dice can fall, in the order of the variant's outcomes. */
static GVariant *
list_falls (const SowPigVariant *variant)
{
  g_auto (GVariantBuilder) falls = SOW_DATA_LIST_INIT;
  guint ways = sow_pig_variant_count_outcomes (variant);

  for (guint fall = 0; fall < ways; fall++)
    {
      g_auto (GVariantBuilder) faces = SOW_DATA_LIST_INIT;

      for (guint place = ways / variant->n_faces; place > 0; place /= variant->n_faces)
        g_variant_builder_add (&faces, "v",
                               g_variant_new_int64 (fall / place % variant->n_faces + 1));
      g_variant_builder_add (&falls, "v", g_variant_builder_end (&faces));
    }

  return g_variant_ref_sink (g_variant_builder_end (&falls));
}

static SowRowWriter *
create_writer (const SowRawGames *self, const SowRowTarget *target, GCancellable *cancellable)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (self->arena);
  g_autoptr (SowReportInputs) inputs = sow_pig_study_new_inputs (settings);
  g_autoptr (GVariant) names = list_names (self->entries);
  g_autoptr (GVariant) falls = list_falls (settings->variant);
  g_autoptr (GVariant) thens =
      g_variant_ref_sink (g_variant_new_parsed ("[<'roll'>, <'hold'>, <'bust'>]"));
  /* clang-format off */
  const SowRawColumn columns[][GAME_COLUMNS + SOW_PIG_MAX_PLAYERS] = {
    [SOW_RAW_GAMES] = { { "game" }, { "first", names }, { "winner", names }, { "turns" },
                        { "score_1" }, { "score_2" }, { "score_3" }, { "score_4" },
                        { "score_5" }, { "score_6" }, { "score_7" }, { "score_8" } },
    [SOW_RAW_TURNS] = { { "game" }, { "turn" }, { "name", names }, { "rolls" }, { "banked" },
                        { "score" } },
    [SOW_RAW_ROLLS] = { { "game" }, { "turn" }, { "name", names }, { "roll" }, { "faces", falls },
                        { "turn_total" }, { "then", thens } },
  };
  /* clang-format on */
  guint n_columns = GAME_COLUMNS + sow_entries_get_length (self->entries);

  if (self->level != SOW_RAW_GAMES)
    for (n_columns = 0; columns[self->level][n_columns].key != NULL;)
      n_columns++;
  sow_report_inputs_add_int (inputs, "seed", _ ("Seed"), (gint64) self->simulation.seed);

  return sow_row_writer_new (target, columns[self->level], n_columns, inputs, cancellable);
}

static void
write_roll (const SowPigRoll *roll, gpointer writer)
{
  sow_row_writer_add (writer, (guint64[]){ roll->game + 1, roll->turn, roll->seat, roll->roll,
                                           roll->fall, roll->turn_total, roll->then });
}

static void
write_turn (const SowPigRoll *roll, gpointer writer)
{
  if (roll->then != SOW_PIG_THEN_ROLL)
    sow_row_writer_add (writer, (guint64[]){ roll->game + 1, roll->turn, roll->seat, roll->roll,
                                             roll->turn_total, roll->score });
}

static void
play_piece (guint64 piece, guint worker, gpointer data)
{
  Run *run = data;

  for (guint64 i = piece * PIECE_GAMES; i < MIN ((piece + 1) * PIECE_GAMES, run->n_games); i++)
    run->endings[i] = sow_pig_playout_play (&run->playout, run->first_game + i, NULL, NULL);
}

static gboolean
write_batch (Run *run, SowJob *job, GError **error)
{
  if (!sow_job_run (job, (run->n_games + PIECE_GAMES - 1) / PIECE_GAMES, play_piece, run, error))
    return FALSE;

  for (guint i = 0; i < run->n_games; i++)
    {
      const SowPigEnding *ending = &run->endings[i];
      guint64 cells[GAME_COLUMNS + SOW_PIG_MAX_PLAYERS] = { run->first_game + i + 1, ending->first,
                                                            ending->winner, ending->turns };

      for (guint seat = 0; seat < run->playout.n_players; seat++)
        cells[GAME_COLUMNS + seat] = ending->scores[seat];
      sow_row_writer_add (run->writer, cells);
    }

  return TRUE;
}

gboolean
sow_raw_games_write (const SowRawGames *self,
                     const SowRowTarget *target,
                     SowJob *job,
                     GError **error)
{
  guint64 games = self->simulation.games;
  g_auto (Run) run = { 0 };

  if (!sow_simulation_check (self->simulation, 1, error) || !seat_players (self, &run, job, error))
    return FALSE;

  run.writer = create_writer (self, target, sow_job_get_cancellable (job));
  run.endings = g_new (SowPigEnding, BATCH_GAMES);
  sow_job_expect (job, games);

  for (; run.first_game < games; run.first_game += run.n_games)
    {
      run.n_games = self->level == SOW_RAW_GAMES ? MIN (BATCH_GAMES, games - run.first_game) : 1;
      if (self->level != SOW_RAW_GAMES)
        sow_pig_playout_play (&run.playout, run.first_game,
                              self->level == SOW_RAW_TURNS ? write_turn : write_roll, run.writer);
      else if (!write_batch (&run, job, error))
        return FALSE;

      if (!sow_row_writer_check (run.writer, error))
        return FALSE;
      sow_job_advance (job, run.n_games);
    }

  return sow_row_writer_finish (run.writer, error);
}

gboolean
sow_raw_games_save (const SowRawGames *self, GFile *file, SowJob *job, GError **error)
{
  GCancellable *cancellable = sow_job_get_cancellable (job);
  gboolean existed = g_file_query_exists (file, NULL);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));
  g_autoptr (GCancellable) given_up = g_cancellable_new ();

  if (stream == NULL)
    return FALSE;

  if (sow_raw_games_write (self, &(SowRowTarget){ stream, SOW_ROWS_AS_CSV }, job, error))
    return g_output_stream_close (stream, NULL, error);

  /* A close that is cancelled keeps the old contents. */
  g_cancellable_cancel (given_up);
  g_output_stream_close (stream, given_up, NULL);
  if (!existed)
    g_file_delete (file, NULL, NULL);

  return FALSE;
}
