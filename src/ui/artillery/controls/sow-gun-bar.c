/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-gun-bar.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-aim-entry.h"
#include "ui/artillery/controls/sow-defence-list.h"
#include "ui/artillery/controls/sow-item-grid.h"
#include "ui/artillery/controls/sow-repeater.h"
#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define WEAPON_NAME_CHARS 13
#define ARMED_WIDTH 1100
#define PLAIN_WIDTH 760
#define PICKER_HEIGHT 300

struct _SowGunBar
{
  AdwBin parent_instance;

  GtkWidget *stripe;
  AdwClamp *clamp;
  GtkWidget *recall_button;
  GtkWidget *recall_caption;
  GtkLabel *recall_label;
  GtkWidget *scale_box;
  GtkRange *velocity_scale;
  GtkOrientable *rows;
  GtkWidget *angle_stepper;
  SowAimEntry *angle_entry;
  GtkWidget *velocity_stepper;
  SowAimEntry *velocity_entry;
  GtkWidget *battle_box;
  GtkWidget *drive_stepper;
  GtkLabel *fuel_label;
  GtkMenuButton *defence_button;
  GtkLabel *defence_label;
  GtkPopover *defence_popover;
  SowDefenceList *defences;
  GtkMenuButton *weapon_button;
  SowArtView *weapon_icon;
  GtkLabel *weapon_label;
  GtkLabel *stock_label;
  GtkPopover *weapon_popover;
  SowItemGrid *picker;

  SowWorld *world;
};

static guint typed_signal;
static guint refused_signal;

G_DEFINE_FINAL_TYPE (SowGunBar, sow_gun_bar, ADW_TYPE_BIN)

static const SowTank *
get_tank (SowGunBar *self)
{
  const SowPosition *position = sow_world_get_position (self->world);

  return &position->tanks[position->seat];
}

/* The lists are filled in as they open, which keeps them out of the frames of a turn. */
static void
on_picker_shown (SowGunBar *self)
{
  sow_item_grid_update (self->picker, self->world);
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
}

static void
on_defences_shown (SowGunBar *self)
{
  sow_defence_list_fill (self->defences, get_tank (self));
  gtk_widget_child_focus (GTK_WIDGET (self->defences), GTK_DIR_TAB_FORWARD);
}

static void
aim (SowGunBar *self, double angle, double velocity)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "artillery.aim", "(dd)", angle, velocity);
}

static gboolean
on_scale_moved (SowGunBar *self, GtkScrollType scroll, double velocity)
{
  aim (self, get_tank (self)->aim.angle, velocity);

  return GDK_EVENT_STOP;
}

static void
on_typed (SowGunBar *self, double value, SowAimEntry *entry)
{
  if (entry == self->angle_entry)
    aim (self, value, get_tank (self)->aim.velocity);
  else
    aim (self, get_tank (self)->aim.angle, value);
}

static void
on_refused (SowGunBar *self, const char *cause)
{
  g_signal_emit (self, refused_signal, 0, cause);
}

/* Enter leads from the angle to the velocity, and V and Space do what they do on the field. */
static void
on_typing_done (SowGunBar *self, guint keyval, SowAimEntry *entry)
{
  if (keyval == GDK_KEY_v || (entry == self->angle_entry && keyval == GDK_KEY_Return))
    sow_gun_bar_type_velocity (self);
  else
    g_signal_emit (self, typed_signal, 0, keyval == GDK_KEY_space);
}

static void
sow_gun_bar_dispose (GObject *object)
{
  /* An entry that still has the focus takes up its text as it goes, so the world goes last. */
  G_OBJECT_CLASS (sow_gun_bar_parent_class)->dispose (object);

  g_clear_object (&SOW_GUN_BAR (object)->world);
}

