/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-info.h"

#include <glib/gi18n.h>

#include "pig/game/sow-pig-game.h"
#include "pig/game/sow-pig-review.h"
#include "pig/game/sow-pig-view.h"
#include "pig/strategy/sow-pig-catalog.h"

static char *
describe_settings (GVariant *data)
{
  SowPigSettings settings;

  if (!sow_pig_settings_from_data (&settings, data, NULL))
    return NULL;

  return sow_pig_settings_describe (&settings);
}

static char *
describe_last_event (SowGame *game)
{
  guint length;
  const SowPigLogEntry *log = sow_pig_game_get_log (SOW_PIG_GAME (game), &length);
  const SowPigLogEntry *entry = &log[length - 1];

  return sow_pig_log_entry_describe (entry,
                                     sow_pig_game_get_settings (SOW_PIG_GAME (game))->variant,
                                     sow_player_get_name (sow_game_get_player (game, entry->seat)));
}

static int
get_score (SowGame *game, guint seat, guint column)
{
  return sow_pig_game_get_state (SOW_PIG_GAME (game))->scores[seat];
}

/* Best play is known only for two players. */
static void
take_decisions (SowGame *game, guint seat, GArray *values, GCancellable *cancellable)
{
  g_autoptr (SowPigSolution) solution = NULL;
  g_autoptr (SowPigReview) review = NULL;
  const SowPigPlayerReview *player;

  if (sow_game_get_n_players (game) == 2)
    solution = sow_pig_arena_dup_solution (sow_pig_game_get_arena (SOW_PIG_GAME (game)),
                                           cancellable, NULL);
  if (solution == NULL)
    return;

  review = sow_pig_review_new (SOW_PIG_GAME (game), solution, NULL);
  player = &review->players[seat];
  if (player->n_decisions > 0)
    g_array_append_vals (values,
                         (double[]){ player->n_decisions, player->n_decisions - player->n_mistakes,
                                     player->mistakes },
                         3);
}

/* Real dice are counted apart, since they say nothing about the computer's. */
static void
take_faces (SowGame *game, guint seat, GArray *counts, gboolean real, gboolean coin)
{
  const SowPigSettings *settings = sow_pig_game_get_settings (SOW_PIG_GAME (game));
  guint n_entries;
  const SowPigLogEntry *log = sow_pig_game_get_log (SOW_PIG_GAME (game), &n_entries);

  if (settings->real_dice != real || sow_pig_variant_is_coin (settings->variant) != coin)
    return;

  for (guint i = 0; i < n_entries; i++)
    for (guint die = 0; log[i].seat == seat && die < log[i].n_faces; die++)
      {
        g_array_set_size (counts, settings->variant->n_faces);
        g_array_index (counts, double, log[i].faces[die] - 1)++;
      }
}

static void
take_dice (SowGame *game, guint seat, GArray *values, GCancellable *cancellable)
{
  take_faces (game, seat, values, FALSE, FALSE);
}

static void
take_coin (SowGame *game, guint seat, GArray *values, GCancellable *cancellable)
{
  take_faces (game, seat, values, FALSE, TRUE);
}

static void
take_real_dice (SowGame *game, guint seat, GArray *values, GCancellable *cancellable)
{
  take_faces (game, seat, values, TRUE, FALSE);
}

static void
take_real_coin (SowGame *game, guint seat, GArray *values, GCancellable *cancellable)
{
  take_faces (game, seat, values, TRUE, TRUE);
}

static const char *const coin_faces[] = { N_ ("Tails"), N_ ("Heads"), NULL };

static const SowMeasure measures[] = {
  {
      "decisions",
      SOW_MEASURE_TREND,
      N_ ("Decisions in Pig"),
      take_decisions,
      .caption =
          N_ ("How much of the chance to win was given away by rolling or holding at the wrong "
              "time, in games of two players. Lower is better."),
      .trials_title = N_ ("Choices"),
      .successes_title = N_ ("Best choices"),
      .share_title = N_ ("Share of best choices"),
      .cost_title = N_ ("Given away in a game"),
  },
  { "dice", SOW_MEASURE_FACES, N_ ("Faces Rolled"), take_dice, .fair_title = N_ ("Fair dice") },
  { "coin", SOW_MEASURE_FACES, N_ ("Coin Tosses"), take_coin, .fair_title = N_ ("Fair coin"),
    .face_titles = coin_faces },
  { "real_dice", SOW_MEASURE_FACES, N_ ("Faces Rolled with Real Dice"), take_real_dice,
    .fair_title = N_ ("Fair dice") },
  { "real_coin", SOW_MEASURE_FACES, N_ ("Tosses of a Real Coin"), take_real_coin,
    .fair_title = N_ ("Fair coin"), .face_titles = coin_faces },
  { NULL },
};

static const SowScoreColumn score_columns[] = { { "score", N_ ("Score") }, { NULL } };

const SowGameInfo sow_pig_info = {
  .kind = SOW_PIG_KIND,
  .title = N_ ("Pig"),
  .icon_name = "sow-pig-symbolic",
  .get_type = sow_pig_game_get_type,
  .min_players = SOW_PIG_MIN_PLAYERS,
  .max_players = SOW_PIG_MAX_PLAYERS,
  .get_catalog = sow_pig_get_catalog,
  .describe_settings = describe_settings,
  .describe_last_event = describe_last_event,
  .score_columns = score_columns,
  .get_score = get_score,
  .measures = measures,
  .write_view = sow_pig_view_write,
  .list_moves = sow_pig_view_list_moves,
  .stand_in = "hold-at:20",
  .has_review = TRUE,
};
