/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "room/sow-room-private.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "core/sow-error.h"
#include "core/sow-text.h"

enum
{
  PROP_URL = 1,
  PROP_LOCKED,
  PROP_N_DEVICES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowRoom, sow_room, G_TYPE_OBJECT)

/* The list owns the result. */
static SowGuest *
add_guest (SowRoom *self, const char *name)
{
  g_autoptr (SowGuest) guest = sow_guest_new (name);

  g_list_store_append (self->guests, guest);

  return guest;
}

static void
dismiss (SowRoom *self, SowGuest *guest, const char *kind)
{
  if (!g_ptr_array_remove (self->joined, guest))
    return;

  sow_guest_dismiss (guest, self->at, kind);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_DEVICES]);
}

/* The devices are shown how things stood first, since that may be the end of the game. */
static void
stop_server (SowRoom *self)
{
  if (self->server == NULL)
    return;

  sow_room_refresh (self);
  sow_server_flush (self->server);
  while (self->joined->len > 0)
    dismiss (self, self->joined->pdata[self->joined->len - 1], "closed");
  sow_room_drop_held_joins (self);
  g_clear_pointer (&self->server, sow_server_free);
  sow_room_refresh (self);
}

static void
sow_room_dispose (GObject *object)
{
  sow_room_close (SOW_ROOM (object));

  G_OBJECT_CLASS (sow_room_parent_class)->dispose (object);
}

static void
sow_room_finalize (GObject *object)
{
  SowRoom *self = SOW_ROOM (object);

  g_free (self->url);
  g_ptr_array_unref (self->joined);
  g_object_unref (self->guests);

  G_OBJECT_CLASS (sow_room_parent_class)->finalize (object);
}

static void
sow_room_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowRoom *self = SOW_ROOM (object);

  switch (prop_id)
    {
    case PROP_URL:
      g_value_set_string (value, self->url);
      break;
    case PROP_LOCKED:
      g_value_set_boolean (value, self->locked);
      break;
    case PROP_N_DEVICES:
      g_value_set_uint (value, self->joined->len);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_room_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  sow_room_set_locked (SOW_ROOM (object), g_value_get_boolean (value));
}

static void
sow_room_class_init (SowRoomClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = sow_room_dispose;
  object_class->finalize = sow_room_finalize;
  object_class->get_property = sow_room_get_property;
  object_class->set_property = sow_room_set_property;

  properties[PROP_URL] = g_param_spec_string ("url", NULL, NULL, NULL, readable);
  properties[PROP_LOCKED] = g_param_spec_boolean (
      "locked", NULL, NULL, FALSE, readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_N_DEVICES] =
      g_param_spec_uint ("n-devices", NULL, NULL, 0, SOW_MAX_PLAYERS, 0, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_room_init (SowRoom *self)
{
  self->guests = g_list_store_new (SOW_TYPE_GUEST);
  self->joined = g_ptr_array_new ();
  sow_room_choose_code (self);
}

SowGuest *
sow_room_find_guest (SowRoom *self, const char *name)
{
  g_autofree char *key = sow_text_fold (name);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->guests)); i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (G_LIST_MODEL (self->guests), i);

      if (g_str_equal (guest->key, key))
        return guest;
    }

  return NULL;
}

SowGuest *
sow_room_admit (SowRoom *self, const char *name)
{
  SowGuest *guest = sow_room_find_guest (self, name);

  if (guest == NULL)
    guest = add_guest (self, name);

  g_ptr_array_add (self->joined, guest);
  sow_guest_admit (guest);
  sow_room_queue_refresh (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_DEVICES]);

  return guest;
}

gboolean
sow_room_take_seat (SowRoom *self, SowGuest *guest, const char *name, GError **error)
{
  SowGuest *seat = sow_room_find_guest (self, name);
  guint position;

  if (seat == NULL || seat->token != NULL || guest->seated || self->locked)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("That seat is not free"));

  sow_guest_set_name (guest, seat->name);
  sow_guest_set_seat (guest, seat->seated, seat->stand_in);
  g_list_store_find (self->guests, seat, &position);
  g_list_store_remove (self->guests, position);
  sow_room_queue_refresh (self, FALSE);

  return TRUE;
}

static void
seat_guest (SowRoom *self, SowGuest *guest, gboolean seated)
{
  sow_guest_set_seat (
      guest, seated,
      seated && self->activity != NULL &&
          SOW_ACTIVITY_GET_IFACE (self->activity)->get_stand_in (self->activity, guest->name));
}

