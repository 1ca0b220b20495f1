/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/room/sow-room-button.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowRoomButton
{
  GtkButton parent_instance;

  SowRoom *room;
};

G_DEFINE_FINAL_TYPE (SowRoomButton, sow_room_button, GTK_TYPE_BUTTON)

static void
update (SowRoomButton *self)
{
  g_autofree char *count = NULL;
  g_autofree char *meaning = NULL;
  guint n_devices;

  g_object_get (self->room, "n-devices", &n_devices, NULL);
  count = g_strdup_printf ("%u", n_devices);
  meaning = g_strdup_printf (
      ngettext ("A room is open, with %u device", "A room is open, with %u devices", n_devices),
      n_devices);

  g_object_set (gtk_button_get_child (GTK_BUTTON (self)), "label", count, NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), meaning);
  sow_set_accessible_label (self, meaning);

  /* The content would name the button by the bare number. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
sow_room_button_dispose (GObject *object)
{
  g_clear_object (&SOW_ROOM_BUTTON (object)->room);

  G_OBJECT_CLASS (sow_room_button_parent_class)->dispose (object);
}

static void
sow_room_button_class_init (SowRoomButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sow_room_button_dispose;
}

static void
sow_room_button_init (SowRoomButton *self)
{
}

void
sow_room_button_set_room (SowRoomButton *self, SowRoom *room)
{
  sow_follow_object (self, &self->room, room);
  gtk_widget_set_visible (GTK_WIDGET (self), room != NULL);
  if (room == NULL)
    return;

  gtk_button_set_child (GTK_BUTTON (self), g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                                         "phone-symbolic", NULL));
  g_signal_connect_object (room, "notify::n-devices", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
