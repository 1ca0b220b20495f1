/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/supply/sow-supply-panel.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-item-grid.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-widgets.h"

/* The grid scrolls beyond these heights, which leave the field about half of a usual window. */
#define GRID_HEIGHT 246
#define NARROW_GRID_HEIGHT 142

struct _SowSupplyPanel
{
  GtkBox parent_instance;

  GtkWidget *stripe;
  SowAvatar *avatar;
  GtkWidget *heading;
  GtkLabel *title_label;
  GtkLabel *means_label;
  GtkWidget *deal_button;
  GtkWidget *done_button;
  SowItemGrid *grid;

  gboolean narrow;
  gboolean drafting;
};

G_DEFINE_FINAL_TYPE (SowSupplyPanel, sow_supply_panel, GTK_TYPE_BOX)

/* The panel opens with the focus on its heading, where Space and Enter do nothing, so that a key
 * that was meant for the screen before cannot spend money or a pick. */
static gboolean
sow_supply_panel_grab_focus (GtkWidget *widget)
{
  SowSupplyPanel *self = SOW_SUPPLY_PANEL (widget);

  sow_item_grid_remark (
      self->grid, self->drafting ? _ ("Take turns to pick weapons, then fire each of yours once. "
                                      "Damage scores points, and the most points win.")
                                 : _ ("Choose with the arrow keys and buy with Space, or click."));

  return gtk_widget_grab_focus (self->heading);
}

/* From the heading, any arrow leads to the first item. */
static gboolean
on_heading_key_pressed (SowSupplyPanel *self, guint keyval)
{
  gboolean arrow = (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down) ||
                   (keyval >= GDK_KEY_KP_Left && keyval <= GDK_KEY_KP_Down);

  return arrow && gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

static void
lay_out (SowSupplyPanel *self)
{
  if (self->narrow)
    sow_item_grid_set_layout (self->grid, TRUE, 3, NARROW_GRID_HEIGHT);
  else
    sow_item_grid_set_layout (self->grid, FALSE, self->drafting ? 5 : 6, GRID_HEIGHT);
}

static void
show_picks (SowSupplyPanel *self, const SowPosition *position)
{
  int picked = 0;
  int left = 0;

  for (SowItem item = 0; item < SOW_N_WEAPONS; item++)
    {
      picked += position->tanks[position->seat].stock[item];
      left += position->pool[item];
    }

  /* Translators: which of their weapons a player is choosing in a draft. */
  sow_label_printf (self->means_label, _ ("Pick %d of %d"), picked + 1, picked + (left + 1) / 2);
}

static void
sow_supply_panel_class_init (SowSupplyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sow_widget_class_delegate_focus (widget_class, sow_supply_panel_grab_focus);

  g_type_ensure (SOW_TYPE_AVATAR);
  g_type_ensure (SOW_TYPE_ITEM_GRID);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/supply/sow-supply-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, stripe);
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, avatar);
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, means_label);
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, deal_button);
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, done_button);
  gtk_widget_class_bind_template_child (widget_class, SowSupplyPanel, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_heading_key_pressed);
}

static void
sow_supply_panel_init (SowSupplyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_supply_panel_update (SowSupplyPanel *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  SowPlayer *player = sow_game_get_player (SOW_GAME (world), position->seat);

  self->drafting = position->phase == SOW_PHASE_DRAFT;
  sow_avatar_set_player (self->avatar, player);
  sow_widget_set_player_color (self->stripe, sow_player_get_color (player));
  gtk_widget_set_visible (self->deal_button, self->drafting);
  gtk_widget_set_visible (self->done_button, !self->drafting);

  if (self->drafting)
    {
      sow_label_printf (self->title_label, _ ("%s picks a weapon"), sow_player_get_name (player));
      show_picks (self, position);
    }
  else
    {
      sow_label_printf (self->title_label, _ ("%s shops for round %d"),
                        sow_player_get_name (player), position->round);
      sow_label_printf (self->means_label, _ ("$%d to spend"),
                        position->tanks[position->seat].score.money);
    }

  lay_out (self);
  sow_item_grid_update (self->grid, world);
}

void
sow_supply_panel_set_narrow (SowSupplyPanel *self, gboolean narrow)
{
  self->narrow = narrow;
  gtk_widget_set_visible (GTK_WIDGET (self->avatar), !narrow);
  lay_out (self);
}

void
sow_supply_panel_refuse (SowSupplyPanel *self, const char *cause)
{
  sow_item_grid_remark (self->grid, cause);
}

char *
sow_supply_panel_dup_headline (SowSupplyPanel *self)
{
  return g_strjoin ("\n", gtk_label_get_text (self->title_label),
                    gtk_label_get_text (self->means_label), NULL);
}
