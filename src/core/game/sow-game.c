/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-game.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"

typedef struct
{
  SowRecord *record;
  /* The seats that the game is waiting for, and the first of them. */
  gboolean waiting[SOW_MAX_PLAYERS];
  guint current_seat;
  gboolean has_stand_in[SOW_MAX_PLAYERS];
  gboolean over;
  /* The event that is playing out, if any. */
  GVariant *event;
} SowGamePrivate;

/* Separate streams, so that a computer's whims say nothing about the dice. */
typedef enum
{
  STREAM_OPENING,
  STREAM_JUDGE,
  STREAM_THINK,
} Stream;

typedef struct
{
  const SowGameClass *game_class;
  gpointer observation;
  SowRandom random;
} Thought;

enum
{
  PROP_CURRENT_SEAT = 1,
  PROP_BUSY,
  PROP_OVER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint played_signal;
static guint stand_in_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowGame, sow_game, G_TYPE_OBJECT)

static SowRandom
open_stream (SowGame *self, Stream stream)
{
  SowRecord *record = sow_game_get_record (self);
  guint64 seed = sow_seed_derive (sow_record_get_seed (record), stream);
  SowRandom random;

  sow_random_init (&random, sow_seed_derive (seed, sow_record_get_n_events (record)));

  return random;
}

static gboolean
set_up (SowGame *self, GError **error)
{
  SowGameClass *klass = SOW_GAME_GET_CLASS (self);
  SowRecord *record = sow_game_get_record (self);
  GVariant *settings = sow_record_get_settings (record);

  if (!g_str_equal (sow_record_get_kind (record), klass->info->kind))
    {
      g_autofree char *found = sow_text_quote (sow_record_get_kind (record));

      return sow_fail (error, _ ("This is a record of the game %s, not of “%s”"), found,
                       klass->info->kind);
    }

  if (!sow_players_check (sow_record_get_players (record), klass->info->min_players,
                          klass->info->max_players, error))
    return FALSE;

  if (klass->draw_opening != NULL && sow_record_get_opening (record) == NULL)
    {
      SowRandom random = open_stream (self, STREAM_OPENING);
      g_autoptr (GVariant) opening = klass->draw_opening (self, settings, &random, error);

      if (opening == NULL)
        return FALSE;
      sow_record_set_opening (record, opening);
    }

  return klass->set_up (self, settings, sow_record_get_opening (record), error);
}

static gboolean
have_same_winners (const SowResult *a, const SowResult *b)
{
  for (guint seat = 0; seat < SOW_MAX_PLAYERS; seat++)
    if (sow_result_has_won (a, seat) != sow_result_has_won (b, seat))
      return FALSE;

  return TRUE;
}

static gboolean
catch_up (SowGame *self, SowRecord *record, GError **error)
{
  const SowResult *claimed = sow_record_get_result (record);
  const SowResult *found = sow_record_get_result (sow_game_get_record (self));

  for (guint i = 0; i < sow_record_get_n_events (record); i++)
    {
      sow_game_settle (self);
      if (!sow_game_replay (self, sow_record_get_event (record, i), error))
        {
          g_prefix_error (error, _ ("Move %u: "), i + 1);
          return FALSE;
        }
    }

  if (!claimed->unseen)
    sow_game_settle (self);

  /* The first release wrote a result only once the last move had played out, so a record that
   * claims less than it should is sound. */
  if (claimed->over && !(found->over && have_same_winners (found, claimed)))
    return sow_fail (error, _ ("The record’s result does not follow from its moves"));

  return TRUE;
}

static int
find_mover (SowGame *self, gboolean computer)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);
  guint n_players = sow_game_get_n_players (self);

  for (guint seat = priv->current_seat; seat < n_players; seat++)
    if (priv->waiting[seat] && sow_game_is_computer (self, seat) == computer)
      return (int) seat;

  return -1;
}

static guint
read_seat (SowGame *self, SowReader *event)
{
  if (sow_game_get_info (self)->has_host && !sow_reader_has (event, "seat"))
    return SOW_HOST;

  return sow_reader_int (event, "seat", 0, sow_game_get_n_players (self) - 1);
}

static void
thought_free (gpointer data)
{
  Thought *thought = data;

  thought->game_class->free_observation (thought->observation);
  g_free (thought);
}

static Thought *
thought_new (SowGame *self)
{
  Thought *thought = g_new (Thought, 1);

  thought->game_class = SOW_GAME_GET_CLASS (self);
  thought->observation = thought->game_class->observe (self, sow_game_find_computer_to_move (self));
  thought->random = open_stream (self, STREAM_THINK);

  return thought;
}

static void
think_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Thought *thought = data;
  GVariant *move = thought->game_class->think (thought->observation, &thought->random, cancellable);

  if (move != NULL)
    g_task_return_pointer (task, move, (GDestroyNotify) g_variant_unref);
  else
    g_task_return_error_if_cancelled (task);
}

