/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sentence/sow-sentence-builder.h"

#include "pig/strategy/sow-pig-reading.h"
#include "ui/common/sentence/sow-limit-chooser.h"
#include "ui/common/sow-widgets.h"
#include "ui/common/sow-wrap-box.h"

struct _SowSentenceBuilder
{
  AdwBin parent_instance;

  /* Its lines are in the order of SowPigCondition. */
  GtkDropDown *condition_drop_down;
  GtkWidget *amount_box;
  GtkSpinButton *amount_spin;
  SowLimitChooser *limit_chooser;
  GtkWidget *otherwise_box;
  SowLimitChooser *otherwise_chooser;

  gboolean following;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowSentenceBuilder, sow_sentence_builder, ADW_TYPE_BIN)

static void
on_changed (SowSentenceBuilder *self)
{
  SowPigCondition condition = gtk_drop_down_get_selected (self->condition_drop_down);

  gtk_widget_set_visible (self->amount_box, SOW_PIG_CONDITION_HAS_AMOUNT (condition));
  gtk_widget_set_visible (self->otherwise_box, condition != SOW_PIG_ALWAYS);
  if (!self->following)
    g_signal_emit (self, changed_signal, 0);
}

static void
sow_sentence_builder_class_init (SowSentenceBuilderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", SOW_TYPE_SENTENCE_BUILDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SOW_TYPE_LIMIT_CHOOSER);
  g_type_ensure (SOW_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "sentence-builder");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/sentence/sow-sentence-builder.ui");
  gtk_widget_class_bind_template_child (widget_class, SowSentenceBuilder, condition_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowSentenceBuilder, amount_box);
  gtk_widget_class_bind_template_child (widget_class, SowSentenceBuilder, amount_spin);
  gtk_widget_class_bind_template_child (widget_class, SowSentenceBuilder, limit_chooser);
  gtk_widget_class_bind_template_child (widget_class, SowSentenceBuilder, otherwise_box);
  gtk_widget_class_bind_template_child (widget_class, SowSentenceBuilder, otherwise_chooser);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sow_sentence_builder_init (SowSentenceBuilder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->condition_drop_down);
  sow_spin_button_follow_typing (self->amount_spin);
  g_signal_connect_object (self->condition_drop_down, "notify::selected", G_CALLBACK (on_changed),
                           self, G_CONNECT_SWAPPED);
}

char *
sow_sentence_builder_dup_text (SowSentenceBuilder *self)
{
  SowPigSentence sentence = {
    .condition = gtk_drop_down_get_selected (self->condition_drop_down),
    .limit = sow_limit_chooser_get_limit (self->limit_chooser),
  };

  if (SOW_PIG_CONDITION_HAS_AMOUNT (sentence.condition))
    sentence.amount = gtk_spin_button_get_value_as_int (self->amount_spin);
  if (sentence.condition != SOW_PIG_ALWAYS)
    sentence.otherwise = sow_limit_chooser_get_limit (self->otherwise_chooser);

  return sow_pig_sentence_to_text (&sentence);
}

void
sow_sentence_builder_follow (SowSentenceBuilder *self, const char *text)
{
  SowPigSentence sentence;
  gboolean found = sow_pig_find_sentence (text, &sentence);

  sow_widget_toggle_class (self, "faded", !found);
  if (!found)
    return;

  self->following = TRUE;
  gtk_drop_down_set_selected (self->condition_drop_down, sentence.condition);
  sow_limit_chooser_set_limit (self->limit_chooser, sentence.limit);
  if (SOW_PIG_CONDITION_HAS_AMOUNT (sentence.condition))
    gtk_spin_button_set_value (self->amount_spin, sentence.amount);
  if (sentence.condition != SOW_PIG_ALWAYS)
    sow_limit_chooser_set_limit (self->otherwise_chooser, sentence.otherwise);
  self->following = FALSE;
}