void
sow_room_match_seats (SowRoom *self)
{
  SowActivityInterface *iface =
      self->activity != NULL ? SOW_ACTIVITY_GET_IFACE (self->activity) : NULL;
  g_auto (GStrv) names =
      iface != NULL && iface->list_seats != NULL ? iface->list_seats (self->activity) : NULL;
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) matched = g_hash_table_new (NULL, NULL);
  GListModel *guests = G_LIST_MODEL (self->guests);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    g_hash_table_insert (keys, sow_text_fold (names[i]), names[i]);

  for (guint i = g_list_model_get_n_items (guests); i-- > 0;)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (guests, i);
      char *seat = g_hash_table_lookup (keys, guest->key);

      g_hash_table_add (matched, seat);
      seat_guest (self, guest, seat != NULL);
      if (seat == NULL && guest->token == NULL)
        g_list_store_remove (self->guests, i);
    }

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (!g_hash_table_contains (matched, names[i]))
      seat_guest (self, add_guest (self, names[i]), TRUE);
}

SowRoom *
sow_room_new (GInetSocketAddress *address, GError **error)
{
  g_autoptr (SowRoom) self = g_object_new (SOW_TYPE_ROOM, NULL);

  return sow_room_move (self, address, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
sow_room_move (SowRoom *self, GInetSocketAddress *address, GError **error)
{
  SowServer *server = sow_server_new (address, sow_room_route, self, error);

  if (server == NULL)
    return FALSE;

  stop_server (self);
  self->server = server;
  sow_room_set_locked (self, FALSE);
  g_free (self->url);
  self->url = g_strdup (sow_server_get_url (server));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_URL]);

  return TRUE;
}

void
sow_room_close (SowRoom *self)
{
  g_return_if_fail (SOW_IS_ROOM (self));

  stop_server (self);
  sow_room_set_activity (self, NULL);
}

const char *
sow_room_get_url (SowRoom *self)
{
  g_return_val_if_fail (SOW_IS_ROOM (self), NULL);

  return self->url;
}

const char *
sow_room_get_code (SowRoom *self)
{
  g_return_val_if_fail (SOW_IS_ROOM (self), NULL);

  return self->code;
}

char *
sow_room_dup_link (SowRoom *self)
{
  g_return_val_if_fail (SOW_IS_ROOM (self), NULL);

  return g_strconcat (self->url, "/#", self->code, NULL);
}

void
sow_room_set_activity (SowRoom *self, SowActivity *activity)
{
  g_return_if_fail (SOW_IS_ROOM (self));

  if (activity == self->activity)
    return;

  if (self->activity != NULL)
    g_signal_handlers_disconnect_by_data (self->activity, self);
  g_set_object (&self->activity, activity);
  if (activity != NULL)
    g_signal_connect_swapped (activity, "changed", G_CALLBACK (sow_room_queue_refresh), self);

  self->at++;
  sow_room_refresh (self);
}

GListModel *
sow_room_get_guests (SowRoom *self)
{
  g_return_val_if_fail (SOW_IS_ROOM (self), NULL);

  return G_LIST_MODEL (self->guests);
}

GStrv
sow_room_list_names (SowRoom *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < self->joined->len; i++)
    g_strv_builder_add (names, sow_guest_get_name (self->joined->pdata[i]));

  return g_strv_builder_end (names);
}

void
sow_room_set_locked (SowRoom *self, gboolean locked)
{
  g_return_if_fail (SOW_IS_ROOM (self));

  if (self->locked == !!locked)
    return;

  self->locked = !!locked;
  sow_room_queue_refresh (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOCKED]);
}

gboolean
sow_room_rename (SowRoom *self, SowGuest *guest, const char *name, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (name));
  SowGuest *namesake;

  if (!sow_check_name (stripped, error))
    return FALSE;

  namesake = sow_room_find_guest (self, stripped);
  if (namesake != NULL && namesake != guest)
    return guest->token != NULL && sow_room_take_seat (self, guest, stripped, NULL)
               ? TRUE
               : sow_fail (error, _ ("Another player is already called “%s”"), namesake->name);

  if (self->activity != NULL && SOW_ACTIVITY_GET_IFACE (self->activity)->rename != NULL &&
      !SOW_ACTIVITY_GET_IFACE (self->activity)
           ->rename (self->activity, guest->name, stripped, error))
    return FALSE;

  sow_guest_set_name (guest, stripped);
  sow_room_refresh (self);

  return TRUE;
}

void
sow_room_remove (SowRoom *self, SowGuest *guest)
{
  g_return_if_fail (SOW_IS_ROOM (self));

  dismiss (self, guest, "removed");
  sow_room_refresh (self);
}

void
sow_room_set_stand_in (SowRoom *self, SowGuest *guest, gboolean stand_in)
{
  g_return_if_fail (SOW_IS_ROOM (self));
  g_return_if_fail (guest->seated);

  SOW_ACTIVITY_GET_IFACE (self->activity)->set_stand_in (self->activity, guest->name, stand_in);
  sow_room_refresh (self);
}