static void
sow_game_finalize (GObject *object)
{
  SowGamePrivate *priv = sow_game_get_instance_private (SOW_GAME (object));

  g_clear_object (&priv->record);
  g_clear_pointer (&priv->event, g_variant_unref);

  G_OBJECT_CLASS (sow_game_parent_class)->finalize (object);
}

static void
sow_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowGame *self = SOW_GAME (object);

  switch (prop_id)
    {
    case PROP_CURRENT_SEAT:
      g_value_set_uint (value, sow_game_get_current_seat (self));
      break;
    case PROP_BUSY:
      g_value_set_boolean (value, sow_game_get_busy (self));
      break;
    case PROP_OVER:
      g_value_set_boolean (value, sow_game_get_over (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_game_class_init (SowGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_game_finalize;
  object_class->get_property = sow_game_get_property;

  properties[PROP_CURRENT_SEAT] =
      g_param_spec_uint ("current-seat", NULL, NULL, 0, SOW_MAX_PLAYERS - 1, 0, flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  stand_in_signal = g_signal_new ("stand-in-changed", SOW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  played_signal = g_signal_new ("played", SOW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_VARIANT);
}

static void
sow_game_init (SowGame *self)
{
}

SowGame *
sow_game_new (GType type, SowRecord *record, GError **error)
{
  g_autoptr (SowGame) self = g_object_new (type, NULL);
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  priv->record = sow_record_copy (record, 0);
  priv->current_seat = sow_record_get_first_seat (record);
  priv->waiting[priv->current_seat] = TRUE;

  if (!set_up (self, error) || !catch_up (self, record, error))
    return NULL;

  return g_steal_pointer (&self);
}

const SowGameInfo *
sow_game_get_info (SowGame *self)
{
  g_return_val_if_fail (SOW_IS_GAME (self), NULL);

  return SOW_GAME_GET_CLASS (self)->info;
}

SowRecord *
sow_game_get_record (SowGame *self)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_GAME (self), NULL);

  return priv->record;
}

GListModel *
sow_game_get_players (SowGame *self)
{
  return sow_record_get_players (sow_game_get_record (self));
}

SowPlayer *
sow_game_get_player (SowGame *self, guint seat)
{
  /* The list, which never changes, keeps the player alive. */
  g_autoptr (SowPlayer) player = g_list_model_get_item (sow_game_get_players (self), seat);

  return player;
}

SowPlayer *
sow_game_get_current_player (SowGame *self)
{
  return sow_game_get_player (self, sow_game_get_current_seat (self));
}

guint
sow_game_get_n_players (SowGame *self)
{
  return g_list_model_get_n_items (sow_game_get_players (self));
}

guint
sow_game_get_current_seat (SowGame *self)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_GAME (self), 0);

  return priv->current_seat;
}

gboolean
sow_game_get_busy (SowGame *self)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_GAME (self), FALSE);

  return priv->event != NULL;
}

gboolean
sow_game_get_over (SowGame *self)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_GAME (self), FALSE);

  return priv->over;
}

const char *
sow_game_get_strategy (SowGame *self, guint seat)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);
  const char *own = sow_player_get_strategy (sow_game_get_player (self, seat));

  return own == NULL && priv->has_stand_in[seat] ? sow_game_get_info (self)->stand_in : own;
}

gboolean
sow_game_is_computer (SowGame *self, guint seat)
{
  return seat != SOW_HOST && sow_game_get_strategy (self, seat) != NULL;
}

void
sow_game_set_stand_in (SowGame *self, guint seat, gboolean stand_in)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  g_return_if_fail (seat < sow_game_get_n_players (self));

  priv->has_stand_in[seat] = stand_in;
  g_signal_emit (self, stand_in_signal, 0);
}

gboolean
sow_game_is_waiting_for (SowGame *self, guint seat)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  return seat < SOW_MAX_PLAYERS && priv->waiting[seat];
}

gboolean
sow_game_has_person (SowGame *self)
{
  for (guint seat = 0; seat < sow_game_get_n_players (self); seat++)
    if (!sow_game_is_computer (self, seat))
      return TRUE;

  return FALSE;
}

int
sow_game_find_person_to_move (SowGame *self)
{
  return sow_game_get_info (self)->has_host ? SOW_HOST : find_mover (self, FALSE);
}

int
sow_game_find_computer_to_move (SowGame *self)
{
  return SOW_GAME_GET_CLASS (self)->think != NULL ? find_mover (self, TRUE) : -1;
}

guint
sow_game_get_event_seat (SowGame *self, guint index)
{
  g_auto (SowReader) event =
      sow_reader_open (sow_record_get_event (sow_game_get_record (self), index));

  return read_seat (self, &event);
}

