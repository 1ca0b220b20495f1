/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-entry-row.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "ui/common/game/sow-strategy-picker.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/rules/sow-rule-keeping.h"

struct _SowEntryRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title_label;
  GtkLabel *strategy_label;
  GtkWidget *remove_button;
  AdwBin *editor_bin;

  const SowCatalog *catalog;
  char *strategy;
  char *own_name;
  /* The name under which its rule is kept, if it is. */
  char *kept_name;
};

enum
{
  CHANGED,
  REMOVE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowEntryRow, sow_entry_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (SowEntryRow *self)
{
  const char *name = sow_entry_row_get_name (self);
  const char *title = name != NULL ? name : self->strategy;
  /* Translators: %s is the name of a strategy or a rule. */
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), title);

  gtk_label_set_text (self->title_label, title);
  gtk_label_set_text (self->strategy_label, self->strategy);
  gtk_widget_set_visible (GTK_WIDGET (self->strategy_label), name != NULL);
  sow_widget_toggle_class (self->title_label, "error",
                           !self->catalog->check (self->strategy, NULL));
  sow_set_accessible_label (self, title);
  sow_set_accessible_label (self->remove_button, remove);

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_strategy_changed (SowEntryRow *self, GParamSpec *pspec, SowStrategyPicker *picker)
{
  g_free (self->strategy);
  g_free (self->kept_name);
  self->strategy = g_strdup (sow_strategy_picker_get_strategy (picker));
  self->kept_name = sow_find_kept_name (self->strategy);
  update (self);
}

static void
on_name_changed (SowEntryRow *self, GtkEditable *entry)
{
  g_free (self->own_name);
  self->own_name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  update (self);
}

static void
on_remove_clicked (SowEntryRow *self)
{
  g_signal_emit (self, signals[REMOVE], 0);
}

/* It is made on demand, because a class has a hundred rows. */
static GtkWidget *
build_editor (SowEntryRow *self)
{
  GtkWidget *editor = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  SowStrategyPicker *picker = g_object_new (SOW_TYPE_STRATEGY_PICKER, NULL);
  GtkWidget *name_entry =
      g_object_new (GTK_TYPE_ENTRY, "text", self->own_name, "max-length", SOW_MAX_NAME_LENGTH,
                    "placeholder-text", _ ("Name (optional)"), NULL);

  sow_strategy_picker_set_catalog (picker, self->catalog, SOW_PICK_FOR_LAB);
  sow_strategy_picker_set_strategy (picker, self->strategy);
  sow_set_accessible_label (name_entry, _ ("Name (optional)"));
  g_signal_connect_swapped (picker, "notify::strategy", G_CALLBACK (on_strategy_changed), self);
  g_signal_connect_swapped (name_entry, "changed", G_CALLBACK (on_name_changed), self);

  gtk_widget_add_css_class (editor, "entry-editor");
  gtk_box_append (GTK_BOX (editor), GTK_WIDGET (picker));
  gtk_box_append (GTK_BOX (editor), name_entry);

  return editor;
}

static void
sow_entry_row_finalize (GObject *object)
{
  SowEntryRow *self = SOW_ENTRY_ROW (object);

  g_free (self->strategy);
  g_free (self->own_name);
  g_free (self->kept_name);

  G_OBJECT_CLASS (sow_entry_row_parent_class)->finalize (object);
}

static void
sow_entry_row_class_init (SowEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_entry_row_finalize;

  signals[CHANGED] = g_signal_new ("changed", SOW_TYPE_ENTRY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REMOVE] = g_signal_new ("remove", SOW_TYPE_ENTRY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/form/sow-entry-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, strategy_label);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, remove_button);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, editor_bin);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
sow_entry_row_init (SowEntryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SowEntryRow *
sow_entry_row_new (const SowCatalog *catalog, const char *name, const char *strategy)
{
  SowEntryRow *self = g_object_new (SOW_TYPE_ENTRY_ROW, NULL);

  self->catalog = catalog;
  self->own_name = g_strdup (name != NULL ? name : "");
  self->strategy = g_strdup (strategy);
  sow_entry_row_set_open (self, FALSE);
  update (self);

  return self;
}

const char *
sow_entry_row_get_name (SowEntryRow *self)
{
  return *self->own_name != '\0' ? self->own_name : self->kept_name;
}

const char *
sow_entry_row_get_strategy (SowEntryRow *self)
{
  return self->strategy;
}

gboolean
sow_entry_row_get_open (SowEntryRow *self)
{
  return adw_bin_get_child (self->editor_bin) != NULL;
}

void
sow_entry_row_set_open (SowEntryRow *self, gboolean open)
{
  adw_bin_set_child (self->editor_bin, open ? build_editor (self) : NULL);
  sow_widget_toggle_class (self, "open", open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
}
