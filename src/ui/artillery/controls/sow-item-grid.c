/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-item-grid.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define ICON_SIZE 32

typedef struct
{
  SowItemGrid *grid;
  SowItem item;

  GtkWidget *button;
  GtkLabel *stock_label;
  GtkWidget *sell_button;
} Tile;

struct _SowItemGrid
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkLabel *remark_label;

  gboolean shop;
  Tile tiles[SOW_N_ITEMS];
  guint n_tiles;
  guint chosen;
};

G_DEFINE_FINAL_TYPE (SowItemGrid, sow_item_grid, GTK_TYPE_BOX)

static void
explain (Tile *tile)
{
  sow_item_grid_remark (tile->grid, _ (sow_item_get_info (tile->item)->description));
}

static void
explain_on_entry (Tile *tile, GtkWidget *button, GtkEventController *controller)
{
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (explain), tile);
  gtk_widget_add_controller (button, controller);
}

static GtkWidget *
create_label (const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);

  return label;
}

static GtkWidget *
create_face (Tile *tile)
{
  const SowItemInfo *info = sow_item_get_info (tile->item);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *top = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *title = create_label (_ (info->title), "caption");

  tile->stock_label = GTK_LABEL (create_label (NULL, "stock"));
  gtk_box_append (GTK_BOX (top),
                  sow_art_view_new (sow_item_get_look (tile->item)->icon, ICON_SIZE, ICON_SIZE));
  gtk_box_append (GTK_BOX (top), GTK_WIDGET (tile->stock_label));
  gtk_box_append (GTK_BOX (face), top);

  gtk_label_set_ellipsize (GTK_LABEL (title), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (face), title);

  if (tile->grid->shop)
    {
      GtkWidget *price = create_label (NULL, "price");

      /* Translators: an amount of the game's money. */
      sow_label_printf (GTK_LABEL (price), _ ("$%d"), info->price);
      gtk_box_append (GTK_BOX (face), price);
    }

  return face;
}

static GtkWidget *
create_button (Tile *tile, const char *action, GtkWidget *child)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "action-target",
                                    g_variant_new_uint32 (tile->item), "action-name", action, NULL);

  explain_on_entry (tile, button, gtk_event_controller_motion_new ());
  explain_on_entry (tile, button, gtk_event_controller_focus_new ());
  gtk_grid_attach (tile->grid->grid, button, 0, 0, 1, 1);

  return button;
}

static void
add_tile (SowItemGrid *self, SowItem item)
{
  Tile *tile = &self->tiles[self->n_tiles++];
  const SowItemInfo *info = sow_item_get_info (item);

  *tile = (Tile){ self, item };
  tile->button =
      create_button (tile, self->shop ? "artillery.buy" : "artillery.weapon", create_face (tile));
  gtk_widget_add_css_class (tile->button, "item");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (info->description), -1);

  if (self->shop)
    {
      /* Translators: %s is a weapon, a shield or a parachute. */
      g_autofree char *name = g_strdup_printf (_ ("Sell %s"), _ (info->title));

      tile->sell_button = create_button (tile, "artillery.sell", gtk_label_new (_ ("Sell")));
      gtk_widget_add_css_class (tile->sell_button, "sell");
      gtk_widget_add_css_class (tile->sell_button, "flat");
      sow_set_accessible_label (tile->sell_button, name);
    }
}

static void
update_tile (Tile *tile, const SowTank *tank)
{
  const SowItemInfo *info = sow_item_get_info (tile->item);
  int count = tank->stock[tile->item];
  g_autofree char *name = NULL;

  sow_item_grid_write_stock (tile->stock_label, tank, tile->item);

  /* What cannot be had is dimmed but keeps the focus, and says why when it is pressed. */
  if (tile->grid->shop)
    {
      /* Translators: an item, its price, and how many the player has. */
      name =
          g_strdup_printf (_ ("Buy %s for $%d, %d in stock"), _ (info->title), info->price, count);
      sow_widget_toggle_class (tile->button, "unavailable", info->price > tank->score.money);
      sow_widget_toggle_class (tile->sell_button, "unavailable", count == 0);
    }
  else
    {
      name = sow_word_stock (tank, tile->item);
      sow_widget_toggle_class (tile->button, "unavailable", !sow_tank_has (tank, tile->item));
      sow_widget_toggle_class (tile->button, "chosen", tile->item == tank->weapon);
    }

  sow_set_accessible_label (tile->button, name);
}

static gboolean
sow_item_grid_grab_focus (GtkWidget *widget)
{
  SowItemGrid *self = SOW_ITEM_GRID (widget);

  explain (&self->tiles[self->chosen]);

  return gtk_widget_grab_focus (self->tiles[self->chosen].button);
}

static void
sow_item_grid_class_init (SowItemGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sow_widget_class_delegate_focus (widget_class, sow_item_grid_grab_focus);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/artillery/sow-item-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, SowItemGrid, grid);
  gtk_widget_class_bind_template_child (widget_class, SowItemGrid, remark_label);
}

static void
sow_item_grid_init (SowItemGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create (gboolean shop, SowItem first, SowItem end)
{
  SowItemGrid *self = g_object_new (SOW_TYPE_ITEM_GRID, NULL);

  self->shop = shop;
  for (SowItem item = first; item < end; item++)
    add_tile (self, item);
  sow_item_grid_set_columns (self, 3);

  return GTK_WIDGET (self);
}

GtkWidget *
sow_item_grid_new_picker (void)
{
  return create (FALSE, SOW_ITEM_SHELL, SOW_N_WEAPONS);
}

GtkWidget *
sow_item_grid_new_shop (void)
{
  return create (TRUE, SOW_ITEM_SHELL + 1, SOW_N_ITEMS);
}

static void
place (SowItemGrid *self, GtkWidget *button, guint column, guint row)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  g_object_set (gtk_layout_manager_get_layout_child (layout, button), "column", column, "row", row,
                NULL);
}

void
sow_item_grid_set_columns (SowItemGrid *self, int n_columns)
{
  for (guint i = 0; i < self->n_tiles; i++)
    {
      place (self, self->tiles[i].button, i % n_columns, i / n_columns * 2);
      if (self->shop)
        place (self, self->tiles[i].sell_button, i % n_columns, i / n_columns * 2 + 1);
    }
}

void
sow_item_grid_update (SowItemGrid *self, const SowTank *tank)
{
  self->chosen = self->shop ? 0 : tank->weapon;

  for (guint i = 0; i < self->n_tiles; i++)
    update_tile (&self->tiles[i], tank);
}

void
sow_item_grid_remark (SowItemGrid *self, const char *text)
{
  gtk_label_set_text (self->remark_label, text);
}

void
sow_item_grid_write_stock (GtkLabel *label, const SowTank *tank, SowItem item)
{
  if (item == SOW_ITEM_SHELL)
    sow_label_printf (label, "∞");
  else
    sow_label_printf (label, "×%d", tank->stock[item]);
}
