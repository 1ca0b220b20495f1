/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-defence-list.h"

#include <glib/gi18n.h>

#include "artillery/match/sow-move.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define ICON_SIZE 32
#define JUMP_STEP 20

struct _SowDefenceList
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (SowDefenceList, sow_defence_list, GTK_TYPE_BOX)

static void
jump (GtkSpinButton *distance, int direction)
{
  gtk_spin_button_update (distance);
  gtk_widget_activate_action (GTK_WIDGET (distance), "artillery.jump", "d",
                              direction * gtk_spin_button_get_value (distance));
}

static void
on_jump_left (GtkSpinButton *distance)
{
  jump (distance, -1);
}

static void
on_jump_right (GtkSpinButton *distance)
{
  jump (distance, 1);
}

static GtkWidget *
create_jump_button (const char *icon, const char *name, GCallback clicked, GtkWidget *distance)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, NULL);

  sow_set_accessible_label (button, name);
  g_signal_connect_swapped (button, "clicked", clicked, distance);

  return button;
}

static GtkWidget *
create_jump_controls (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 3, NULL);
  GtkWidget *distance = gtk_spin_button_new_with_range (JUMP_STEP, SOW_JUMP_RANGE, JUMP_STEP);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (distance), SOW_JUMP_RANGE);
  sow_set_accessible_label (distance, _ ("How Far to Jump"));

  /* Left and right are the world's, in any language. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (box), create_jump_button ("sow-drive-left-symbolic", _ ("Jump Left"),
                                                     G_CALLBACK (on_jump_left), distance));
  gtk_box_append (GTK_BOX (box), distance);
  gtk_box_append (GTK_BOX (box), create_jump_button ("sow-drive-right-symbolic", _ ("Jump Right"),
                                                     G_CALLBACK (on_jump_right), distance));

  return box;
}

static GtkWidget *
create_use_button (SowItem item)
{
  /* Translators: %s is a defence, such as a shield. */
  g_autofree char *name = g_strdup_printf (_ ("Use %s"), _ (sow_item_get_info (item)->title));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ ("Use")), "valign",
                                    GTK_ALIGN_CENTER, "action-target", g_variant_new_uint32 (item),
                                    "action-name", "artillery.defend", NULL);

  sow_set_accessible_label (button, name);

  return button;
}

static GtkLabel *
add_text (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 30, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);

  return GTK_LABEL (label);
}

static void
add_row (SowDefenceList *self, SowItem item, int count)
{
  const SowItemInfo *info = sow_item_get_info (item);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  sow_label_printf (add_text (texts, "heading"), "%s ×%d", _ (info->title), count);
  gtk_label_set_text (add_text (texts, "caption"), _ (info->description));
  gtk_box_append (GTK_BOX (row),
                  sow_art_view_new (sow_item_get_look (item)->icon, ICON_SIZE, ICON_SIZE));
  gtk_box_append (GTK_BOX (row), texts);

  if (item == SOW_ITEM_JUMP)
    gtk_box_append (GTK_BOX (texts), create_jump_controls ());
  else if (item != SOW_ITEM_PARACHUTE)
    gtk_box_append (GTK_BOX (row), create_use_button (item));

  gtk_box_append (GTK_BOX (self), row);
}

static void
sow_defence_list_class_init (SowDefenceListClass *klass)
{
}

static void
sow_defence_list_init (SowDefenceList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9, NULL);
}

void
sow_defence_list_fill (SowDefenceList *self, const SowTank *tank)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), row);

  for (SowItem item = SOW_N_WEAPONS; item < SOW_N_ITEMS; item++)
    if (tank->stock[item] > 0)
      add_row (self, item, tank->stock[item]);
}
