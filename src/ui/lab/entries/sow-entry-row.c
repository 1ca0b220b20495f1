/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/entries/sow-entry-row.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/game/sow-player.h"
#include "core/sow-text.h"
#include "lab/classroom/sow-senders.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "ui/common/game/sow-strategy-picker.h"
#include "ui/common/sentence/sow-read-back.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/rules/sow-rule-keeping.h"

struct _SowEntryRow
{
  GtkListBoxRow parent_instance;

  GtkCheckButton *check_button;
  GtkLabel *title_label;
  GtkLabel *note_label;
  GtkWidget *remove_button;
  GtkLabel *remark_label;
  /* The read-back or the editor. It is filled when it is first shown, as most rows never are. */
  AdwBin *details_bin;

  const SowCatalog *catalog;
  SowPigSettings settings;
  char *own_name;
  /* The name under which the rule that was picked is kept, if it is. */
  char *kept_name;
  char *text;
  char *strategy;
  char *guest;
  char *remark;
  gboolean open;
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
set_typed (char **field, const char *typed)
{
  g_autofree char *printable = sow_text_printable (typed);

  g_free (*field);
  *field = sow_strip_addresses (printable);
}

static void
update (SowEntryRow *self)
{
  const char *title = sow_entry_row_get_title (self);
  /* Translators: %s is the name of a strategy or a rule. */
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), title);
  /* Translators: %s is a pupil's name. */
  g_autofree char *include = g_strdup_printf (_ ("Import %s"), title);
  g_autoptr (GError) bad_name = NULL;
  const char *remark;

  g_clear_pointer (&self->strategy, g_free);
  if (*self->own_name == '\0' || sow_check_name (self->own_name, &bad_name))
    self->strategy = sow_catalog_read (self->catalog, self->text, NULL);

  remark = bad_name != NULL ? bad_name->message : self->remark;
  gtk_label_set_text (self->remark_label, remark != NULL ? remark : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark_label), remark != NULL);
  sow_widget_toggle_class (self->remark_label, "error", bad_name != NULL);
  sow_widget_toggle_class (self, "left-out", !sow_entry_row_get_ticked (self));

  gtk_label_set_text (self->title_label, title);
  sow_set_accessible_label (self, title);
  sow_set_accessible_label (self->remove_button, remove);
  sow_set_accessible_label (self->check_button, include);

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_picked (SowEntryRow *self, GParamSpec *pspec, SowStrategyPicker *picker)
{
  const char *strategy = sow_strategy_picker_get_strategy (picker);
  g_autofree char *text =
      g_str_has_prefix (strategy, SOW_PIG_RULE_PREFIX)
          ? sow_pig_rule_text_for_editing (strategy + strlen (SOW_PIG_RULE_PREFIX))
          : g_strdup (strategy);

  set_typed (&self->text, text);
  g_free (self->kept_name);
  self->kept_name = sow_find_kept_name (strategy);
  update (self);
}

static void
on_name_changed (SowEntryRow *self, GtkEditable *entry)
{
  set_typed (&self->own_name, gtk_editable_get_text (entry));
  update (self);
}

static void
on_remove_clicked (SowEntryRow *self)
{
  g_signal_emit (self, signals[REMOVE], 0);
}

static void
on_suggested (SowEntryRow *self, const char *text, SowReadBack *read_back)
{
  /* The button that was clicked goes away. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  set_typed (&self->text, text);
  sow_read_back_set_text (read_back, self->text);
  update (self);
}

static GtkWidget *
build_editor (SowEntryRow *self)
{
  GtkWidget *editor = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  SowStrategyPicker *picker = g_object_new (SOW_TYPE_STRATEGY_PICKER, NULL);
  GtkWidget *name_entry =
      g_object_new (GTK_TYPE_ENTRY, "text", self->own_name, "max-length", SOW_MAX_NAME_LENGTH,
                    "placeholder-text", _ ("Name (optional)"), NULL);
  g_autofree char *strategy = sow_catalog_read (self->catalog, self->text, NULL);

  /* Whatever is wrong is mended in the place where rules are typed. */
  if (strategy == NULL && self->catalog == sow_pig_get_catalog ())
    strategy = g_strconcat (SOW_PIG_RULE_PREFIX, self->text, NULL);

  sow_strategy_picker_set_catalog (picker, self->catalog, SOW_PICK_FOR_LAB);
  if (strategy != NULL)
    sow_strategy_picker_set_strategy (picker, strategy);
  sow_set_accessible_label (name_entry, _ ("Name (optional)"));
  g_signal_connect_swapped (picker, "notify::strategy", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (name_entry, "changed", G_CALLBACK (on_name_changed), self);

  gtk_widget_add_css_class (editor, "entry-editor");
  gtk_box_append (GTK_BOX (editor), name_entry);
  gtk_box_append (GTK_BOX (editor), GTK_WIDGET (picker));

  return editor;
}

static GtkWidget *
build_read_back (SowEntryRow *self)
{
  SowReadBack *read_back = g_object_new (SOW_TYPE_READ_BACK, NULL);

  sow_read_back_set_settings (read_back, &self->settings);
  sow_read_back_set_text (read_back, self->text);
  g_signal_connect_swapped (read_back, "suggested", G_CALLBACK (on_suggested), self);

  return GTK_WIDGET (read_back);
}

static void
show_details (SowEntryRow *self)
{
  GtkWidget *details = NULL;

  if (self->open)
    details = build_editor (self);
  else if (self->catalog == sow_pig_get_catalog ())
    details = build_read_back (self);

  adw_bin_set_child (self->details_bin, details);
}

static void
set_open (SowEntryRow *self, gboolean open)
{
  self->open = open;
  show_details (self);
  sow_widget_toggle_class (self, "open", open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
}

static void
sow_entry_row_show (GtkWidget *widget)
{
  SowEntryRow *self = SOW_ENTRY_ROW (widget);

  if (adw_bin_get_child (self->details_bin) == NULL)
    show_details (self);

  GTK_WIDGET_CLASS (sow_entry_row_parent_class)->show (widget);
}

static void
sow_entry_row_finalize (GObject *object)
{
  SowEntryRow *self = SOW_ENTRY_ROW (object);

  g_free (self->own_name);
  g_free (self->kept_name);
  g_free (self->text);
  g_free (self->strategy);
  g_free (self->guest);
  g_free (self->remark);

  G_OBJECT_CLASS (sow_entry_row_parent_class)->finalize (object);
}

static void
sow_entry_row_class_init (SowEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_entry_row_finalize;
  widget_class->show = sow_entry_row_show;

  signals[CHANGED] = g_signal_new ("changed", SOW_TYPE_ENTRY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REMOVE] = g_signal_new ("remove", SOW_TYPE_ENTRY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/entries/sow-entry-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, check_button);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, note_label);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, remove_button);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, remark_label);
  gtk_widget_class_bind_template_child (widget_class, SowEntryRow, details_bin);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
