/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-help-dialog.h"

#include <glib/gi18n.h>

#include "artillery/match/sow-item.h"
#include "pig/model/sow-pig-variant.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/sow-help-text.h"

#define PICTURE_SIZE 84
#define ICON_SIZE 40

struct _SowHelpDialog
{
  AdwWindow parent_instance;

  GtkStack *stack;
  AdwPreferencesGroup *pig_group;
  AdwPreferencesGroup *variant_group;
  AdwPreferencesGroup *artillery_group;
  AdwPreferencesGroup *weapon_group;
  AdwPreferencesGroup *lab_group;
  AdwPreferencesGroup *class_group;
  AdwPreferencesGroup *room_group;
};

G_DEFINE_FINAL_TYPE (SowHelpDialog, sow_help_dialog, ADW_TYPE_WINDOW)

static void
add_row (AdwPreferencesGroup *group, const SowHelpStep *step, int picture_size)
{
  g_autofree char *text = g_markup_escape_text (_ (step->text), -1);
  g_autofree char *title = g_markup_escape_text (_ (step->title), -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", text, NULL);

  if (step->art != NULL)
    adw_action_row_add_prefix (row, sow_art_view_new (step->art, picture_size, picture_size));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
add_steps (AdwPreferencesGroup *group, const SowHelpStep *steps)
{
  for (; steps->art != NULL; steps++)
    add_row (group, steps, PICTURE_SIZE);
}

static void
add_variants (AdwPreferencesGroup *group)
{
  const SowPigVariant *variant;

  for (guint i = 1; (variant = sow_pig_variant_get (i)) != NULL; i++)
    add_row (group, &(SowHelpStep){ NULL, variant->title, variant->description }, 0);
}

static void
add_weapons (AdwPreferencesGroup *group)
{
  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    {
      const SowItemInfo *info = sow_item_get_info (weapon);
      const char *art = sow_item_get_look (weapon)->icon;

      add_row (group, &(SowHelpStep){ art, info->title, info->description }, ICON_SIZE);
    }
}

/* GTK would give the focus to the first tab, which may be another topic's. */
static void
sow_help_dialog_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_help_dialog_parent_class)->map (widget);
  gtk_widget_child_focus (GTK_WIDGET (SOW_HELP_DIALOG (widget)->stack), GTK_DIR_TAB_FORWARD);
}

static void
sow_help_dialog_class_init (SowHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sow_help_dialog_map;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/sow-help-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, pig_group);
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, variant_group);
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, artillery_group);
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, weapon_group);
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, lab_group);
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, class_group);
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, room_group);
}

static void
sow_help_dialog_init (SowHelpDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  add_steps (self->pig_group, sow_help_pig);
  add_variants (self->variant_group);
  add_steps (self->artillery_group, sow_help_artillery);
  add_weapons (self->weapon_group);
  add_steps (self->lab_group, sow_help_lab);
  add_steps (self->class_group, sow_help_class);
  add_steps (self->room_group, sow_help_room);
}

GtkWindow *
sow_help_dialog_new (const char *topic)
{
  SowHelpDialog *self = g_object_new (SOW_TYPE_HELP_DIALOG, NULL);

  if (gtk_stack_get_child_by_name (self->stack, topic) != NULL)
    gtk_stack_set_visible_child_name (self->stack, topic);

  return GTK_WINDOW (self);
}
