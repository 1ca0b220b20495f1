/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sentence/sow-strategy-entry.h"

#include "ui/common/sentence/sow-read-back.h"
#include "ui/common/sentence/sow-sentence-builder.h"
#include "ui/common/sow-widgets.h"

struct _SowStrategyEntry
{
  AdwBin parent_instance;

  GtkEditable *rule_entry;
  GtkToggleButton *builder_button;
  AdwBin *builder_bin;
  SowReadBack *read_back;

  /* NULL while it is closed, since a list may have hundreds of these entries. */
  SowSentenceBuilder *builder;
};

enum
{
  PROP_TEXT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowStrategyEntry, sow_strategy_entry, ADW_TYPE_BIN)

static void
on_text_changed (SowStrategyEntry *self)
{
  const char *text = sow_strategy_entry_get_text (self);

  sow_read_back_set_text (self->read_back, text);
  if (self->builder != NULL)
    sow_sentence_builder_follow (self->builder, text);

  sow_widget_toggle_class (self->rule_entry, "error",
                           sow_strategy_entry_get_strategy (self) == NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}

static void
on_built (SowStrategyEntry *self)
{
  g_autofree char *text = sow_sentence_builder_dup_text (self->builder);

  sow_strategy_entry_set_text (self, text);
}

static void
on_builder_toggled (SowStrategyEntry *self)
{
  self->builder = NULL;
  if (gtk_toggle_button_get_active (self->builder_button))
    {
      self->builder = g_object_new (SOW_TYPE_SENTENCE_BUILDER, NULL);
      sow_sentence_builder_follow (self->builder, sow_strategy_entry_get_text (self));
      g_signal_connect_object (self->builder, "changed", G_CALLBACK (on_built), self,
                               G_CONNECT_SWAPPED);
    }

  adw_bin_set_child (self->builder_bin, GTK_WIDGET (self->builder));
}

/* The button that was clicked goes away, so the focus must go somewhere first. */
static void
on_suggested (SowStrategyEntry *self, const char *text)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->rule_entry));
  sow_strategy_entry_set_text (self, text);
}

static gboolean
sow_strategy_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SOW_STRATEGY_ENTRY (widget)->rule_entry));
}

static void
sow_strategy_entry_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, sow_strategy_entry_get_text (SOW_STRATEGY_ENTRY (object)));
}

static void
sow_strategy_entry_set_property (GObject *object,
                                 guint prop_id,
                                 const GValue *value,
                                 GParamSpec *pspec)
{
  sow_strategy_entry_set_text (SOW_STRATEGY_ENTRY (object), g_value_get_string (value));
}

static void
sow_strategy_entry_class_init (SowStrategyEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sow_strategy_entry_get_property;
  object_class->set_property = sow_strategy_entry_set_property;
  sow_widget_class_delegate_focus (widget_class, sow_strategy_entry_grab_focus);

  properties[PROP_TEXT] = g_param_spec_string (
      "text", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (SOW_TYPE_READ_BACK);
  gtk_widget_class_set_css_name (widget_class, "strategy-entry");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/sentence/sow-strategy-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, SowStrategyEntry, rule_entry);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyEntry, builder_button);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyEntry, builder_bin);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyEntry, read_back);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_builder_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_suggested);
}

static void
sow_strategy_entry_init (SowStrategyEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sow_strategy_entry_new (void)
{
  return g_object_new (SOW_TYPE_STRATEGY_ENTRY, NULL);
}

const char *
sow_strategy_entry_get_text (SowStrategyEntry *self)
{
  return gtk_editable_get_text (self->rule_entry);
}

void
sow_strategy_entry_set_text (SowStrategyEntry *self, const char *text)
{
  if (g_strcmp0 (text, sow_strategy_entry_get_text (self)) == 0)
    return;

  /* An entry is empty for a moment as its text is replaced, which nobody should hear of. */
  g_signal_handlers_block_by_func (self->rule_entry, on_text_changed, self);
  gtk_editable_set_text (self->rule_entry, text != NULL ? text : "");
  g_signal_handlers_unblock_by_func (self->rule_entry, on_text_changed, self);
  on_text_changed (self);
}

const char *
sow_strategy_entry_get_strategy (SowStrategyEntry *self)
{
  return sow_read_back_get_reading (self->read_back)->strategy;
}
