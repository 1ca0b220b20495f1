/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/room/sow-guest-board.h"

#include "ui/common/fitted/sow-tile-layout.h"
#include "ui/common/sow-widgets.h"
#include "ui/room/sow-guest-tile.h"

struct _SowGuestBoard
{
  GtkWidget parent_instance;

  SowRoom *room;
  /* The tile of each guest, which the board owns as its child. */
  GHashTable *tiles;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowGuestBoard, sow_guest_board, GTK_TYPE_WIDGET)

static void queue_update (SowGuestBoard *self);

static void
remove_tile (gpointer guest, gpointer tile, gpointer self)
{
  g_signal_handlers_disconnect_by_data (guest, self);
  gtk_widget_unparent (tile);
}

/* A guest keeps their tile, and with it the focus or an open menu, while others come and go. */
static void
update (SowGuestBoard *self)
{
  GListModel *guests = sow_room_get_guests (self->room);
  g_autoptr (GHashTable) left_over = g_steal_pointer (&self->tiles);
  GtkWidget *previous = NULL;

  self->tiles = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (guests); i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (guests, i);
      gpointer tile;

      if (!g_hash_table_steal_extended (left_over, guest, NULL, &tile))
        {
          tile = sow_guest_tile_new (self->room, guest);
          g_signal_connect_object (guest, "notify", G_CALLBACK (queue_update), self,
                                   G_CONNECT_SWAPPED);
        }

      g_hash_table_insert (self->tiles, guest, tile);
      gtk_widget_insert_after (tile, GTK_WIDGET (self), previous);
      previous = tile;
    }

  g_hash_table_foreach (left_over, remove_tile, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
queue_update (SowGuestBoard *self)
{
  sow_widget_queue_update (self, G_CALLBACK (update));
}

static void
sow_guest_board_dispose (GObject *object)
{
  SowGuestBoard *self = SOW_GUEST_BOARD (object);

  if (self->tiles != NULL)
    g_hash_table_foreach (self->tiles, remove_tile, self);
  g_clear_pointer (&self->tiles, g_hash_table_unref);
  g_clear_object (&self->room);

  G_OBJECT_CLASS (sow_guest_board_parent_class)->dispose (object);
}

static void
sow_guest_board_class_init (SowGuestBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_guest_board_dispose;

  changed_signal = g_signal_new ("changed", SOW_TYPE_GUEST_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, SOW_TYPE_TILE_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "guest-board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sow_guest_board_init (SowGuestBoard *self)
{
  self->tiles = g_hash_table_new (NULL, NULL);
  sow_tile_layout_set_size (GTK_WIDGET (self), &(SowTileSize){ 104, 26, 360, 100, .shape = 3.6 });
}

void
sow_guest_board_set_room (SowGuestBoard *self, SowRoom *room)
{
  self->room = g_object_ref (room);
  g_signal_connect_object (sow_room_get_guests (room), "items-changed", G_CALLBACK (queue_update),
                           self, G_CONNECT_SWAPPED);
  update (self);
}
