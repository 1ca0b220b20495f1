/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-board.h"

#include "ui/class/sow-class-tile.h"
#include "ui/common/sow-widgets.h"

/* In pixels, with the gap between tiles. */
#define MIN_TILE_WIDTH 66
#define MIN_TILE_HEIGHT 20
#define MAX_TILE_HEIGHT 150

/* How many times as wide as it is high a tile reads best. In a crowd it has a single line. */
#define BEST_SHAPE 2.7
#define BEST_SHAPE_IN_CROWD 4.5

struct _SowClassBoard
{
  GtkWidget parent_instance;

  GtkWidget *tiles[SOW_MAX_PLAYERS];
  int n_tiles;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SowClassBoard, sow_class_board, GTK_TYPE_WIDGET)

static int
count_rows (SowClassBoard *self, int n_columns)
{
  return MAX ((self->n_tiles + n_columns - 1) / MAX (n_columns, 1), 1);
}

static int
count_most_columns (SowClassBoard *self, int width)
{
  return MAX (MIN (width / MIN_TILE_WIDTH, self->n_tiles), 1);
}

static int
choose_columns (SowClassBoard *self, int width, int height)
{
  int best = count_most_columns (self, width);
  double shape = self->n_tiles > SOW_CLASS_CROWD ? BEST_SHAPE_IN_CROWD : BEST_SHAPE;
  double best_size = 0;

  for (int n = best; n >= 1 && count_rows (self, n) * MIN_TILE_HEIGHT <= height; n--)
    {
      double size = MIN (width / shape / n, (double) height / count_rows (self, n));

      if (size >= best_size)
        {
          best = n;
          best_size = size;
        }
    }

  return best;
}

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

static GtkSizeRequestMode
sow_class_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sow_class_board_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  SowClassBoard *self = SOW_CLASS_BOARD (widget);
  int n_columns = count_most_columns (self, for_size >= 0 ? for_size : G_MAXINT);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? MIN_TILE_WIDTH
                            : count_rows (self, n_columns) * MIN_TILE_HEIGHT;
}

static void
sow_class_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SowClassBoard *self = SOW_CLASS_BOARD (widget);
  int n_columns = choose_columns (self, width, height), n_rows = count_rows (self, n_columns);
  int used = MIN (height, n_rows * MAX_TILE_HEIGHT);
  int gap = CLAMP (used / n_rows / 10, 2, 9);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  for (int i = 0; i < self->n_tiles; i++)
    {
      int column = mirrored ? n_columns - 1 - i % n_columns : i % n_columns;
      GtkAllocation place = {
        .x = column * (width + gap) / n_columns,
        .y = (height - used) / 2 + i / n_columns * (used + gap) / n_rows,
        .width = (width + gap) / n_columns - gap,
        .height = (used + gap) / n_rows - gap,
      };

      /* GTK insists that a child is measured before it is placed. */
      gtk_widget_measure (self->tiles[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->tiles[i], &place, -1);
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
  widget_class->get_request_mode = sow_class_board_get_request_mode;
  widget_class->measure = sow_class_board_measure;
  widget_class->size_allocate = sow_class_board_size_allocate;

  chosen_signal = g_signal_new ("chosen", SOW_TYPE_CLASS_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "class-board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sow_class_board_init (SowClassBoard *self)
{
}

void
sow_class_board_update (SowClassBoard *self, SowClassGame *game)
{
  set_n_tiles (self, (int) sow_class_game_get_state (game)->n_players);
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
