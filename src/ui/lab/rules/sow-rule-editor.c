/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/rules/sow-rule-editor.h"

#include <glib/gi18n.h>

#include "lab/report/sow-format.h"
#include "pig/strategy/sow-pig-rule.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/question/sow-question.h"
#include "ui/lab/rules/sow-rule-keeping.h"

struct _SowRuleEditor
{
  AdwBin parent_instance;

  GtkTextView *rule_view;
  GtkLabel *hint_label;
  GtkLabel *fault_label;
  GtkStack *notes;
  GtkBox *rates_box;
  GtkEditable *name_entry;

  GtkLabel *rate_labels[SOW_N_BASELINES];
  GtkTextTag *fault_tag;
  /* NULL while the rule is wrong. */
  char *text;
};

enum
{
  CHANGED,
  ENTERED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowRuleEditor, sow_rule_editor, ADW_TYPE_BIN)

static void
update_actions (SowRuleEditor *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.keep", self->text != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.enter", self->text != NULL);
}

static void
underline (SowRuleEditor *self, GtkTextBuffer *buffer, SowFault fault)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) fault.start);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, (int) fault.end);

  /* A missing part has no text to underline, so the text before it is underlined. */
  if (fault.start == fault.end)
    gtk_text_iter_backward_char (&start);
  gtk_text_buffer_apply_tag (buffer, self->fault_tag, &start, &end);
}

static void
on_text_changed (SowRuleEditor *self, GtkTextBuffer *buffer)
{
  g_autoptr (SowPigRule) rule = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (SowFault) fault = { 0 };
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  text = g_strdelimit (gtk_text_buffer_get_text (buffer, &start, &end, FALSE), "\r\n\t", ' ');
  gtk_text_buffer_remove_tag (buffer, self->fault_tag, &start, &end);
  rule = sow_pig_rule_parse (text, &fault, &error);

  g_free (self->text);
  self->text = rule != NULL ? g_strdup (g_strstrip (text)) : NULL;

  gtk_label_set_text (self->fault_label, rule != NULL ? "" : error->message);
  gtk_stack_set_visible_child (self->notes,
                               GTK_WIDGET (rule != NULL ? self->hint_label : self->fault_label));
  sow_widget_toggle_class (self->rule_view, "faulty", rule == NULL);
  if (rule == NULL)
    {
      underline (self, buffer, fault);
      sow_announce (GTK_WIDGET (self), error->message);
    }

  update_actions (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
keep_rule (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowRuleEditor *self = SOW_RULE_EDITOR (widget);
  g_autofree char *name = sow_rule_editor_dup_name (self);

  if (name != NULL)
    sow_change_kept_rule (widget, name, self->text);
  else
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
      sow_show_toast (widget, sow_toast_new (_ ("Give the rule a name first")));
    }
}

static void
enter_rule (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, signals[ENTERED], 0);
}

static void
on_name_activated (SowRuleEditor *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "rule.keep", NULL);
}

static void
add_rate (SowRuleEditor *self, guint baseline)
{
  /* Translators: %s is a strategy, such as hold-at:20. */
  g_autofree char *text =
      g_strdup_printf (_ ("Exact win rate against %s"), sow_get_baseline (baseline));
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                     GTK_JUSTIFY_CENTER, NULL);

  self->rate_labels[baseline] = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->rate_labels[baseline]), "title-1");
  gtk_widget_add_css_class (caption, "caption");
  gtk_widget_add_css_class (tile, "rule-rate");

  gtk_box_append (GTK_BOX (tile), GTK_WIDGET (self->rate_labels[baseline]));
  gtk_box_append (GTK_BOX (tile), caption);
  gtk_box_append (self->rates_box, tile);
}

static void
sow_rule_editor_finalize (GObject *object)
{
  g_free (SOW_RULE_EDITOR (object)->text);

  G_OBJECT_CLASS (sow_rule_editor_parent_class)->finalize (object);
}

static void
sow_rule_editor_class_init (SowRuleEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_rule_editor_finalize;

  signals[CHANGED] = g_signal_new ("changed", SOW_TYPE_RULE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[ENTERED] = g_signal_new ("entered", SOW_TYPE_RULE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "rule-editor");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/rules/sow-rule-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, rule_view);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, hint_label);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, fault_label);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, notes);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, rates_box);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, name_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
  gtk_widget_class_install_action (widget_class, "rule.keep", NULL, keep_rule);
  gtk_widget_class_install_action (widget_class, "rule.enter", NULL, enter_rule);
}

static void
sow_rule_editor_init (SowRuleEditor *self)
{
  g_autofree char *hint = NULL;
  GtkTextBuffer *buffer;

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Translators: each %s is a list of words and signs of the rule language. */
  hint = g_strdup_printf (_ ("Variables: %s\nConditions: %s\nArithmetic: %s"),
                          "<tt>score opponent turn rolls goal</tt>",
                          "<tt>&lt; &lt;= = != &gt;= &gt; and or not</tt>",
                          "<tt>+ - * / % min max abs floor ceil round</tt>");
  gtk_label_set_markup (self->hint_label, hint);

  for (guint i = 0; i < SOW_N_BASELINES; i++)
    add_rate (self, i);
  sow_rule_editor_set_rates (self, NULL);

  buffer = gtk_text_view_get_buffer (self->rule_view);
  self->fault_tag =
      gtk_text_buffer_create_tag (buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                  "underline-rgba", &(GdkRGBA){ 0.93f, 0.2f, 0.23f, 1 },
                                  "background-rgba", &(GdkRGBA){ 0.93f, 0.2f, 0.23f, 0.2f }, NULL);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_text_buffer_set_text (buffer, sow_pig_rule_get_example (0)->text, -1);
}

void
sow_rule_editor_load (SowRuleEditor *self, const char *name, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->rule_view);
  GtkTextIter start, end;

  gtk_widget_grab_focus (GTK_WIDGET (self->rule_view));
  gtk_editable_set_text (self->name_entry, name);

  g_signal_handlers_block_by_func (buffer, on_text_changed, self);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  g_signal_handlers_unblock_by_func (buffer, on_text_changed, self);

  on_text_changed (self, buffer);
}

char *
sow_rule_editor_dup_name (SowRuleEditor *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));

  return *name != '\0' ? g_steal_pointer (&name) : NULL;
}

char *
sow_rule_editor_dup_strategy (SowRuleEditor *self)
{
  return self->text != NULL ? g_strconcat (SOW_RULE_PREFIX, self->text, NULL) : NULL;
}

void
sow_rule_editor_set_rates (SowRuleEditor *self, const double *rates)
{
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (guint i = 0; i < SOW_N_BASELINES; i++)
    {
      gboolean known = rates != NULL && !isnan (rates[i]);
      g_autofree char *rate =
          known ? sow_format_percent (rates[i], SOW_USUAL_DECIMALS) : g_strdup ("–");
      GtkWidget *caption = gtk_widget_get_next_sibling (GTK_WIDGET (self->rate_labels[i]));

      gtk_label_set_text (self->rate_labels[i], rate);
      g_string_append_printf (spoken, _ ("%s: %s"), gtk_label_get_text (GTK_LABEL (caption)), rate);
      g_string_append_c (spoken, '\n');
    }

  if (rates != NULL)
    sow_announce (GTK_WIDGET (self), g_strchomp (spoken->str));
}
