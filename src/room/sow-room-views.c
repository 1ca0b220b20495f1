/* SPDX-License-Identifier: MIT */

/* The part of a room that keeps each device's view up to date. */

#include "config.h"

#include "core/json/sow-json.h"
#include "core/sow-data.h"
#include "room/sow-room-private.h"

/* Between two refreshes of one position, the main loop rests this many times as long as the first
 * took. So a small room is refreshed at once, and a full one cannot make the window stutter. */
#define REST_FACTOR 8

static GVariant *
list_texts (GStrvBuilder *builder)
{
  g_auto (GStrv) texts = g_strv_builder_end (builder);
  g_auto (GVariantBuilder) list = SOW_DATA_LIST_INIT;

  for (guint i = 0; texts[i] != NULL; i++)
    g_variant_builder_add (&list, "v", g_variant_new_string (texts[i]));

  return g_variant_builder_end (&list);
}

static void
write_lobby (SowRoom *self, GVariantBuilder *view, GStrvBuilder *moves)
{
  g_autoptr (GStrvBuilder) seats = g_strv_builder_new ();
  GListModel *guests = G_LIST_MODEL (self->guests);
  guint n_guests = g_list_model_get_n_items (guests);

  if (!self->locked && n_guests > self->joined->len)
    {
      g_strv_builder_add (moves, SOW_TAKE_SEAT_MOVE);
      for (guint i = 0; i < n_guests; i++)
        {
          g_autoptr (SowGuest) guest = g_list_model_get_item (guests, i);

          if (guest->token == NULL)
            g_strv_builder_add (seats, guest->name);
        }
    }

  sow_data_add_string (view, "kind", "lobby");
  sow_data_add (view, "free_seats", list_texts (seats));
}

static void
on_refresh_due (gpointer data)
{
  SowRoom *self = data;

  self->refresh_id = 0;
  sow_room_refresh (self);
}

char *
sow_room_write_view (SowRoom *self, SowGuest *guest)
{
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GStrvBuilder) moves = g_strv_builder_new ();
  g_autoptr (GVariant) view = NULL;

  sow_data_add_int (&builder, "at", self->at);
  sow_data_add_string (&builder, "name", guest->name);
  if (self->activity == NULL || !SOW_ACTIVITY_GET_IFACE (self->activity)
                                     ->write_view (self->activity, guest->name, &builder, moves))
    write_lobby (self, &builder, moves);
  sow_data_add (&builder, "moves", list_texts (moves));
  view = sow_data_end (&builder);

  return sow_json_write (view, SOW_JSON_COMPACT);
}

void
sow_room_refresh (SowRoom *self)
{
  gint64 start = g_get_monotonic_time ();

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  sow_room_match_seats (self);

  for (guint i = 0; i < self->joined->len; i++)
    if (sow_guest_get_presence (self->joined->pdata[i]) == SOW_PRESENCE_HERE)
      {
        g_autofree char *view = sow_room_write_view (self, self->joined->pdata[i]);

        sow_guest_send (self->joined->pdata[i], view);
      }

  self->next_refresh = start + (1 + REST_FACTOR) * (g_get_monotonic_time () - start);
}

void
sow_room_queue_refresh (SowRoom *self, gboolean new_position)
{
  gint64 rest = self->next_refresh - g_get_monotonic_time ();

  if (new_position)
    {
      self->at++;
      rest = 0;
      g_clear_handle_id (&self->refresh_id, g_source_remove);
    }

  if (self->refresh_id == 0 && self->server != NULL)
    self->refresh_id = g_timeout_add_once (MAX (rest, 0) / 1000, on_refresh_due, self);
}