sow_entry_row_init (SowEntryRow *self)
{
  self->settings = sow_pig_settings_default (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
}

SowEntryRow *
sow_entry_row_new (const SowCatalog *catalog, const char *name, const char *text)
{
  SowEntryRow *self = g_object_new (SOW_TYPE_ENTRY_ROW, "visible", FALSE, NULL);

  self->catalog = catalog;
  set_typed (&self->own_name, name);
  set_typed (&self->text, text);
  update (self);

  return self;
}

SowEntryRow *
sow_entry_row_at (GtkListBox *list, int index)
{
  return SOW_ENTRY_ROW (gtk_list_box_get_row_at_index (list, index));
}

const char *
sow_entry_row_get_name (SowEntryRow *self)
{
  return *self->own_name == '\0' && self->kept_name != NULL ? self->kept_name : self->own_name;
}

const char *
sow_entry_row_get_text (SowEntryRow *self)
{
  return self->text;
}

const char *
sow_entry_row_get_strategy (SowEntryRow *self)
{
  return self->strategy;
}

const char *
sow_entry_row_get_guest (SowEntryRow *self)
{
  return self->guest;
}

/* Shows a name or a text that did not come from the row's own editor. */
static void
refresh (SowEntryRow *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->details_bin)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (adw_bin_get_child (self->details_bin) != NULL)
    show_details (self);
  update (self);
}

void
sow_entry_row_set_guest (SowEntryRow *self, const char *guest)
{
  if (g_strcmp0 (self->guest, self->own_name) == 0)
    {
      set_typed (&self->own_name, guest);
      refresh (self);
    }

  g_free (self->guest);
  self->guest = g_strdup (guest);
}

void
sow_entry_row_set_text (SowEntryRow *self, const char *text)
{
  set_typed (&self->text, text);
  refresh (self);
}

void
sow_entry_row_save (SowEntryRow *self, SowSavedClass *saved)
{
  SowSavedEntry *entry =
      sow_saved_class_add (saved, sow_entry_row_get_name (self), self->text, self->strategy);

  entry->guest = g_strdup (self->guest);
}

const char *
sow_entry_row_get_title (SowEntryRow *self)
{
  if (*sow_entry_row_get_name (self) != '\0')
    return sow_entry_row_get_name (self);

  return *self->text != '\0' ? self->text : _ ("No name");
}

void
sow_entry_row_set_settings (SowEntryRow *self, const SowPigSettings *settings)
{
  GtkWidget *details = adw_bin_get_child (self->details_bin);

  self->settings = *settings;
  if (SOW_IS_READ_BACK (details))
    sow_read_back_set_settings (SOW_READ_BACK (details), settings);
}

void
sow_entry_row_offer (SowEntryRow *self, const char *note, const char *remark, gboolean ticked)
{
  self->remark = g_strdup (remark);
  gtk_label_set_text (self->note_label, note);
  gtk_widget_set_visible (self->remove_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->check_button), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "offered");
  gtk_check_button_set_active (self->check_button, ticked);
  update (self);
}

gboolean
sow_entry_row_get_ticked (SowEntryRow *self)
{
  return gtk_check_button_get_active (self->check_button);
}

gboolean
sow_entry_row_get_open (SowEntryRow *self)
{
  return self->open;
}

void
sow_entry_row_focus_name (SowEntryRow *self)
{
  gtk_widget_grab_focus (gtk_widget_get_first_child (adw_bin_get_child (self->details_bin)));
}

void
sow_entry_row_toggle_alone (GtkListBox *list, SowEntryRow *row)
{
  SowEntryRow *other;

  for (int i = 0; (other = sow_entry_row_at (list, i)) != NULL; i++)
    if (other->open || other == row)
      set_open (other, !other->open);

  if (row->open)
    sow_widget_scroll_into_view (GTK_WIDGET (row));
}
