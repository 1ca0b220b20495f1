/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/rules/sow-rule-list.h"

#include <glib/gi18n.h>

#include "pig/strategy/sow-pig-reading.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/lab/rules/sow-rule-keeping.h"

struct _SowRuleList
{
  AdwBin parent_instance;

  GtkWidget *kept_group;
  GtkListBox *kept_list;
  GtkListBox *example_list;

  GPtrArray *rules;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SowRuleList, sow_rule_list, ADW_TYPE_BIN)

static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *text)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *typed = sow_pig_rule_text_for_editing (text);
  g_autofree char *text_markup = g_markup_escape_text (typed, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle",
                                 text_markup, "subtitle-lines", 1, "activatable", TRUE, NULL);

  gtk_list_box_append (list, row);
  return ADW_ACTION_ROW (row);
}

static void
on_row_activated (SowRuleList *self, GtkListBoxRow *row, GtkListBox *list)
{
  int index = gtk_list_box_row_get_index (row);
  const SowKeptRule *kept = list == self->kept_list ? self->rules->pdata[index] : NULL;
  g_autofree char *text = sow_pig_rule_text_for_editing (
      kept != NULL ? kept->text : sow_pig_rule_get_example (index)->text);

  g_signal_emit (self, chosen_signal, 0, kept != NULL ? kept->name : "", text);
}

static void
delete_rule (GtkWidget *widget, const char *action, GVariant *name)
{
  sow_change_kept_rule (widget, g_variant_get_string (name, NULL), NULL);
}

static void
add_kept_row (SowRuleList *self, const SowKeptRule *rule)
{
  g_autofree char *label = g_strdup_printf (_ ("Delete %s"), rule->name);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", label, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rule->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "kept.delete");
  sow_set_accessible_label (button, label);
  adw_action_row_add_suffix (add_row (self->kept_list, rule->name, rule->text), button);
}

static gboolean
are_alike (GPtrArray *a, GPtrArray *b)
{
  if (a == NULL || a->len != b->len)
    return FALSE;

  for (guint i = 0; i < a->len; i++)
    {
      const SowKeptRule *first = a->pdata[i], *second = b->pdata[i];

      if (!g_str_equal (first->name, second->name) || !g_str_equal (first->text, second->text))
        return FALSE;
    }

  return TRUE;
}

static void
load_kept_rules (SowRuleList *self)
{
  GtkListBoxRow *row;

  /* Most changes to the database leave the rules alone, and the rows should keep the focus. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      are_alike (self->rules, sow_saved_lists_get_rules (sow_get_saved_lists ())))
    return;

  while ((row = gtk_list_box_get_row_at_index (self->kept_list, 0)) != NULL)
    gtk_list_box_remove (self->kept_list, GTK_WIDGET (row));

  g_clear_pointer (&self->rules, g_ptr_array_unref);
  self->rules = g_ptr_array_ref (sow_saved_lists_get_rules (sow_get_saved_lists ()));
  for (guint i = 0; i < self->rules->len; i++)
    add_kept_row (self, self->rules->pdata[i]);

  gtk_widget_set_visible (self->kept_group, self->rules->len > 0);
}

static void
sow_rule_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_rule_list_parent_class)->map (widget);
  load_kept_rules (SOW_RULE_LIST (widget));
}

static void
sow_rule_list_finalize (GObject *object)
{
  g_clear_pointer (&SOW_RULE_LIST (object)->rules, g_ptr_array_unref);

  G_OBJECT_CLASS (sow_rule_list_parent_class)->finalize (object);
}

static void
sow_rule_list_class_init (SowRuleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_rule_list_finalize;
  widget_class->map = sow_rule_list_map;

  chosen_signal = g_signal_new ("chosen", SOW_TYPE_RULE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/rules/sow-rule-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SowRuleList, kept_group);
  gtk_widget_class_bind_template_child (widget_class, SowRuleList, kept_list);
  gtk_widget_class_bind_template_child (widget_class, SowRuleList, example_list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "kept.delete", "s", delete_rule);
}

static void
sow_rule_list_init (SowRuleList *self)
{
  const SowPigRuleExample *example;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; (example = sow_pig_rule_get_example (i)) != NULL; i++)
    add_row (self->example_list, _ (example->title), example->text);

  g_signal_connect_object (sow_get_saved_lists (), "changed", G_CALLBACK (load_kept_rules), self,
                           G_CONNECT_SWAPPED);
}
