/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/room/sow-guest-tile.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "ui/common/fitted/sow-fitted-label.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/players/sow-name-dialog.h"

/* From this height in pixels, the state is spelt out on a line of its own. */
#define TWO_LINE_HEIGHT 54

typedef struct
{
  const char *css_class;
  const char *icon_name;
  const char *title;
} Look;

static const Look looks[] = {
  [SOW_PRESENCE_NO_DEVICE] = { "no-device", "input-keyboard-symbolic", NC_ ("guest", "No device") },
  [SOW_PRESENCE_AWAY] = { "away", "weather-clear-night-symbolic", NC_ ("guest", "Away") },
  [SOW_PRESENCE_HERE] = { "here", "phone-symbolic", NC_ ("guest", "Here") },
  { "stand-in", "sow-computer-symbolic", NC_ ("guest", "A computer plays") },
};

struct _SowGuestTile
{
  GtkButton parent_instance;

  SowRoom *room;
  SowGuest *guest;
  /* Made when it is first wanted. */
  GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE (SowGuestTile, sow_guest_tile, GTK_TYPE_BUTTON)

static const Look *
get_look (SowGuestTile *self)
{
  return &looks[sow_guest_get_stand_in (self->guest) ? G_N_ELEMENTS (looks) - 1
                                                     : sow_guest_get_presence (self->guest)];
}

static const char *
get_state (SowGuestTile *self)
{
  return g_dpgettext2 (NULL, "guest", get_look (self)->title);
}

static void
update (SowGuestTile *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const char *name = sow_guest_get_name (self->guest);
  gboolean stand_in = sow_guest_get_stand_in (self->guest);
  g_autofree char *tooltip = g_strjoin ("\n", name, get_state (self), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    sow_widget_toggle_class (self, looks[i].css_class, &looks[i] == get_look (self));
  gtk_widget_set_tooltip_text (widget, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, get_state (self), -1);

  gtk_widget_action_set_enabled (widget, "guest.hand-over",
                                 sow_guest_get_seated (self->guest) && !stand_in);
  gtk_widget_action_set_enabled (widget, "guest.give-back", stand_in);
  gtk_widget_action_set_enabled (widget, "guest.remove",
                                 sow_guest_get_presence (self->guest) != SOW_PRESENCE_NO_DEVICE);
  gtk_widget_queue_draw (widget);
}

static void
on_name_chosen (SowGuestTile *self, const char *response, SowNameDialog *dialog)
{
  g_autoptr (GError) error = NULL;

  if (!sow_room_rename (self->room, self->guest, sow_name_dialog_get_name (dialog), &error))
    sow_show_error (GTK_WIDGET (self), _ ("Could Not Rename the Player"), error->message);
}

static void
activate_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowGuestTile *self = SOW_GUEST_TILE (widget);
  GListModel *guests = sow_room_get_guests (self->room);
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  SowNameDialog *dialog;

  for (guint i = 0; i < g_list_model_get_n_items (guests); i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (guests, i);
      g_autoptr (SowPlayer) player = sow_player_new (sow_guest_get_name (guest), 0, NULL);

      /* A guest without a seat may be given the name of a free one, and so takes it. */
      if (sow_guest_get_seated (self->guest) ||
          sow_guest_get_presence (guest) != SOW_PRESENCE_NO_DEVICE)
        g_list_store_append (players, player);
    }

  dialog = sow_name_dialog_new (G_LIST_MODEL (players), sow_guest_get_name (self->guest));
  adw_message_dialog_set_body (ADW_MESSAGE_DIALOG (dialog),
                               _ ("Their device and their seat take the new name."));
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_name_chosen), self,
                           G_CONNECT_SWAPPED);
  sow_present_dialog (widget, GTK_WINDOW (dialog));
}

static void
activate_stand_in (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowGuestTile *self = SOW_GUEST_TILE (widget);

  sow_room_set_stand_in (self->room, self->guest, g_str_equal (action, "guest.hand-over"));
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sow_room_remove (SOW_GUEST_TILE (widget)->room, SOW_GUEST_TILE (widget)->guest);
}

static void
add_item (GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (menu, item);
}

static void
sow_guest_tile_clicked (GtkButton *button)
{
  SowGuestTile *self = SOW_GUEST_TILE (button);

  if (self->menu == NULL)
    {
      g_autoptr (GMenu) model = g_menu_new ();

      add_item (model, _ ("_Rename…"), "guest.rename");
      add_item (model, _ ("Let a _Computer Play"), "guest.hand-over");
      add_item (model, _ ("_Give the Seat Back"), "guest.give-back");
      add_item (model, _ ("Re_move From the Room"), "guest.remove");
      self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (model));
      gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
    }

  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
draw_icon (SowGuestTile *self, GtkSnapshot *snapshot, int x, int y, int size)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), get_look (self)->icon_name,
      NULL, size, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, size, size,
                                            (GdkRGBA[]){ color, color, color, color }, 4);
  gtk_snapshot_restore (snapshot);
}

static void
sow_guest_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SowGuestTile *self = SOW_GUEST_TILE (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  float unit = MIN (height, 0.36f * width), top = (height - unit) / 2;
  int icon_size = unit >= 64 ? 32 : unit >= 44 ? 24 : 16;
  int left = icon_size + 2 * (icon_size / 3);
  graphene_rect_t box = GRAPHENE_RECT_INIT (left, top + 0.1f * unit, width - left - 4, 0.8f * unit);

  draw_icon (self, snapshot, icon_size / 3, (height - icon_size) / 2, icon_size);
  if (unit >= TWO_LINE_HEIGHT)
    {
      box.size.height = 0.52f * unit;
      sow_snapshot_fitted_text (
          snapshot, widget, get_state (self),
          &GRAPHENE_RECT_INIT (left, top + 0.6f * unit, box.size.width, 0.27f * unit), 0);
    }
  sow_snapshot_fitted_text (snapshot, widget, sow_guest_get_name (self->guest), &box, 0);
}

static void
sow_guest_tile_dispose (GObject *object)
{
  SowGuestTile *self = SOW_GUEST_TILE (object);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->guest);
  g_clear_object (&self->room);

  G_OBJECT_CLASS (sow_guest_tile_parent_class)->dispose (object);
}

static void
sow_guest_tile_class_init (SowGuestTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_guest_tile_dispose;
  widget_class->snapshot = sow_guest_tile_snapshot;
  GTK_BUTTON_CLASS (klass)->clicked = sow_guest_tile_clicked;

  gtk_widget_class_install_action (widget_class, "guest.rename", NULL, activate_rename);
  gtk_widget_class_install_action (widget_class, "guest.hand-over", NULL, activate_stand_in);
  gtk_widget_class_install_action (widget_class, "guest.give-back", NULL, activate_stand_in);
  gtk_widget_class_install_action (widget_class, "guest.remove", NULL, activate_remove);
  gtk_widget_class_set_css_name (widget_class, "guest-tile");
}

static void
sow_guest_tile_init (SowGuestTile *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE,
                                  -1);
}

GtkWidget *
sow_guest_tile_new (SowRoom *room, SowGuest *guest)
{
  SowGuestTile *self = g_object_new (SOW_TYPE_GUEST_TILE, NULL);

  self->room = g_object_ref (room);
  self->guest = g_object_ref (guest);
  g_signal_connect_object (guest, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
