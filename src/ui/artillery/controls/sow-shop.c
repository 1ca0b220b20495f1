/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-shop.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-item-grid.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-widgets.h"

struct _SowShop
{
  AdwBin parent_instance;

  GtkWidget *heading;
  SowAvatar *avatar;
  GtkLabel *title_label;
  GtkLabel *money_label;
  GtkBox *box;

  SowItemGrid *grid;
  gboolean refused;
};

G_DEFINE_FINAL_TYPE (SowShop, sow_shop, ADW_TYPE_BIN)

/* The shop opens with the focus on its heading, where Space and Enter do nothing, so that a key
 * that was meant for the screen before cannot spend money. */
static gboolean
sow_shop_grab_focus (GtkWidget *widget)
{
  SowShop *self = SOW_SHOP (widget);

  sow_item_grid_remark (self->grid, _ ("Choose with the arrow keys and buy with Space, or click."));

  return gtk_widget_grab_focus (self->heading);
}

/* From the heading, any arrow leads to the first item. */
static gboolean
on_heading_key_pressed (SowShop *self, guint keyval)
{
  gboolean arrow = (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down) ||
                   (keyval >= GDK_KEY_KP_Left && keyval <= GDK_KEY_KP_Down);

  return arrow && gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

static void
sow_shop_class_init (SowShopClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sow_widget_class_delegate_focus (widget_class, sow_shop_grab_focus);

  g_type_ensure (SOW_TYPE_AVATAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/artillery/sow-shop.ui");
  gtk_widget_class_bind_template_child (widget_class, SowShop, heading);
  gtk_widget_class_bind_template_child (widget_class, SowShop, avatar);
  gtk_widget_class_bind_template_child (widget_class, SowShop, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowShop, money_label);
  gtk_widget_class_bind_template_child (widget_class, SowShop, box);
  gtk_widget_class_bind_template_callback (widget_class, on_heading_key_pressed);
}

static void
sow_shop_init (SowShop *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->grid = SOW_ITEM_GRID (sow_item_grid_new_shop ());
  gtk_box_append (self->box, GTK_WIDGET (self->grid));
  sow_shop_set_narrow (self, FALSE);
}

void
sow_shop_update (SowShop *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  const SowTank *tank = &position->tanks[position->seat];
  SowPlayer *player = sow_game_get_player (SOW_GAME (world), position->seat);

  sow_avatar_set_player (self->avatar, player);
  sow_label_printf (self->title_label, _ ("%s shops for round %d"), sow_player_get_name (player),
                    position->round);
  sow_label_printf (self->money_label, _ ("$%d to spend"), tank->score.money);
  sow_item_grid_update (self->grid, tank);

  if (self->refused)
    sow_item_grid_remark (self->grid, "");
  self->refused = FALSE;
}

void
sow_shop_set_narrow (SowShop *self, gboolean narrow)
{
  sow_item_grid_set_columns (self->grid, narrow ? 3 : 7);
}

void
sow_shop_refuse (SowShop *self, const char *cause)
{
  sow_item_grid_remark (self->grid, cause);
  self->refused = TRUE;
}

char *
sow_shop_dup_headline (SowShop *self)
{
  return g_strjoin ("\n", gtk_label_get_text (self->title_label),
                    gtk_label_get_text (self->money_label), NULL);
}
