/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-item-grid.h"

#include "ui/artillery/controls/sow-item-card.h"
#include "ui/artillery/controls/sow-item-tile.h"
#include "ui/common/sow-widgets.h"

struct _SowItemGrid
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkGrid *grid;
  SowItemCard *card;

  /* Each is made when it is first on offer, and hidden while it is not. */
  GtkWidget *tiles[SOW_N_ITEMS];
  int n_columns;
  /* The item on the card, and the one that is to get the focus. */
  SowItem explained;
  SowItem first;
};

G_DEFINE_FINAL_TYPE (SowItemGrid, sow_item_grid, GTK_TYPE_BOX)

static gboolean
is_on_offer (const SowPosition *position, SowItem item)
{
  if (position->phase == SOW_PHASE_SHOP)
    return sow_item_get_info (item)->price > 0;
  if (item >= SOW_N_WEAPONS)
    return FALSE;

  /* A weapon that has been picked keeps its place, so that the others do not move about. */
  if (position->phase == SOW_PHASE_DRAFT)
    return position->pool[item] + position->tanks[0].stock[item] + position->tanks[1].stock[item] >
           0;

  return sow_tank_has (&position->tanks[position->seat], item);
}

static gboolean
is_shown (SowItemGrid *self, SowItem item)
{
  return self->tiles[item] != NULL && gtk_widget_get_visible (self->tiles[item]);
}

static void
explain (SowItemGrid *self, SowItem item)
{
  self->explained = item;
  sow_item_card_show (self->card, item);
}

static void
on_tile_entered (SowItemTile *tile)
{
  explain (SOW_ITEM_GRID (gtk_widget_get_ancestor (GTK_WIDGET (tile), SOW_TYPE_ITEM_GRID)),
           sow_item_tile_get_item (tile));
}

static void
explain_on_entry (GtkWidget *tile, GtkEventController *controller)
{
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (on_tile_entered), tile);
  gtk_widget_add_controller (tile, controller);
}

static void
add_tile (SowItemGrid *self, SowItem item)
{
  self->tiles[item] = sow_item_tile_new (item);
  explain_on_entry (self->tiles[item], gtk_event_controller_motion_new ());
  explain_on_entry (self->tiles[item], gtk_event_controller_focus_new ());
  gtk_grid_attach (self->grid, self->tiles[item], 0, 0, 1, 1);
}

static void
arrange (SowItemGrid *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  int place = 0;

  for (SowItem item = 0; item < SOW_N_ITEMS; item++)
    if (is_shown (self, item))
      {
        g_object_set (gtk_layout_manager_get_layout_child (layout, self->tiles[item]), "column",
                      place % self->n_columns, "row", place / self->n_columns, NULL);
        place++;
      }
}

static gboolean
sow_item_grid_grab_focus (GtkWidget *widget)
{
  SowItemGrid *self = SOW_ITEM_GRID (widget);

  if (!is_shown (self, self->first))
    return FALSE;

  explain (self, self->first);
  return gtk_widget_grab_focus (self->tiles[self->first]);
}

static void
sow_item_grid_class_init (SowItemGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sow_widget_class_delegate_focus (widget_class, sow_item_grid_grab_focus);

  g_type_ensure (SOW_TYPE_ITEM_CARD);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/controls/sow-item-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, SowItemGrid, scroller);
  gtk_widget_class_bind_template_child (widget_class, SowItemGrid, grid);
  gtk_widget_class_bind_template_child (widget_class, SowItemGrid, card);
}

static void
sow_item_grid_init (SowItemGrid *self)
{
  self->n_columns = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_item_grid_update (SowItemGrid *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);

  for (int item = SOW_N_ITEMS - 1; item >= 0; item--)
    {
      gboolean offered = is_on_offer (position, item);

      if (offered && self->tiles[item] == NULL)
        add_tile (self, item);
      if (self->tiles[item] != NULL)
        gtk_widget_set_visible (self->tiles[item], offered);
      if (!offered)
        continue;

      sow_item_tile_update (SOW_ITEM_TILE (self->tiles[item]), world);
      self->first = item;
    }

  if (position->phase == SOW_PHASE_PLAYING)
    self->first = position->tanks[position->seat].weapon;

  arrange (self);
  explain (self, is_shown (self, self->explained) ? self->explained : self->first);
}

void
sow_item_grid_set_layout (SowItemGrid *self, gboolean narrow, int n_columns, int max_height)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_scrolled_window_set_max_content_height (self->scroller, max_height);
  self->n_columns = n_columns;
  arrange (self);
}

void
sow_item_grid_remark (SowItemGrid *self, const char *text)
{
  sow_item_card_remark (self->card, text);
}
