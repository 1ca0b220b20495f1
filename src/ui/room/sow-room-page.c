/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/room/sow-room-page.h"

#include <glib/gi18n.h>

#include "ui/common/sow-breakpoint-bin.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/common/sow-wrap-box.h"
#include "ui/room/sow-guest-board.h"
#include "ui/room/sow-invitation.h"
#include "ui/room/sow-network.h"

/* How long a room stays empty before the screen says what to try. */
#define PATIENCE_SECONDS 45

struct _SowRoomPage
{
  AdwBin parent_instance;

  SowBreakpointBin *breakpoints;
  GtkLabel *reach_label;
  SowInvitation *invitation;
  GtkOrientable *bar;
  GtkLabel *summary_label;
  GtkMenuButton *network_button;
  GtkWidget *advice_label;
  SowGuestBoard *board;
  GtkWidget *starts;

  SowRoom *room;
  guint advice_id;
};

G_DEFINE_FINAL_TYPE (SowRoomPage, sow_room_page, ADW_TYPE_BIN)

static void
arrange (SowRoomPage *self)
{
  gboolean narrow = sow_breakpoint_bin_get_narrow (self->breakpoints);
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (self->starts);
  GtkWidget *button = gtk_widget_get_first_child (self->starts);
  int n_columns = narrow ? 2 : 4;

  gtk_orientable_set_orientation (self->bar,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_xalign (self->summary_label, narrow ? 0.5 : 0);
  for (int i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    g_object_set (gtk_layout_manager_get_layout_child (grid, button), "column", i % n_columns,
                  "row", i / n_columns, NULL);
}

static void
on_guests_changed (SowRoomPage *self)
{
  GListModel *guests = sow_room_get_guests (self->room);
  g_autoptr (GString) text = g_string_new (NULL);
  guint counts[SOW_PRESENCE_HERE + 1] = { 0 };
  guint n_here, n_away, n_free;

  for (guint i = 0; i < g_list_model_get_n_items (guests); i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (guests, i);

      counts[sow_guest_get_presence (guest)]++;
    }

  n_here = counts[SOW_PRESENCE_HERE];
  n_away = counts[SOW_PRESENCE_AWAY];
  n_free = counts[SOW_PRESENCE_NO_DEVICE];
  if (n_here + n_away == 0)
    g_string_append (text, _ ("Nobody has joined yet"));
  else
    g_string_append_printf (text, ngettext ("%u here", "%u here", n_here), n_here);
  if (n_away > 0)
    g_string_append_printf (g_string_append (text, " · "), ngettext ("%u away", "%u away", n_away),
                            n_away);
  if (n_free > 0 && n_here + n_away > 0)
    g_string_append_printf (
        g_string_append (text, " · "),
        ngettext ("%u seat without a device", "%u seats without a device", n_free), n_free);

  if (n_here + n_away > 0)
    {
      g_clear_handle_id (&self->advice_id, g_source_remove);
      gtk_widget_hide (self->advice_label);
    }

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !g_str_equal (text->str, gtk_label_get_text (self->summary_label)))
    sow_announce (GTK_WIDGET (self), text->str);
  gtk_label_set_text (self->summary_label, text->str);
}

static gboolean
show_advice (gpointer data)
{
  SowRoomPage *self = data;

  self->advice_id = 0;
  gtk_widget_show (self->advice_label);
  sow_announce (data, gtk_label_get_text (GTK_LABEL (self->advice_label)));

  return G_SOURCE_REMOVE;
}

static void
show_reach (SowRoomPage *self, GInetAddress *address)
{
  g_autoptr (GArray) addresses = sow_network_list_addresses ();

  gtk_label_set_text (
      self->reach_label,
      addresses->len > 1
          ? _ ("No other device can reach this address. Choose another under Network.")
          : _ ("This computer is not on a network, so no other device can join. Connect it, and then choose its address under Network."));
  gtk_widget_set_visible (GTK_WIDGET (self->reach_label), g_inet_address_get_is_loopback (address));
}

/* The menu is made afresh each time, because the host may just have joined another network. */
static void
list_networks (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GArray) addresses = sow_network_list_addresses ();
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; i < addresses->len; i++)
    {
      const SowAddress *entry = &g_array_index (addresses, SowAddress, i);
      g_autofree char *address = g_inet_address_to_string (entry->address);
      g_autofree char *label = g_strdup_printf ("%s (%s)", address,
                                                g_inet_address_get_is_loopback (entry->address)
                                                    ? _ ("this computer only")
                                                    : entry->interface);
      g_autofree char *action = g_strconcat ("room.address::", address, NULL);

      g_menu_append (section, label, action);
    }

  g_menu_append_section (menu, _ ("After a change, everyone joins again"), G_MENU_MODEL (section));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
