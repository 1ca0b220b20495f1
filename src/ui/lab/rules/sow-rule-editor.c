/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/rules/sow-rule-editor.h"

#include <glib/gi18n.h>

#include "lab/report/sow-format.h"
#include "pig/game/sow-pig-computer.h"
#include "pig/game/sow-pig-game.h"
#include "ui/common/sentence/sow-read-back.h"
#include "ui/common/sentence/sow-sentence-builder.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/common/sow-wrap-box.h"
#include "ui/lab/question/sow-question.h"
#include "ui/lab/rules/sow-rule-keeping.h"

struct _SowRuleEditor
{
  AdwBin parent_instance;

  GtkTextView *rule_view;
  GtkLabel *hint_label;
  SowReadBack *read_back;
  SowSentenceBuilder *builder;
  GtkBox *rates_box;
  GtkEditable *name_entry;

  GtkLabel *rate_labels[SOW_N_BASELINES];
  GtkTextTag *fault_tag;
  SowPigSettings settings;
};

enum
{
  CHANGED,
  ENTERED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowRuleEditor, sow_rule_editor, ADW_TYPE_BIN)

/* NULL while the text is refused. */
static const char *
get_strategy (SowRuleEditor *self)
{
  return sow_read_back_get_reading (self->read_back)->strategy;
}

/* A built-in strategy can be tried here too, but only a rule can be kept. */
static void
update_actions (SowRuleEditor *self)
{
  const char *strategy = get_strategy (self);
  gboolean valid = strategy != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.keep",
                                 valid && g_str_has_prefix (strategy, SOW_PIG_RULE_PREFIX));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.enter", valid);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.play",
                                 valid && sow_pig_computer_check (strategy, NULL));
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
  g_autofree char *text = sow_rule_editor_dup_text (self);
  const SowPigReading *reading;
  GtkTextIter start, end;

  sow_read_back_set_text (self->read_back, text);
  sow_sentence_builder_follow (self->builder, text);
  reading = sow_read_back_get_reading (self->read_back);

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, self->fault_tag, &start, &end);
  sow_widget_toggle_class (self->rule_view, "faulty", reading->strategy == NULL);
  if (reading->strategy == NULL)
    underline (self, buffer, reading->fault);

  update_actions (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Replaces the text as one step, which Undo takes back. */
static void
replace_text (SowRuleEditor *self, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->rule_view);
  GtkTextIter start, end;

  g_signal_handlers_block_by_func (buffer, on_text_changed, self);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  g_signal_handlers_unblock_by_func (buffer, on_text_changed, self);

  on_text_changed (self, buffer);
}

static void
on_built (SowRuleEditor *self)
{
  g_autofree char *text = sow_sentence_builder_dup_text (self->builder);

  replace_text (self, text);
}

static void
on_suggested (SowRuleEditor *self, const char *text)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->rule_view));
  replace_text (self, text);
}

static void
play_against_rule (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowRuleEditor *self = SOW_RULE_EDITOR (widget);
  g_autofree char *name = sow_rule_editor_dup_name (self);
  g_autoptr (GVariant) settings = sow_pig_settings_to_data (&self->settings);

  gtk_widget_activate_action (widget, "win.play-against", "(sss@a{sv})", SOW_PIG_KIND,
                              name != NULL ? name : _ ("My Rule"), get_strategy (self), settings);
}

static void
keep_rule (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowRuleEditor *self = SOW_RULE_EDITOR (widget);
  g_autofree char *name = sow_rule_editor_dup_name (self);

  if (name != NULL)
    sow_change_kept_rule (widget, name, get_strategy (self) + strlen (SOW_PIG_RULE_PREFIX));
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
on_name_changed (SowRuleEditor *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static char *
describe_baseline (const char *strategy)
{
  SowPigSentence sentence;

  if (!sow_pig_find_sentence (strategy, &sentence))
    return g_strdup (_ ("Chance to win against the best possible player"));

  return g_strdup_printf (_ ("Chance to win against someone who stops at %d"),
                          sentence.limit.points);
}

static void
add_rate (SowRuleEditor *self, guint baseline)
{
  g_autofree char *text = describe_baseline (sow_get_baseline (baseline));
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
sow_rule_editor_class_init (SowRuleEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[CHANGED] = g_signal_new ("changed", SOW_TYPE_RULE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[ENTERED] = g_signal_new ("entered", SOW_TYPE_RULE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SOW_TYPE_READ_BACK);
  g_type_ensure (SOW_TYPE_SENTENCE_BUILDER);
  g_type_ensure (SOW_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "rule-editor");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/rules/sow-rule-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, rule_view);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, hint_label);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, read_back);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, builder);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, rates_box);
  gtk_widget_class_bind_template_child (widget_class, SowRuleEditor, name_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_built);
  gtk_widget_class_bind_template_callback (widget_class, on_suggested);
  gtk_widget_class_install_action (widget_class, "rule.play", NULL, play_against_rule);
  gtk_widget_class_install_action (widget_class, "rule.keep", NULL, keep_rule);
  gtk_widget_class_install_action (widget_class, "rule.enter", NULL, enter_rule);
}

static void
sow_rule_editor_init (SowRuleEditor *self)
{
  g_autofree char *hint = NULL;
  GtkTextBuffer *buffer;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->settings = sow_pig_settings_default (NULL);

  /* Translators: each %s is a list of English sentences, or of words and signs of the rule
   * language. */
  hint = g_strdup_printf (
      _ ("Sentences: %s\n\nA formula says when to stop, as in %s\nIts words: %s\nIts signs: %s"),
      "<i>stop at 20 · roll 4 times · stop at 25 or after 5 rolls · never stop · "
      "stop at 30 if behind, otherwise at 20</i>",
      "<tt>turn &gt;= 20</tt>",
      "<tt>turn rolls score opponent goal and or not min max abs floor ceil round</tt>",
      "<tt>&lt; &lt;= = != &gt;= &gt; + - * / %</tt>");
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
  gtk_text_buffer_set_text (buffer, "stop at 20", -1);
}

void
sow_rule_editor_load (SowRuleEditor *self, const char *name, const char *text)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->rule_view));
  gtk_editable_set_text (self->name_entry, name);
  replace_text (self, text);
}

void
sow_rule_editor_set_settings (SowRuleEditor *self, const SowPigSettings *settings)
{
  self->settings = *settings;
  sow_read_back_set_settings (self->read_back, settings);
}

char *
sow_rule_editor_dup_text (SowRuleEditor *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->rule_view), "text", &text, NULL);

  return g_strdelimit (text, "\r\n\t", ' ');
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
  return get_strategy (self) != NULL ? g_strstrip (sow_rule_editor_dup_text (self)) : NULL;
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
