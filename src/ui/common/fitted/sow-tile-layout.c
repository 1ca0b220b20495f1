/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/fitted/sow-tile-layout.h"

struct _SowTileLayout
{
  GtkLayoutManager parent_instance;

  SowTileSize size;
};

G_DEFINE_FINAL_TYPE (SowTileLayout, sow_tile_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
count_tiles (GtkWidget *widget)
{
  int n_tiles = 0;

  for (GtkWidget *tile = gtk_widget_get_first_child (widget); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    n_tiles++;

  return n_tiles;
}

static int
count_rows (int n_tiles, int n_columns)
{
  return MAX ((n_tiles + n_columns - 1) / MAX (n_columns, 1), 1);
}

static int
count_most_columns (const SowTileSize *size, int n_tiles, int width)
{
  return MAX (MIN (width / size->min_width, n_tiles), 1);
}

static int
choose_columns (const SowTileSize *size, int n_tiles, int width, int height)
{
  int best = count_most_columns (size, n_tiles, width);
  double best_height = 0;

  for (int n = best; n >= 1 && count_rows (n_tiles, n) * size->min_height <= height; n--)
    {
      double useful = MIN (width / size->shape / n, (double) height / count_rows (n_tiles, n));

      if (useful >= best_height)
        {
          best = n;
          best_height = useful;
        }
    }

  return best;
}

static GtkSizeRequestMode
sow_tile_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sow_tile_layout_measure (GtkLayoutManager *layout,
                         GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  const SowTileSize *size = &SOW_TILE_LAYOUT (layout)->size;
  int n_tiles = count_tiles (widget);
  int n_columns = count_most_columns (size, n_tiles, for_size >= 0 ? for_size : G_MAXINT);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? size->min_width
                            : count_rows (n_tiles, n_columns) * size->min_height;
}

static void
sow_tile_layout_allocate (GtkLayoutManager *layout,
                          GtkWidget *widget,
                          int width,
                          int height,
                          int baseline)
{
  const SowTileSize *size = &SOW_TILE_LAYOUT (layout)->size;
  int n_tiles = count_tiles (widget);
  int n_columns = choose_columns (size, n_tiles, width, height);
  int n_rows = count_rows (n_tiles, n_columns);
  int used_width = MIN (width, (gint64) n_columns * size->max_width);
  int used_height = MIN (height, n_rows * size->max_height);
  int gap = CLAMP (used_height / n_rows / 10, 2, 9);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *tile = gtk_widget_get_first_child (widget);

  for (int i = 0; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      int column = mirrored ? n_columns - 1 - i % n_columns : i % n_columns;
      GtkAllocation place = {
        .x = (width - used_width) / 2 + column * (used_width + gap) / n_columns,
        .y = (height - used_height) / 2 + i / n_columns * (used_height + gap) / n_rows,
        .width = (used_width + gap) / n_columns - gap,
        .height = (used_height + gap) / n_rows - gap,
      };

      /* GTK insists that a child is measured before it is placed. */
      gtk_widget_measure (tile, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (tile, &place, -1);
    }
}

static void
sow_tile_layout_class_init (SowTileLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = sow_tile_layout_get_request_mode;
  layout_class->measure = sow_tile_layout_measure;
  layout_class->allocate = sow_tile_layout_allocate;
}

static void
sow_tile_layout_init (SowTileLayout *self)
{
}

void
sow_tile_layout_set_size (GtkWidget *widget, const SowTileSize *size)
{
  SOW_TILE_LAYOUT (gtk_widget_get_layout_manager (widget))->size = *size;
}
