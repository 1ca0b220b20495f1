/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-info.h"

#include <glib/gi18n.h>

#include "pig/class/sow-class-strategy.h"
#include "pig/class/sow-class-view.h"

/* A longer list of names ends with a count. */
#define MAX_NAMES 3

static char *
describe_settings (GVariant *data)
{
  SowClassRules rules;

  return sow_class_rules_from_data (&rules, data, NULL) ? sow_class_rules_describe (&rules) : NULL;
}

static char *
describe_roll (SowClassGame *game)
{
  const SowClassState *state = sow_class_game_get_state (game);
  guint n_rolls;
  const SowClassRoll *rolls = sow_class_game_get_rolls (game, &n_rolls);
  g_autofree char *faces = sow_class_roll_to_text (&rolls[n_rolls - 1], state->rules.dice);

  /* Translators: in these three, %s is what was rolled, such as “5” or “3 + 4”. */
  if (state->failure == SOW_PIG_WIPE_OUT)
    return g_strdup_printf (_ ("Rolled %s: all who stand lose their whole score."), faces);
  if (state->failure != 0)
    return g_strdup_printf (_ ("Rolled %s: all who stand get nothing in round %d."), faces,
                            state->round);

  return g_strdup_printf (_ ("Rolled %s: the total is %d."), faces, state->total);
}

static char *
describe_players (SowClassGame *game, const SowClassMove *move)
{
  const SowClassState *state = sow_class_game_get_state (game);
  g_autofree char *names = sow_class_list_names (game, move->seats, move->n_seats);

  if (move->kind == SOW_CLASS_MOVE_STAND)
    return g_strdup_printf (_ ("%s is still standing."), names);
  if (state->rules.on_paper)
    return g_strdup (_ ("Everyone has sat down."));

  /* Translators: %s is one name or several, and %d is a number of points. */
  return g_strdup_printf (ngettext ("%s sits down with %d.", "%s sit down with %d.", move->n_seats),
                          names, state->total);
}

static char *
describe_last_event (SowGame *game)
{
  const SowClassMove *move = sow_class_game_get_last_move (SOW_CLASS_GAME (game));
  g_autofree char *players =
      move->n_seats > 0 ? describe_players (SOW_CLASS_GAME (game), move) : NULL;
  g_autofree char *roll = NULL;

  if (move->kind != SOW_CLASS_MOVE_ROLL)
    return g_steal_pointer (&players);

  roll = describe_roll (SOW_CLASS_GAME (game));
  return g_strjoin (" ", roll, players, NULL);
}

static int
get_score (SowGame *game, guint seat, guint column)
{
  const SowClassState *state = sow_class_game_get_state (SOW_CLASS_GAME (game));

  return column == 0 ? state->seats[seat].score : (int) sow_class_state_get_place (state, seat);
}

static const SowScoreColumn score_columns[] = {
  { "score", N_ ("Score") },
  { "rank", N_ ("Place") },
  { NULL },
};

static const SowMeasure measures[] = { { NULL } };

const SowGameInfo sow_class_info = {
  .kind = SOW_CLASS_GAME_KIND,
  /* Translators: the game that a whole school class plays at once. Keep it short. */
  .title = N_ ("Class"),
  .icon_name = "sow-class-symbolic",
  .get_type = sow_class_game_get_type,
  .min_players = 1,
  .max_players = SOW_MAX_PLAYERS,
  .get_catalog = sow_class_get_catalog,
  .describe_settings = describe_settings,
  .describe_last_event = describe_last_event,
  .score_columns = score_columns,
  .get_score = get_score,
  .measures = measures,
  .write_view = sow_class_view_write,
  .list_moves = sow_class_view_list_moves,
  .refuses_devices = sow_class_view_refuses_devices,
  .stand_in = "hold-at:20",
  .has_review = TRUE,
  .has_host = TRUE,
};

char *
sow_class_list_names (SowClassGame *game, const guint8 *seats, guint n_seats)
{
  guint n_listed = MIN (n_seats, MAX_NAMES) - 1;
  const char *last = sow_player_get_name (sow_game_get_player (SOW_GAME (game), seats[n_listed]));
  const char *names[MAX_NAMES] = { NULL };
  g_autofree char *list = NULL;

  if (n_seats == 1)
    return g_strdup (last);

  for (guint i = 0; i < n_listed; i++)
    names[i] = sow_player_get_name (sow_game_get_player (SOW_GAME (game), seats[i]));
  list = g_strjoinv (C_ ("list of names", ", "), (GStrv) names);
  if (n_seats <= MAX_NAMES)
    /* Translators: a list of names, and the last name. */
    return g_strdup_printf (_ ("%s and %s"), list, last);

  /* Translators: %s is a list of names. */
  return g_strdup_printf (ngettext ("%s and %u other", "%s and %u others", n_seats - n_listed),
                          list, n_seats - n_listed);
}

char *
sow_class_describe_winners (SowClassGame *game)
{
  const SowClassState *state = sow_class_game_get_state (game);
  guint8 seats[SOW_MAX_PLAYERS] = { 0 };
  guint n_seats = 0;
  g_autofree char *names = NULL;

  for (guint seat = 0; seat < state->n_players; seat++)
    if (sow_class_state_get_place (state, seat) == 1)
      seats[n_seats++] = seat;
  names = sow_class_list_names (game, seats, n_seats);

  /* Translators: %s is one name or several, and %d is a number of points. */
  return g_strdup_printf (ngettext ("%s wins with %d!", "%s win with %d!", n_seats), names,
                          state->seats[seats[0]].score);
}

char *
sow_class_roll_to_text (const SowClassRoll *roll, const SowPigVariant *dice)
{
  if (dice->n_dice == 1)
    return g_strdup_printf ("%d", roll->faces[0]);

  return g_strdup_printf ("%d + %d", roll->faces[0], roll->faces[1]);
}
