/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-board.h"

#include "ui/class/sow-class-tile.h"
#include "ui/common/fitted/sow-tile-layout.h"
#include "ui/common/sow-widgets.h"

/* In a crowd a tile has a single line, and so reads best when it is wider. */
static const SowTileSize usual_size = { 66, 20, G_MAXINT, 150, .shape = 2.7 };
static const SowTileSize size_in_crowd = { 66, 20, G_MAXINT, 150, .shape = 4.5 };

struct _SowClassBoard
{
  GtkWidget parent_instance;

  GtkWidget *tiles[SOW_MAX_PLAYERS];
  int n_tiles;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SowClassBoard, sow_class_board, GTK_TYPE_WIDGET)

static void
on_tile_clicked (SowClassBoard *self, GtkWidget *tile)
{
  for (int seat = 0; seat < self->n_tiles; seat++)
    if (self->tiles[seat] == tile)
      g_signal_emit (self, chosen_signal, 0, seat);
}

static void
set_n_tiles (SowClassBoard *self, int n_tiles)
{
  while (self->n_tiles > n_tiles)
    gtk_widget_unparent (self->tiles[--self->n_tiles]);

  while (self->n_tiles < n_tiles)
    {
      GtkWidget *tile = self->tiles[self->n_tiles++] = g_object_new (SOW_TYPE_CLASS_TILE, NULL);

      g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_tile_clicked), self);
      gtk_widget_set_parent (tile, GTK_WIDGET (self));
    }
}

static void
sow_class_board_dispose (GObject *object)
{
  set_n_tiles (SOW_CLASS_BOARD (object), 0);

  G_OBJECT_CLASS (sow_class_board_parent_class)->dispose (object);
}

static void
sow_class_board_class_init (SowClassBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_class_board_dispose;

  chosen_signal = g_signal_new ("chosen", SOW_TYPE_CLASS_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_layout_manager_type (widget_class, SOW_TYPE_TILE_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "class-board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sow_class_board_init (SowClassBoard *self)
{
  sow_tile_layout_set_size (GTK_WIDGET (self), &usual_size);
}

void
sow_class_board_update (SowClassBoard *self, SowClassGame *game)
{
  set_n_tiles (self, (int) sow_class_game_get_state (game)->n_players);
  sow_tile_layout_set_size (GTK_WIDGET (self),
                            self->n_tiles > SOW_CLASS_CROWD ? &size_in_crowd : &usual_size);
  for (int seat = 0; seat < self->n_tiles; seat++)
    sow_class_tile_update (SOW_CLASS_TILE (self->tiles[seat]), game, seat);
}

void
sow_class_board_highlight (SowClassBoard *self, const GArray *seats, int picked)
{
  for (int seat = 0; seat < self->n_tiles; seat++)
    {
      gboolean listed = seats == NULL || (seats->len > 0 && memchr (seats->data, seat, seats->len));

      sow_widget_toggle_class (self->tiles[seat], "faded", !listed);
      sow_widget_toggle_class (self->tiles[seat], "picked", seat == picked);
    }

  if (picked >= 0)
    sow_widget_scroll_into_view (self->tiles[picked]);
}
