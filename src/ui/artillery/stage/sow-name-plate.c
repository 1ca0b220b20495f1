/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-name-plate.h"

#include <glib/gi18n.h>

#include "ui/artillery/drawing/sow-team-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowNamePlate
{
  GtkBox parent_instance;

  GtkWidget *badge;
  GtkLabel *name_label;
  GtkWidget *health_box;
  GtkProgressBar *health_bar;
  GtkLabel *health_label;
};

G_DEFINE_FINAL_TYPE (SowNamePlate, sow_name_plate, GTK_TYPE_BOX)

static void
sow_name_plate_class_init (SowNamePlateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/sow-name-plate.ui");
  gtk_widget_class_bind_template_child (widget_class, SowNamePlate, badge);
  gtk_widget_class_bind_template_child (widget_class, SowNamePlate, name_label);
  gtk_widget_class_bind_template_child (widget_class, SowNamePlate, health_box);
  gtk_widget_class_bind_template_child (widget_class, SowNamePlate, health_bar);
  gtk_widget_class_bind_template_child (widget_class, SowNamePlate, health_label);
}

static void
sow_name_plate_init (SowNamePlate *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_team (SowNamePlate *self, guint team)
{
  g_autofree char *title = g_strdup_printf (_ ("Team %u"), team);
  g_autofree char *css_class = g_strdup_printf ("team-%u", team);

  g_object_set (self->badge, "art", sow_team_get_badge (team), "visible", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), css_class);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->name_label),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
}

GtkWidget *
sow_name_plate_new (SowPlayer *player)
{
  SowNamePlate *self = g_object_new (SOW_TYPE_NAME_PLATE, NULL);
  guint team = sow_player_get_team (player);
  g_autofree char *health_name = g_strdup_printf (_ ("%s’s health"), sow_player_get_name (player));

  sow_widget_set_player_color (GTK_WIDGET (self), sow_player_get_color (player));
  g_object_bind_property (player, "name", self->name_label, "label", G_BINDING_SYNC_CREATE);
  sow_set_accessible_label (self->health_bar, health_name);
  if (team != 0)
    show_team (self, team);

  return GTK_WIDGET (self);
}

void
sow_name_plate_update (SowNamePlate *self, const SowPosition *position, guint seat)
{
  const SowTank *tank = &position->tanks[seat];
  double fraction = (double) tank->health / tank->full_health;

  sow_widget_toggle_class (self, "current",
                           seat == position->seat && position->phase == SOW_PHASE_PLAYING);
  sow_widget_toggle_class (self, "crowded", position->n_tanks > SOW_MAX_TANKS / 2);
  sow_widget_toggle_class (self, "wrecked", tank->health == 0);
  sow_widget_toggle_class (self, "hurt", tank->health <= SOW_FULL_HEALTH / 4);

  gtk_widget_set_visible (self->health_box,
                          sow_position_get_rules (position)->blast_damage && tank->health > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->name_label), !tank->passive);
  gtk_widget_set_visible (GTK_WIDGET (self), !tank->passive || tank->health > 0);

  /* In a draft there is no health to lose, and points count. */
  gtk_widget_set_visible (GTK_WIDGET (self->health_bar), !tank->drafted);
  gtk_widget_set_hexpand (GTK_WIDGET (self->health_label), tank->drafted);
  sow_label_printf (self->health_label, "%d", tank->drafted ? tank->points : tank->health);

  /* GTK would repaint the plate even for the same fraction. */
  if (fraction != gtk_progress_bar_get_fraction (self->health_bar))
    gtk_progress_bar_set_fraction (self->health_bar, fraction);
}
