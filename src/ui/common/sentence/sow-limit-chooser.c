/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sentence/sow-limit-chooser.h"

#include "ui/common/sow-widgets.h"
#include "ui/common/sow-wrap-box.h"

/* The lines of the drop-down. */
typedef enum
{
  AT_POINTS,
  AFTER_ROLLS,
  AT_EITHER,
  NEVER,
} Kind;

struct _SowLimitChooser
{
  AdwBin parent_instance;

  GtkDropDown *kind_drop_down;
  GtkSpinButton *points_spin;
  GtkSpinButton *rolls_spin;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowLimitChooser, sow_limit_chooser, ADW_TYPE_BIN)

static void
on_changed (SowLimitChooser *self)
{
  SowPigLimit limit = sow_limit_chooser_get_limit (self);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->points_spin)), limit.points > 0);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->rolls_spin)), limit.rolls > 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
sow_limit_chooser_class_init (SowLimitChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", SOW_TYPE_LIMIT_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SOW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/sentence/sow-limit-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SowLimitChooser, kind_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowLimitChooser, points_spin);
  gtk_widget_class_bind_template_child (widget_class, SowLimitChooser, rolls_spin);
}

static void
sow_limit_chooser_init (SowLimitChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->kind_drop_down);
  sow_spin_button_follow_typing (self->points_spin);
  sow_spin_button_follow_typing (self->rolls_spin);

  g_signal_connect_object (self->kind_drop_down, "notify::selected", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->points_spin, "value-changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rolls_spin, "value-changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
}

SowPigLimit
sow_limit_chooser_get_limit (SowLimitChooser *self)
{
  Kind kind = gtk_drop_down_get_selected (self->kind_drop_down);
  SowPigLimit limit = { 0 };

  if (kind == AT_POINTS || kind == AT_EITHER)
    limit.points = gtk_spin_button_get_value_as_int (self->points_spin);
  if (kind == AFTER_ROLLS || kind == AT_EITHER)
    limit.rolls = gtk_spin_button_get_value_as_int (self->rolls_spin);

  return limit;
}

void
sow_limit_chooser_set_limit (SowLimitChooser *self, SowPigLimit limit)
{
  static const Kind kinds[2][2] = { { NEVER, AFTER_ROLLS }, { AT_POINTS, AT_EITHER } };

  if (limit.points > 0)
    gtk_spin_button_set_value (self->points_spin, limit.points);
  if (limit.rolls > 0)
    gtk_spin_button_set_value (self->rolls_spin, limit.rolls);
  gtk_drop_down_set_selected (self->kind_drop_down, kinds[limit.points > 0][limit.rolls > 0]);
}
