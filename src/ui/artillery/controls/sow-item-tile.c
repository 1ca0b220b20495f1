/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-item-tile.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowItemTile
{
  AdwBin parent_instance;

  GtkActionable *button;
  SowArtView *icon;
  GtkLabel *title_label;
  GtkLabel *detail_label;
  GtkActionable *sell_button;

  SowItem item;
};

G_DEFINE_FINAL_TYPE (SowItemTile, sow_item_tile, ADW_TYPE_BIN)

static const char *
get_title (SowItemTile *self)
{
  return _ (sow_item_get_info (self->item)->title);
}

/* What cannot be had is dimmed but keeps the focus, and says why when it is pressed. */
static void
offer (SowItemTile *self, const char *action, const char *name, gboolean available)
{
  gtk_actionable_set_action_name (self->button, action);
  sow_set_accessible_label (self->button, name);
  sow_widget_toggle_class (self->button, "unavailable", !available);
}

static void
offer_to_buy (SowItemTile *self, const SowTank *tank)
{
  int price = sow_item_get_info (self->item)->price;
  int count = tank->stock[self->item];
  g_autofree char *money = sow_word_money (price);
  g_autofree char *name =
      /* Translators: an item, its price, and how many the player has. */
      g_strdup_printf (_ ("Buy %s for $%d, %d in stock"), get_title (self), price, count);

  if (count > 0)
    sow_label_printf (self->detail_label, "%s ×%d", money, count);
  else
    sow_label_printf (self->detail_label, "%s", money);
  offer (self, "artillery.buy", name, price <= tank->score.money || count > 0);
}

/* Returns the player who has already picked it, or NULL. */
static SowPlayer *
offer_to_pick (SowItemTile *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  SowPlayer *owner = NULL;
  g_autofree char *name = NULL;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    if (position->tanks[seat].stock[self->item] > 0)
      owner = sow_game_get_player (SOW_GAME (world), seat);

  if (owner != NULL)
    {
      /* Translators: a weapon, and a player's name. */
      name =
          g_strdup_printf (_ ("%s, picked by %s"), get_title (self), sow_player_get_name (owner));
      sow_widget_set_player_color (GTK_WIDGET (self->button), sow_player_get_color (owner));
    }
  else
    /* Translators: %s is a weapon. */
    name = g_strdup_printf (_ ("Pick %s"), get_title (self));

  sow_label_printf (self->detail_label, "%s", owner != NULL ? sow_player_get_name (owner) : "");
  offer (self, "artillery.pick", name, TRUE);

  return owner;
}

static void
offer_to_fire (SowItemTile *self, const SowTank *tank)
{
  g_autofree char *name = sow_word_stock (tank, self->item);
  g_autofree char *count = sow_word_count (tank, self->item);

  sow_label_printf (self->detail_label, "%s", count);
  offer (self, "artillery.weapon", name, TRUE);
}

static gboolean
sell (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  SowItemTile *self = SOW_ITEM_TILE (widget);

  return gtk_widget_get_visible (GTK_WIDGET (self->sell_button)) &&
         gtk_widget_activate_action (widget, "artillery.sell", "u", self->item);
}

static gboolean
sow_item_tile_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SOW_ITEM_TILE (widget)->button));
}

static void
sow_item_tile_class_init (SowItemTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sow_widget_class_delegate_focus (widget_class, sow_item_tile_grab_focus);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_BackSpace, 0, sell, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, sell, NULL);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/controls/sow-item-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, SowItemTile, button);
  gtk_widget_class_bind_template_child (widget_class, SowItemTile, icon);
  gtk_widget_class_bind_template_child (widget_class, SowItemTile, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowItemTile, detail_label);
  gtk_widget_class_bind_template_child (widget_class, SowItemTile, sell_button);
}

static void
sow_item_tile_init (SowItemTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sow_item_tile_new (SowItem item)
{
  SowItemTile *self = g_object_new (SOW_TYPE_ITEM_TILE, NULL);
  g_autofree char *description = sow_word_item (item);
  /* Translators: %s is a weapon, a shield or a parachute. */
  g_autofree char *sale = g_strdup_printf (_ ("Sell %s"), _ (sow_item_get_info (item)->title));

  self->item = item;
  g_object_set (self->icon, "art", sow_item_get_look (item)->icon, NULL);
  gtk_label_set_text (self->title_label, get_title (self));
  gtk_actionable_set_action_target (self->button, "u", item);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);

  gtk_actionable_set_action_target (self->sell_button, "u", item);
  gtk_actionable_set_action_name (self->sell_button, "artillery.sell");
  sow_set_accessible_label (self->sell_button, sale);

  return GTK_WIDGET (self);
}

SowItem
sow_item_tile_get_item (SowItemTile *self)
{
  return self->item;
}

void
sow_item_tile_update (SowItemTile *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  const SowTank *tank = &position->tanks[position->seat];
  gboolean bought = position->phase == SOW_PHASE_SHOP && tank->stock[self->item] > 0;
  SowPlayer *owner = NULL;

  if (position->phase == SOW_PHASE_SHOP)
    offer_to_buy (self, tank);
  else if (position->phase == SOW_PHASE_DRAFT)
    owner = offer_to_pick (self, world);
  else
    offer_to_fire (self, tank);

  gtk_widget_set_visible (GTK_WIDGET (self->detail_label),
                          position->phase != SOW_PHASE_DRAFT || owner != NULL);
  sow_widget_toggle_class (self->button, "swatch", owner != NULL);
  sow_widget_toggle_class (self->button, "bought", bought);
  sow_widget_toggle_class (self->button, "chosen",
                           position->phase == SOW_PHASE_PLAYING && tank->weapon == self->item);

  /* The focus would be lost with the button that sells the last one. */
  if (!bought && gtk_widget_is_focus (GTK_WIDGET (self->sell_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self->button));
  gtk_widget_set_visible (GTK_WIDGET (self->sell_button), bought);
}
