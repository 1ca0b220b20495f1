/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-gun-bar.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-item-grid.h"
#include "ui/artillery/controls/sow-repeater.h"
#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define WEAPON_NAME_CHARS 13

struct _SowGunBar
{
  AdwBin parent_instance;

  GtkOrientable *rows;
  GtkWidget *angle_stepper;
  GtkLabel *angle_label;
  GtkWidget *velocity_stepper;
  GtkLabel *velocity_label;
  GtkWidget *battle_box;
  GtkWidget *drive_stepper;
  GtkLabel *fuel_label;
  GtkWidget *shield_button;
  GtkLabel *shield_label;
  GtkMenuButton *weapon_button;
  SowArtView *weapon_icon;
  GtkLabel *weapon_label;
  GtkLabel *stock_label;
  GtkPopover *weapon_popover;

  /* It is filled in as it opens. */
  SowItemGrid *picker;
  SowTank tank;
};

G_DEFINE_FINAL_TYPE (SowGunBar, sow_gun_bar, ADW_TYPE_BIN)

static void
on_picker_shown (SowGunBar *self)
{
  sow_item_grid_update (self->picker, &self->tank);
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
}

static void
sow_gun_bar_class_init (SowGunBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/artillery/sow-gun-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, rows);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, angle_stepper);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, angle_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, velocity_stepper);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, velocity_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, battle_box);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, drive_stepper);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, fuel_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, shield_button);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, shield_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_button);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_icon);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, stock_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_popover);
}

static void
repeat_stepper (GtkWidget *stepper)
{
  sow_repeater_attach (GTK_BUTTON (gtk_widget_get_first_child (stepper)));
  sow_repeater_attach (GTK_BUTTON (gtk_widget_get_last_child (stepper)));
}

static void
sow_gun_bar_init (SowGunBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  sow_gun_bar_set_narrow (self, FALSE);
  repeat_stepper (self->angle_stepper);
  repeat_stepper (self->velocity_stepper);
  repeat_stepper (self->drive_stepper);

  /* Left and right are the world's, in any language. */
  gtk_widget_set_direction (self->drive_stepper, GTK_TEXT_DIR_LTR);

  self->picker = SOW_ITEM_GRID (sow_item_grid_new_picker ());
  gtk_popover_set_child (self->weapon_popover, GTK_WIDGET (self->picker));
  g_signal_connect_data (self->weapon_popover, "show", G_CALLBACK (on_picker_shown), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
update_battle (SowGunBar *self, const SowTank *tank)
{
  int shields = tank->stock[SOW_ITEM_SHIELD];
  g_autofree char *weapon = sow_word_stock (tank, tank->weapon);
  g_autofree char *weapon_name = g_strdup_printf (_ ("Weapon: %s"), weapon);
  g_autofree char *shield_name = g_strdup_printf (
      ngettext ("Raise a Shield, %d Left", "Raise a Shield, %d Left", shields), shields);

  sow_label_printf (self->fuel_label, "%d", tank->fuel);
  sow_label_printf (self->shield_label, "%d", shields);
  sow_set_accessible_label (self->shield_button, shield_name);

  g_object_set (self->weapon_icon, "art", sow_item_get_look (tank->weapon)->icon, NULL);
  sow_label_printf (self->weapon_label, "%s", _ (sow_item_get_info (tank->weapon)->title));
  sow_item_grid_write_stock (self->stock_label, tank, tank->weapon);
  sow_set_accessible_label (self->weapon_button, weapon_name);
  sow_set_accessible_label (gtk_widget_get_first_child (GTK_WIDGET (self->weapon_button)),
                            weapon_name);
  self->tank = *tank;
}

void
sow_gun_bar_update (SowGunBar *self, const SowPosition *position)
{
  const SowTank *tank = &position->tanks[position->seat];
  gboolean armed = sow_position_get_rules (position)->max_stock > 0;
  g_autofree char *angle = sow_word_angle (tank->aim.angle);

  sow_label_printf (self->angle_label, "%s", angle);
  sow_label_printf (self->velocity_label, "%.0f", tank->aim.velocity);

  gtk_widget_set_visible (self->battle_box, armed);
  if (armed)
    update_battle (self, tank);
}

void
sow_gun_bar_set_narrow (SowGunBar *self, gboolean narrow)
{
  gtk_orientable_set_orientation (self->rows,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  /* In one row the name has a fixed width, so that the bar does not shift with each weapon. */
  gtk_label_set_width_chars (self->weapon_label, narrow ? -1 : WEAPON_NAME_CHARS);
}

void
sow_gun_bar_set_armed (SowGunBar *self, gboolean armed)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->weapon_button), armed);
  if (!armed)
    sow_gun_bar_show_weapons (self, FALSE);
}

void
sow_gun_bar_show_weapons (SowGunBar *self, gboolean shown)
{
  if (shown && gtk_widget_is_sensitive (GTK_WIDGET (self->weapon_button)))
    gtk_menu_button_popup (self->weapon_button);
  else
    gtk_menu_button_popdown (self->weapon_button);
}
