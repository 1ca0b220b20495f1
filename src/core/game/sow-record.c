/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-record.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-random.h"
#include "core/sow-reader.h"

/* The last days of the year 9999 are as far as GDateTime goes. */
#define MAX_STARTED G_GINT64_CONSTANT (253402000000)

struct _SowRecord
{
  GObject parent_instance;

  char *id;
  char *kind;
  gint64 started;
  guint64 seed;
  GListStore *players;
  guint first_seat;
  GVariant *settings;
  GVariant *opening;
  GPtrArray *events;
  SowResult result;
};

G_DEFINE_FINAL_TYPE (SowRecord, sow_record, G_TYPE_OBJECT)

static guint
count_players (SowRecord *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->players));
}

static GVariant *
read_object (SowReader *reader, const char *key)
{
  g_auto (SowReader) member = sow_reader_open_member (reader, key);

  return g_steal_pointer (&member.object);
}

static void
read_result (SowRecord *self, SowReader *reader)
{
  g_auto (SowReader) result = sow_reader_open_member (reader, "result");
  gsize n_winners = sow_reader_length (&result, "winners", 0, count_players (self));
  double seats[SOW_MAX_PLAYERS];

  self->result.over = sow_reader_boolean (&result, "over");
  self->result.turns = sow_reader_int (&result, "turns", 0, SOW_MAX_EVENTS);
  sow_reader_numbers (&result, "winners", 0, count_players (self) - 1, seats, n_winners);
  for (gsize i = 0; i < n_winners; i++)
    self->result.places[(guint) seats[i]] = 1;
}

static GVariant *
write_result (SowRecord *self)
{
  g_auto (GVariantBuilder) result = SOW_DATA_OBJECT_INIT;
  double seats[SOW_MAX_PLAYERS];
  gsize n_winners = 0;

  for (guint seat = 0; seat < count_players (self); seat++)
    if (sow_result_has_won (&self->result, seat))
      seats[n_winners++] = seat;

  sow_data_add_boolean (&result, "over", self->result.over);
  sow_data_add_numbers (&result, "winners", seats, n_winners);
  sow_data_add_int (&result, "turns", self->result.turns);

  return g_variant_builder_end (&result);
}

static void
sow_record_finalize (GObject *object)
{
  SowRecord *self = SOW_RECORD (object);

  g_free (self->id);
  g_free (self->kind);
  g_clear_object (&self->players);
  g_clear_pointer (&self->settings, g_variant_unref);
  g_clear_pointer (&self->opening, g_variant_unref);
  g_ptr_array_unref (self->events);

  G_OBJECT_CLASS (sow_record_parent_class)->finalize (object);
}

static void
sow_record_class_init (SowRecordClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_record_finalize;
}

static void
sow_record_init (SowRecord *self)
{
  self->events = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
}

SowRecord *
sow_record_new (const char *kind,
                GListModel *players,
                guint first_seat,
                GVariant *settings,
                guint64 seed)
{
  SowRecord *self = g_object_new (SOW_TYPE_RECORD, NULL);

  self->id = g_uuid_string_random ();
  self->kind = g_strdup (kind);
  self->started = g_get_real_time () / G_USEC_PER_SEC;
  self->seed = seed & SOW_MAX_SEED;
  self->players = sow_players_copy (players);
  self->first_seat = first_seat;
  self->settings = g_variant_ref_sink (settings);

  return self;
}

SowRecord *
sow_record_new_rematch (SowRecord *previous, guint64 seed)
{
  g_return_val_if_fail (SOW_IS_RECORD (previous), NULL);

  return sow_record_new (previous->kind, G_LIST_MODEL (previous->players),
                         (previous->first_seat + 1) % count_players (previous), previous->settings,
                         seed);
}

SowRecord *
sow_record_dup (SowRecord *self)
{
  SowRecord *copy = sow_record_copy (self, sow_record_get_n_events (self));

  copy->result = self->result;

  return copy;
}

SowRecord *
sow_record_copy (SowRecord *self, guint n_events)
{
  SowRecord *copy;

  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  copy = sow_record_branch (self, n_events, self->seed);
  g_free (copy->id);
  copy->id = g_strdup (self->id);
  copy->started = self->started;

  return copy;
}

SowRecord *
sow_record_branch (SowRecord *self, guint n_events, guint64 seed)
{
  SowRecord *branch;

  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);
  g_return_val_if_fail (n_events <= self->events->len, NULL);

  branch = sow_record_new (self->kind, G_LIST_MODEL (self->players), self->first_seat,
                           self->settings, seed);
  if (self->opening != NULL)
    sow_record_set_opening (branch, self->opening);
  for (guint i = 0; i < n_events; i++)
    g_ptr_array_add (branch->events, g_variant_ref (self->events->pdata[i]));

  return branch;
}

