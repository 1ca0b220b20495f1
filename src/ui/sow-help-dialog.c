/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-help-dialog.h"

#include "ui/common/sow-art-view.h"

struct _SowHelpDialog
{
  AdwWindow parent_instance;

  AdwViewStack *stack;
};

G_DEFINE_FINAL_TYPE (SowHelpDialog, sow_help_dialog, ADW_TYPE_WINDOW)

static void
sow_help_dialog_class_init (SowHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/sow-help-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowHelpDialog, stack);
}

static void
sow_help_dialog_init (SowHelpDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sow_help_dialog_new (const char *topic)
{
  SowHelpDialog *self = g_object_new (SOW_TYPE_HELP_DIALOG, NULL);

  if (adw_view_stack_get_child_by_name (self->stack, topic) != NULL)
    adw_view_stack_set_visible_child_name (self->stack, topic);

  return GTK_WINDOW (self);
}