static void
sow_gun_bar_class_init (SowGunBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_gun_bar_dispose;

  typed_signal = g_signal_new ("typed", SOW_TYPE_GUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  refused_signal = g_signal_new ("refused", SOW_TYPE_GUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (SOW_TYPE_AIM_ENTRY);
  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_DEFENCE_LIST);
  g_type_ensure (SOW_TYPE_ITEM_GRID);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/controls/sow-gun-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, stripe);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, clamp);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, recall_button);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, recall_caption);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, recall_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, scale_box);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, velocity_scale);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, rows);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, angle_stepper);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, angle_entry);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, velocity_stepper);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, velocity_entry);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, battle_box);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, drive_stepper);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, fuel_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, defence_button);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, defence_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, defence_popover);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, defences);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_button);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_icon);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, stock_label);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, weapon_popover);
  gtk_widget_class_bind_template_child (widget_class, SowGunBar, picker);
  gtk_widget_class_bind_template_callback (widget_class, on_scale_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_refused);
  gtk_widget_class_bind_template_callback (widget_class, on_typing_done);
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
  gtk_range_set_increments (self->velocity_scale, 5, 25);

  /* Left and right are the world's, in any language. */
  gtk_widget_set_direction (self->drive_stepper, GTK_TEXT_DIR_LTR);

  g_signal_connect_data (self->weapon_popover, "show", G_CALLBACK (on_picker_shown), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data (self->defence_popover, "show", G_CALLBACK (on_defences_shown), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* Screen readers meet the toggle button inside a menu button. */
static void
name_menu_button (GtkMenuButton *button, const char *name)
{
  sow_set_accessible_label (button, name);
  sow_set_accessible_label (gtk_widget_get_first_child (GTK_WIDGET (button)), name);
}

static void
update_battle (SowGunBar *self, const SowTank *tank)
{
  g_autofree char *weapon = sow_word_stock (tank, tank->weapon);
  g_autofree char *weapon_name = g_strdup_printf (_ ("Weapon: %s"), weapon);
  g_autofree char *count = sow_word_count (tank, tank->weapon);
  g_autofree char *defence_name = NULL;
  int n_kinds = 0;

  for (SowItem item = SOW_N_WEAPONS; item < SOW_N_ITEMS; item++)
    n_kinds += tank->stock[item] > 0;
  defence_name = g_strdup_printf (_ ("Defences: %d"), n_kinds);

  sow_label_printf (self->fuel_label, "%d", tank->fuel);
  sow_label_printf (self->defence_label, "%d", n_kinds);
  name_menu_button (self->defence_button, defence_name);
  gtk_widget_set_sensitive (GTK_WIDGET (self->defence_button), n_kinds > 0);

  g_object_set (self->weapon_icon, "art", sow_item_get_look (tank->weapon)->icon, NULL);
  sow_label_printf (self->weapon_label, "%s", _ (sow_item_get_info (tank->weapon)->title));
  sow_label_printf (self->stock_label, "%s", count);
  name_menu_button (self->weapon_button, weapon_name);
}

static void
update_last_shot (SowGunBar *self, const SowEvent *shot)
{
  g_autofree char *figures = shot != NULL ? sow_word_shot (shot) : g_strdup (_ ("none yet"));
  g_autofree char *name = g_strdup_printf (_ ("Return to the last shot: %s"), figures);

  sow_label_printf (self->recall_label, "%s", figures);
  sow_set_accessible_label (self->recall_button, name);
}

void
sow_gun_bar_update (SowGunBar *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  const SowTank *tank = &position->tanks[position->seat];
  SowAim most = sow_world_settings_get_max_aim (&position->settings);
  gboolean armed = sow_position_get_rules (position)->max_stock > 0;
  g_autofree char *angle = sow_word_angle (tank->aim.angle);
  g_autofree char *velocity = g_strdup_printf ("%.0f", tank->aim.velocity);

  g_set_object (&self->world, world);
  sow_widget_set_player_color (
      self->stripe, sow_player_get_color (sow_game_get_player (SOW_GAME (world), position->seat)));

  sow_aim_entry_show (self->angle_entry, angle, _ ("Angle"), 0, most.angle);
  sow_aim_entry_show (self->velocity_entry, velocity, _ ("Velocity"), SOW_MIN_VELOCITY,
                      most.velocity);
  gtk_range_set_range (self->velocity_scale, SOW_MIN_VELOCITY, most.velocity);
  gtk_range_set_value (self->velocity_scale, tank->aim.velocity);
  update_last_shot (self, sow_world_get_last_shot (world, position->seat));

  adw_clamp_set_maximum_size (self->clamp, armed ? ARMED_WIDTH : PLAIN_WIDTH);
  gtk_widget_set_visible (self->battle_box, armed);
  if (armed)
    update_battle (self, tank);
}

void
sow_gun_bar_set_narrow (SowGunBar *self, gboolean narrow)
{
  gtk_orientable_set_orientation (self->rows,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (self->recall_caption, !narrow);
  gtk_widget_set_visible (self->scale_box, !narrow);
  sow_item_grid_set_layout (self->picker, narrow, narrow ? 2 : 4,
                            narrow ? PICKER_HEIGHT * 3 / 4 : PICKER_HEIGHT);

  /* In one row the name has a fixed width, so that the bar does not shift with each weapon. */
  gtk_label_set_width_chars (self->weapon_label, narrow ? -1 : WEAPON_NAME_CHARS);
}

void
sow_gun_bar_set_aiming (SowGunBar *self, gboolean aiming)
{
  if (!aiming)
    sow_gun_bar_close_lists (self);

  sow_widget_toggle_class (self, "waiting", !aiming);
  gtk_widget_set_sensitive (GTK_WIDGET (self), aiming);
}

static void
pop_up (GtkMenuButton *button)
{
  if (gtk_widget_is_sensitive (GTK_WIDGET (button)) && gtk_widget_get_mapped (GTK_WIDGET (button)))
    gtk_menu_button_popup (button);
}

void
sow_gun_bar_show_weapons (SowGunBar *self)
{
  pop_up (self->weapon_button);
}

void
sow_gun_bar_show_defences (SowGunBar *self)
{
  pop_up (self->defence_button);
}

void
sow_gun_bar_close_lists (SowGunBar *self)
{
  gtk_menu_button_popdown (self->weapon_button);
  gtk_menu_button_popdown (self->defence_button);
}

void
sow_gun_bar_type_angle (SowGunBar *self, char digit)
{
  sow_aim_entry_begin (self->angle_entry, digit);
}

void
sow_gun_bar_type_velocity (SowGunBar *self)
{
  sow_aim_entry_begin (self->velocity_entry, 0);
}
