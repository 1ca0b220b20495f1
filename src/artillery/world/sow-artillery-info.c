/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/world/sow-artillery-info.h"

#include <glib/gi18n.h>

#include "artillery/gunners/sow-gunner.h"
#include "artillery/world/sow-world-device.h"

static const SowScoreColumn score_columns[] = {
  { "team", N_ ("Team"), .optional = TRUE },
  { "rounds_won", N_ ("Rounds Won") },
  { "damage", N_ ("Damage") },
  { "shots", N_ ("Shots") },
  { "hits", N_ ("Hits") },
  { NULL },
};

static const SowScore *
get_totals (SowGame *game, guint seat)
{
  return &sow_world_get_position (SOW_WORLD (game))->tanks[seat].score;
}

static char *
describe_settings (GVariant *data)
{
  SowWorldSettings settings;

  if (!sow_world_settings_from_data (&settings, data, NULL))
    return NULL;

  if (settings.mission[0] != '\0')
    return g_strdup (_ ("Mission"));
  if (sow_world_settings_is_draft (&settings))
    return g_strdup (_ ("Draft"));

  return g_strdup (sow_world_choice_get_title (SOW_WORLD_CHOICE_MODE, settings.mode));
}

static char *
describe_last_event (SowGame *game)
{
  return sow_world_describe_last_event (SOW_WORLD (game));
}

static int
get_score (SowGame *game, guint seat, guint column)
{
  const SowScore *totals = get_totals (game, seat);
  const int scores[] = { (int) sow_player_get_team (sow_game_get_player (game, seat)),
                         totals->rounds_won, totals->damage, totals->shots, totals->hits };

  return scores[column];
}

static void
take_accuracy (SowGame *game, guint seat, GArray *values, GCancellable *cancellable)
{
  const SowScore *totals = get_totals (game, seat);

  if (totals->shots > 0)
    g_array_append_vals (values, (double[]){ totals->shots, totals->hits }, 2);
}

static const SowMeasure measures[] = {
  {
      "accuracy",
      SOW_MEASURE_TREND,
      N_ ("Accuracy in Artillery"),
      take_accuracy,
      .caption = N_ ("How often a shot hurt an opponent."),
      .trials_title = N_ ("Shots"),
      .successes_title = N_ ("Hits"),
      .share_title = N_ ("Accuracy"),
  },
  { NULL },
};

const SowGameInfo sow_artillery_info = {
  .kind = SOW_WORLD_KIND,
  .title = N_ ("Artillery"),
  .icon_name = "sow-artillery-symbolic",
  .get_type = sow_world_get_type,
  .min_players = SOW_MIN_TANKS,
  .max_players = SOW_MAX_TANKS,
  .get_catalog = sow_gunner_get_catalog,
  .describe_settings = describe_settings,
  .describe_last_event = describe_last_event,
  .score_columns = score_columns,
  .get_score = get_score,
  .measures = measures,
  .write_view = sow_world_write_view,
  .list_moves = sow_world_list_moves,
  .preparing_move = SOW_WORLD_AIM_MOVE,
  .prepare = sow_world_prepare,
  .stand_in = SOW_GUNNER_STAND_IN,
};