double
sow_game_get_pause (SowGame *self)
{
  return SOW_GAME_GET_CLASS (self)->get_pause (self);
}

gboolean
sow_game_allows_taking_back (SowGame *self)
{
  SowGameClass *klass = SOW_GAME_GET_CLASS (self);

  return klass->allows_taking_back != NULL && klass->allows_taking_back (self);
}

gboolean
sow_game_check_turn (SowGame *self, guint seat, GError **error)
{
  if (sow_game_get_over (self))
    return sow_refuse (error, SOW_ERROR_GAME_OVER, _ ("The game is over"));
  if (sow_game_get_busy (self))
    return sow_refuse (error, SOW_ERROR_BUSY, _ ("The last move is still playing out"));
  if (sow_game_is_waiting_for (self, seat))
    return TRUE;
  if (sow_game_get_info (self)->has_host)
    return seat == SOW_HOST ||
           sow_refuse (error, SOW_ERROR_OUT_OF_TURN, _ ("That player has no move to make now"));

  return sow_refuse (error, SOW_ERROR_OUT_OF_TURN, _ ("It is %s’s turn"),
                     sow_player_get_name (sow_game_get_current_player (self)));
}

gboolean
sow_game_play (SowGame *self, guint seat, GVariant *move, GError **error)
{
  g_autoptr (GVariant) owned_move = g_variant_ref_sink (move);
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) event = NULL;
  SowRandom random = open_stream (self, STREAM_JUDGE);

  if (seat != SOW_HOST)
    sow_data_add_int (&builder, "seat", seat);
  if (!sow_game_check_turn (self, seat, error) ||
      !SOW_GAME_GET_CLASS (self)->judge (self, seat, owned_move, &random, &builder, error))
    return FALSE;

  /* Going the same way as a replay keeps a game and its record from ever disagreeing. */
  event = sow_data_end (&builder);
  return sow_game_replay (self, event, error);
}

gboolean
sow_game_replay (SowGame *self, GVariant *event, GError **error)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);
  g_auto (SowReader) reader = sow_reader_open (event);
  guint seat = read_seat (self, &reader);
  SowResult result = *sow_record_get_result (priv->record);

  if (sow_record_get_n_events (priv->record) >= SOW_MAX_EVENTS)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("A game can have at most %d moves"),
                       SOW_MAX_EVENTS);

  if (!sow_reader_finish (&reader, error) || !sow_game_check_turn (self, seat, error) ||
      !SOW_GAME_GET_CLASS (self)->accept (self, seat, event, &result, error))
    return FALSE;

  priv->event = g_variant_ref (event);
  result.unseen = TRUE;
  sow_record_append (priv->record, event);
  sow_record_set_result (priv->record, &result);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);

  return TRUE;
}

void
sow_game_advance (SowGame *self, double seconds)
{
  if (sow_game_get_busy (self) && !SOW_GAME_GET_CLASS (self)->advance (self, seconds))
    sow_game_settle (self);
}

void
sow_game_settle (SowGame *self)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);
  g_autoptr (GVariant) event = NULL;
  SowResult result;

  if (!sow_game_get_busy (self))
    return;

  /* Views hear of the new position only once it is whole. */
  g_object_freeze_notify (G_OBJECT (self));
  result = *sow_record_get_result (priv->record);
  result.unseen = FALSE;
  sow_record_set_result (priv->record, &result);
  priv->over = result.over;
  if (priv->over)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVER]);

  SOW_GAME_GET_CLASS (self)->settle (self);
  event = g_steal_pointer (&priv->event);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  g_object_thaw_notify (G_OBJECT (self));

  g_signal_emit (self, played_signal, 0, event);
}

GVariant *
sow_game_think (SowGame *self, GCancellable *cancellable, GError **error)
{
  Thought *thought = thought_new (self);
  GVariant *move = thought->game_class->think (thought->observation, &thought->random, cancellable);

  thought_free (thought);
  if (move == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);

  return move;
}

void
sow_game_think_async (SowGame *self,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, sow_game_think_async);
  g_task_set_task_data (task, thought_new (self), thought_free);
  g_task_run_in_thread (task, think_in_thread);
}

GVariant *
sow_game_think_finish (SowGame *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
sow_game_set_turn (SowGame *self, guint seat)
{
  gboolean waiting[SOW_MAX_PLAYERS] = { FALSE };

  g_return_if_fail (seat < sow_game_get_n_players (self));

  waiting[seat] = TRUE;
  sow_game_set_turns (self, waiting);
}

void
sow_game_set_turns (SowGame *self, const gboolean *waiting)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);
  guint previous = priv->current_seat;

  for (guint seat = sow_game_get_n_players (self); seat-- > 0;)
    {
      priv->waiting[seat] = waiting[seat];
      if (waiting[seat])
        priv->current_seat = seat;
    }

  if (priv->current_seat != previous)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT_SEAT]);
}