SowRecord *
sow_record_new_from_data (GVariant *data, GError **error)
{
  g_autoptr (SowRecord) self = g_object_new (SOW_TYPE_RECORD, NULL);
  g_auto (SowReader) reader = sow_reader_open (data);
  gsize n_events;

  self->players = sow_players_read (data, error);
  if (self->players == NULL)
    return NULL;

  self->id = sow_reader_string (&reader, "id");
  self->kind = sow_reader_string (&reader, "game");
  self->started = sow_reader_int (&reader, "started", 0, MAX_STARTED);
  self->seed = sow_reader_int (&reader, "seed", 0, SOW_MAX_SEED);
  self->first_seat = sow_reader_int (&reader, "first_seat", 0, count_players (self) - 1);
  self->settings = read_object (&reader, "settings");
  if (sow_reader_has (&reader, "opening"))
    self->opening = read_object (&reader, "opening");
  read_result (self, &reader);

  n_events = sow_reader_length (&reader, "events", 0, SOW_MAX_EVENTS);
  for (gsize i = 0; i < n_events; i++)
    {
      g_auto (SowReader) event = sow_reader_open_item (&reader, "events", i);

      if (event.object != NULL)
        g_ptr_array_add (self->events, g_steal_pointer (&event.object));
    }

  if (!sow_reader_finish (&reader, error))
    return NULL;

  if (!g_uuid_string_is_valid (self->id))
    {
      sow_fail (error, _ ("“id” must be a UUID"));
      return NULL;
    }

  return g_steal_pointer (&self);
}

GVariant *
sow_record_to_data (SowRecord *self)
{
  g_auto (GVariantBuilder) data = SOW_DATA_OBJECT_INIT;
  g_auto (GVariantBuilder) events = SOW_DATA_LIST_INIT;

  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  for (guint i = 0; i < self->events->len; i++)
    g_variant_builder_add (&events, "v", self->events->pdata[i]);

  sow_data_add_string (&data, "id", self->id);
  sow_data_add_string (&data, "game", self->kind);
  sow_data_add_int (&data, "started", self->started);
  sow_data_add_int (&data, "seed", self->seed);
  sow_players_write (G_LIST_MODEL (self->players), &data);
  sow_data_add_int (&data, "first_seat", self->first_seat);
  sow_data_add (&data, "settings", self->settings);
  if (self->opening != NULL)
    sow_data_add (&data, "opening", self->opening);
  sow_data_add (&data, "events", g_variant_builder_end (&events));
  sow_data_add (&data, "result", write_result (self));

  return sow_data_end (&data);
}

const char *
sow_record_get_id (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  return self->id;
}

const char *
sow_record_get_kind (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  return self->kind;
}

guint64
sow_record_get_seed (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), 0);

  return self->seed;
}

guint
sow_record_get_first_seat (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), 0);

  return self->first_seat;
}

gint64
sow_record_get_started (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), 0);

  return self->started;
}

GListModel *
sow_record_get_players (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  return G_LIST_MODEL (self->players);
}

GVariant *
sow_record_get_settings (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  return self->settings;
}

GVariant *
sow_record_get_opening (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  return self->opening;
}

guint
sow_record_get_n_events (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), 0);

  return self->events->len;
}

const SowResult *
sow_record_get_result (SowRecord *self)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);

  return &self->result;
}

GStrv
sow_record_list_names (SowRecord *self, gboolean only_winners)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint seat = 0; seat < count_players (self); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (G_LIST_MODEL (self->players), seat);

      if (!only_winners || sow_result_has_won (&self->result, seat))
        g_strv_builder_add (names, sow_player_get_name (player));
    }

  return g_strv_builder_end (names);
}

GVariant *
sow_record_get_event (SowRecord *self, guint index)
{
  g_return_val_if_fail (SOW_IS_RECORD (self), NULL);
  g_return_val_if_fail (index < self->events->len, NULL);

  return self->events->pdata[index];
}

void
sow_record_set_opening (SowRecord *self, GVariant *opening)
{
  g_return_if_fail (SOW_IS_RECORD (self));
  g_return_if_fail (self->opening == NULL);

  self->opening = g_variant_ref_sink (opening);
}

void
sow_record_append (SowRecord *self, GVariant *event)
{
  g_return_if_fail (SOW_IS_RECORD (self));

  g_ptr_array_add (self->events, g_variant_ref_sink (event));
}

void
sow_record_set_result (SowRecord *self, const SowResult *result)
{
  g_return_if_fail (SOW_IS_RECORD (self));

  self->result = *result;
}
