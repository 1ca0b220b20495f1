/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-game.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"

typedef struct
{
  SowRecord *record;
  guint current_seat;
  /* The event that is playing out, if any. */
  GVariant *event;
} SowGamePrivate;

/* Separate streams, so that a computer's whims say nothing about the dice. */
typedef enum
{
  STREAM_DEAL,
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

  if (!g_str_equal (sow_record_get_kind (record), klass->kind))
    {
      g_autofree char *found = sow_text_quote (sow_record_get_kind (record));

      return sow_fail (error, _ ("This is a record of the game %s, not of “%s”"), found,
                       klass->kind);
    }

  if (!sow_players_check (sow_record_get_players (record), error))
    return FALSE;

  if (klass->deal != NULL && sow_record_get_opening (record) == NULL)
    {
      SowRandom random = open_stream (self, STREAM_DEAL);
      g_autoptr (GVariant) opening = klass->deal (self, settings, &random, error);

      if (opening == NULL)
        return FALSE;
      sow_record_set_opening (record, opening);
    }

  return klass->set_up (self, settings, sow_record_get_opening (record), error);
}

static gboolean
catch_up (SowGame *self, SowRecord *record, GError **error)
{
  SowResult claimed = sow_record_get_result (record);
  SowResult found;

  for (guint i = 0; i < sow_record_get_n_events (record); i++)
    {
      if (!sow_game_replay (self, sow_record_get_event (record, i), error))
        {
          g_prefix_error (error, _ ("Move %u: "), i + 1);
          return FALSE;
        }
      sow_game_settle (self);
    }

  /* A record saved while its last move played out claims less than it should, and is sound. */
  found = sow_record_get_result (sow_game_get_record (self));
  if (claimed.over && (!found.over || found.winners != claimed.winners))
    return sow_fail (error, _ ("The record’s result does not follow from its moves"));

  return TRUE;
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
  thought->observation = thought->game_class->observe (self);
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

  played_signal = g_signal_new ("played", SOW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_VARIANT);
}

static void
sow_game_init (SowGame *self)
{
}

const char *
sow_game_type_get_kind (GType type)
{
  g_autoptr (GTypeClass) klass = g_type_class_ref (type);

  return SOW_GAME_CLASS (klass)->kind;
}

SowGame *
sow_game_new (GType type, SowRecord *record, GError **error)
{
  g_autoptr (SowGame) self = g_object_new (type, NULL);
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  priv->record = sow_record_copy (record, 0);
  priv->current_seat = sow_record_get_first_seat (record);

  if (!set_up (self, error) || !catch_up (self, record, error))
    return NULL;

  return g_steal_pointer (&self);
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
  return sow_record_get_result (sow_game_get_record (self)).over;
}

gboolean
sow_game_check_turn (SowGame *self, guint seat, GError **error)
{
  if (sow_game_get_over (self))
    return sow_refuse (error, _ ("The game is over"));
  if (sow_game_get_busy (self))
    return sow_refuse (error, _ ("The last move is still playing out"));
  if (seat != sow_game_get_current_seat (self))
    return sow_refuse (error, _ ("It is %s’s turn"),
                       sow_player_get_name (sow_game_get_current_player (self)));

  return TRUE;
}

gboolean
sow_game_play (SowGame *self, guint seat, GVariant *move, GError **error)
{
  g_autoptr (GVariant) owned_move = g_variant_ref_sink (move);
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) event = NULL;
  SowRandom random = open_stream (self, STREAM_JUDGE);

  sow_data_add_int (&builder, "seat", seat);
  if (!sow_game_check_turn (self, seat, error) ||
      !SOW_GAME_GET_CLASS (self)->judge (self, owned_move, &random, &builder, error))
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
  guint seat = sow_reader_int (&reader, "seat", 0, sow_game_get_n_players (self) - 1);

  if (sow_record_get_n_events (priv->record) >= SOW_MAX_EVENTS)
    return sow_refuse (error, _ ("A game can have at most %d moves"), SOW_MAX_EVENTS);

  if (!sow_reader_finish (&reader, error) || !sow_game_check_turn (self, seat, error) ||
      !SOW_GAME_GET_CLASS (self)->accept (self, event, error))
    return FALSE;

  priv->event = g_variant_ref (event);
  sow_record_append (priv->record, event);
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

  if (!sow_game_get_busy (self))
    return;

  /* Views hear of the new position only once it is whole. */
  g_object_freeze_notify (G_OBJECT (self));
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
sow_game_set_turn (SowGame *self, guint seat, guint turns)
{
  SowGamePrivate *priv = sow_game_get_instance_private (self);

  g_return_if_fail (seat < sow_game_get_n_players (self));

  sow_record_set_result (priv->record, (SowResult){ .turns = turns });
  if (seat != priv->current_seat)
    {
      priv->current_seat = seat;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT_SEAT]);
    }
}

void
sow_game_end (SowGame *self, guint winners, guint turns)
{
  SowResult result = { .over = TRUE, .winners = winners, .turns = turns };

  sow_record_set_result (sow_game_get_record (self), result);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVER]);
}