change_address (GSimpleAction *action, GVariant *state, gpointer data)
{
  SowRoomPage *self = data;
  g_autoptr (GInetAddress) address =
      g_inet_address_new_from_string (g_variant_get_string (state, NULL));
  g_autoptr (GVariant) before = g_action_get_state (G_ACTION (action));
  g_autoptr (GError) error = NULL;

  if (g_variant_equal (state, before))
    return;

  if (sow_network_move_room (self->room, address, &error))
    {
      g_simple_action_set_state (action, state);
      show_reach (self, address);
    }
  else
    sow_show_error (data, _ ("Could Not Move the Room"), error->message);
}

static void
add_actions (SowRoomPage *self, GInetAddress *address)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) choice =
      g_simple_action_new_stateful ("address", G_VARIANT_TYPE_STRING,
                                    g_variant_new_take_string (g_inet_address_to_string (address)));

  g_signal_connect (choice, "change-state", G_CALLBACK (change_address), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (choice));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "room", G_ACTION_GROUP (actions));
}

static void
on_lock_toggled (SowRoomPage *self, GtkToggleButton *button)
{
  sow_room_set_locked (self->room, gtk_toggle_button_get_active (button));
}

static void
update_invitation (SowRoomPage *self)
{
  sow_invitation_update (self->invitation, self->room);
}

static void
sow_room_page_dispose (GObject *object)
{
  SowRoomPage *self = SOW_ROOM_PAGE (object);

  g_clear_handle_id (&self->advice_id, g_source_remove);
  g_clear_object (&self->room);

  G_OBJECT_CLASS (sow_room_page_parent_class)->dispose (object);
}

static void
sow_room_page_class_init (SowRoomPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_room_page_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.room", NULL);

  g_type_ensure (SOW_TYPE_BREAKPOINT_BIN);
  g_type_ensure (SOW_TYPE_GUEST_BOARD);
  g_type_ensure (SOW_TYPE_INVITATION);
  g_type_ensure (SOW_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "room-page");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/room/sow-room-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, breakpoints);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, reach_label);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, bar);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, summary_label);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, network_button);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, advice_label);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, board);
  gtk_widget_class_bind_template_child (widget_class, SowRoomPage, starts);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_guests_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_lock_toggled);
}

static void
sow_room_page_init (SowRoomPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->network_button, list_networks, NULL, NULL);
  arrange (self);
}

GtkWidget *
sow_room_page_new (SowRoom *room, GInetAddress *address)
{
  SowRoomPage *self = g_object_new (SOW_TYPE_ROOM_PAGE, NULL);

  self->room = g_object_ref (room);
  self->advice_id = g_timeout_add_seconds (PATIENCE_SECONDS, show_advice, self);
  g_signal_connect_object (room, "notify::url", G_CALLBACK (update_invitation), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "notify::locked", G_CALLBACK (update_invitation), self,
                           G_CONNECT_SWAPPED);

  add_actions (self, address);
  show_reach (self, address);
  update_invitation (self);
  sow_guest_board_set_room (self->board, room);

  return GTK_WIDGET (self);
}
