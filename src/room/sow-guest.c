/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "room/sow-guest-private.h"

#include "core/sow-random.h"
#include "core/sow-text.h"

/* A device that reconnects may have an old stream that is not yet known to be dead. */
#define MAX_STREAMS 2

enum
{
  PROP_NAME = 1,
  PROP_PRESENCE,
  PROP_SEATED,
  PROP_STAND_IN,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowGuest, sow_guest, G_TYPE_OBJECT)

static void
notify (SowGuest *self, guint prop_id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
}

static void
end_oldest_stream (SowGuest *self, guint at, const char *kind)
{
  g_autoptr (SowRequest) stream = g_ptr_array_steal_index (self->streams, 0);
  g_autofree char *view = g_strdup_printf ("{\"at\":%u,\"kind\":\"%s\",\"moves\":[]}", at, kind);

  sow_request_send_event (stream, view);
  sow_request_end_stream (stream);
}

static void
on_stream_ended (SowRequest *stream, gpointer data)
{
  SowGuest *self = data;

  g_ptr_array_remove (self->streams, stream);
  if (self->streams->len == 0)
    notify (self, PROP_PRESENCE);
}

/* The room dismisses a guest before it lets go of them, so no stream is left. */
static void
sow_guest_finalize (GObject *object)
{
  SowGuest *self = SOW_GUEST (object);

  g_free (self->name);
  g_free (self->key);
  g_free (self->view);
  g_ptr_array_unref (self->streams);

  G_OBJECT_CLASS (sow_guest_parent_class)->finalize (object);
}

static void
sow_guest_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowGuest *self = SOW_GUEST (object);

  switch (prop_id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_PRESENCE:
      g_value_set_uint (value, sow_guest_get_presence (self));
      break;
    case PROP_SEATED:
      g_value_set_boolean (value, self->seated);
      break;
    case PROP_STAND_IN:
      g_value_set_boolean (value, self->stand_in);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_guest_class_init (SowGuestClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_guest_finalize;
  object_class->get_property = sow_guest_get_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_PRESENCE] =
      g_param_spec_uint ("presence", NULL, NULL, 0, SOW_PRESENCE_HERE, 0, flags);
  properties[PROP_SEATED] = g_param_spec_boolean ("seated", NULL, NULL, FALSE, flags);
  properties[PROP_STAND_IN] = g_param_spec_boolean ("stand-in", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_guest_init (SowGuest *self)
{
  self->streams = g_ptr_array_new_with_free_func ((GDestroyNotify) sow_request_unref);
}

SowGuest *
sow_guest_new (const char *name)
{
  SowGuest *self = g_object_new (SOW_TYPE_GUEST, NULL);

  sow_guest_set_name (self, name);

  return self;
}

const char *
sow_guest_get_name (SowGuest *self)
{
  g_return_val_if_fail (SOW_IS_GUEST (self), NULL);

  return self->name;
}

SowPresence
sow_guest_get_presence (SowGuest *self)
{
  g_return_val_if_fail (SOW_IS_GUEST (self), SOW_PRESENCE_NO_DEVICE);

  if (self->token == NULL)
    return SOW_PRESENCE_NO_DEVICE;

  return self->streams->len > 0 ? SOW_PRESENCE_HERE : SOW_PRESENCE_AWAY;
}

gboolean
sow_guest_get_seated (SowGuest *self)
{
  g_return_val_if_fail (SOW_IS_GUEST (self), FALSE);

  return self->seated;
}

gboolean
sow_guest_get_stand_in (SowGuest *self)
{
  g_return_val_if_fail (SOW_IS_GUEST (self), FALSE);

  return self->stand_in;
}

void
sow_guest_set_name (SowGuest *self, const char *name)
{
  g_free (self->name);
  g_free (self->key);
  self->name = g_strdup (name);
  self->key = sow_text_fold (name);
  notify (self, PROP_NAME);
}

void
sow_guest_set_seat (SowGuest *self, gboolean seated, gboolean stand_in)
{
  if (seated == self->seated && stand_in == self->stand_in)
    return;

  self->seated = seated;
  self->stand_in = stand_in;
  notify (self, PROP_SEATED);
  notify (self, PROP_STAND_IN);
}

void
sow_guest_admit (SowGuest *self)
{
  self->token = g_strdup_printf ("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x",
                                 sow_random_draw_secret (), sow_random_draw_secret ());
  notify (self, PROP_PRESENCE);
}

void
sow_guest_dismiss (SowGuest *self, guint at, const char *kind)
{
  while (self->streams->len > 0)
    end_oldest_stream (self, at, kind);

  g_clear_pointer (&self->token, g_free);
  notify (self, PROP_PRESENCE);
}

void
sow_guest_add_stream (SowGuest *self, SowRequest *request, guint at, const char *view)
{
  if (self->streams->len == MAX_STREAMS)
    end_oldest_stream (self, at, "replaced");

  sow_guest_send (self, view);
  g_ptr_array_add (self->streams, sow_request_ref (request));
  sow_request_start_stream (request, on_stream_ended, self);
  sow_request_send_event (request, view);
  if (self->streams->len == 1)
    notify (self, PROP_PRESENCE);
}

void
sow_guest_send (SowGuest *self, const char *view)
{
  if (g_strcmp0 (view, self->view) == 0)
    return;

  g_free (self->view);
  self->view = g_strdup (view);
  for (guint i = 0; i < self->streams->len; i++)
    sow_request_send_event (self->streams->pdata[i], view);
}
