/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/import/sow-import-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-text.h"
#include "lab/classroom/sheet/sow-workbook.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/entries/sow-entry-row.h"
#include "ui/lab/import/sow-import-choices.h"

/* The lines of the "Put into" list. The last is missing where there are no classes. */
typedef enum
{
  TARGET_REPLACE,
  TARGET_ADD,
  TARGET_NEW_CLASS,
} Target;

struct _SowImportDialog
{
  AdwWindow parent_instance;

  GtkWidget *target_box;
  GtkDropDown *target_drop_down;
  GtkWidget *name_box;
  GtkEditable *name_entry;
  SowImportChoices *choices;
  AdwStatusPage *fault_page;
  GtkListBox *list;
  GtkWidget *summary_bar;
  GtkLabel *summary_label;
  GtkToggleButton *filter_button;

  /* These belong to the window below, which this dialog does not outlive. */
  SowEntryList *entries;
  SowClassBar *class_bar;

  GBytes *bytes;
  gboolean is_pasted;
  /* What the rows were made from, with one hand-in for each. */
  SowClassList *class;
  /* Cancels the reading that is under way. */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (SowImportDialog, sow_import_dialog, ADW_TYPE_WINDOW)

static Target
get_target (SowImportDialog *self)
{
  return gtk_drop_down_get_selected (self->target_drop_down);
}

static gboolean
needs_mending (SowEntryRow *row)
{
  return sow_entry_row_get_ticked (row) && sow_entry_row_get_strategy (row) == NULL;
}

/* Rows stay when they have been mended, so that the list does not jump under the user's hands. */
static void
filter_rows (SowImportDialog *self)
{
  gboolean filtered = gtk_toggle_button_get_active (self->filter_button);
  SowEntryRow *row;

  for (int i = 0; (row = sow_entry_row_at (self->list, i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row), !filtered || needs_mending (row));
}

static void
update_summary (SowImportDialog *self)
{
  guint n_kept = get_target (self) == TARGET_ADD ? sow_entry_list_get_length (self->entries) : 0;
  guint n_rows = 0, n_ticked = 0, n_wrong = 0;
  gboolean fits;
  SowEntryRow *row;

  for (; (row = sow_entry_row_at (self->list, n_rows)) != NULL; n_rows++)
    {
      n_ticked += sow_entry_row_get_ticked (row);
      n_wrong += needs_mending (row);
    }

  fits = n_kept + n_ticked <= SOW_MAX_ENTRIES;
  if (fits)
    sow_label_printf (self->summary_label, _ ("Ready: %u · To mend: %u · Left out: %u"),
                      n_ticked - n_wrong, n_wrong, n_rows - n_ticked);
  else
    sow_label_printf (self->summary_label, _ ("A class can have at most %d entries. Too many: %u"),
                      SOW_MAX_ENTRIES, n_kept + n_ticked - SOW_MAX_ENTRIES);

  sow_widget_toggle_class (self->summary_label, "error", !fits);
  gtk_widget_set_sensitive (GTK_WIDGET (self->filter_button),
                            n_wrong > 0 || gtk_toggle_button_get_active (self->filter_button));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.accept",
                                 fits && n_ticked > 0 &&
                                     gtk_widget_get_visible (GTK_WIDGET (self->list)));
}

static void
on_target_chosen (SowImportDialog *self)
{
  if (self->entries == NULL)
    return;

  gtk_widget_set_visible (self->name_box, get_target (self) == TARGET_NEW_CLASS);
  update_summary (self);
}

/* Whatever the user has done to the same row under other choices carries over, as far as the cells
 * are the same. */
static SowEntryRow *
make_row (SowImportDialog *self, const SowHandIn *hand_in)
{
  const char *name = hand_in->name;
  const char *text = hand_in->text;
  gboolean ticked = hand_in->replaced_by == 0;
  g_autofree char *quoted = sow_text_quote (hand_in->text);
  g_autofree char *note = g_strdup_printf (_ ("Row %u: %s"), hand_in->row, quoted);
  g_autofree char *remark = NULL;
  SowEntryRow *row;

  for (guint i = 0; self->class != NULL && i < self->class->hand_ins->len; i++)
    {
      const SowHandIn *before = self->class->hand_ins->pdata[i];

      if (before->row != hand_in->row)
        continue;

      row = sow_entry_row_at (self->list, i);
      ticked = sow_entry_row_get_ticked (row);
      name = g_str_equal (before->name, name) ? sow_entry_row_get_name (row) : name;
      text = g_str_equal (before->text, text) ? sow_entry_row_get_text (row) : text;
    }

  if (hand_in->replaced_by > 0)
    remark = g_strdup_printf (_ ("Handed in again in row %u, which counts instead"),
                              hand_in->replaced_by);
  else if (hand_in->unclosed)
    remark = g_strdup (_ ("A quotation mark is never closed: check that nothing is missing"));

  row = sow_entry_row_new (sow_pig_get_catalog (), name, text);
  sow_entry_row_offer (row, note, remark, ticked);
  g_signal_connect_object (row, "changed", G_CALLBACK (update_summary), self, G_CONNECT_SWAPPED);

  return row;
}

/* Takes over @class. */
static void
show_rows (SowImportDialog *self, SowClassList *class)
{
  guint n_old = self->class != NULL ? self->class->hand_ins->len : 0;

  for (guint i = 0; i < class->hand_ins->len; i++)
    gtk_list_box_append (self->list, GTK_WIDGET (make_row (self, class->hand_ins->pdata[i])));
  for (guint i = 0; i < n_old; i++)
    gtk_list_box_remove (self->list, GTK_WIDGET (sow_entry_row_at (self->list, 0)));

  g_clear_pointer (&self->class, sow_class_list_free);
  self->class = class;
  gtk_toggle_button_set_active (self->filter_button, FALSE);
  filter_rows (self);
}

/* Shows the rows, or else the @fault that there is with the list as a whole. */
static void
show_outcome (SowImportDialog *self, const char *fault)
{
  g_autofree char *markup = g_markup_escape_text (fault != NULL ? fault : "", -1);

  adw_status_page_set_description (self->fault_page, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->fault_page), fault != NULL);
  gtk_widget_set_visible (self->target_box, fault == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), fault == NULL);
  gtk_widget_set_visible (self->summary_bar, fault == NULL);
  sow_import_choices_show (self->choices, fault == NULL ? self->class : NULL,
                           self->bytes != NULL && !self->is_pasted &&
                               !sow_is_workbook (self->bytes));

  update_summary (self);
  sow_announce (GTK_WIDGET (self),
                fault != NULL ? fault : gtk_label_get_text (self->summary_label));
}

static void
read_in_thread (SowDiskTask *task)
{
  g_autoptr (GVariant) data = NULL;
  g_autoptr (GBytes) bytes = NULL;
  SowClassChoices choices;

  g_variant_get (task->arguments, "(@aym&sm&sm&sb)", &data, &choices.encoding, &choices.names,
                 &choices.strategies, &choices.trust_first_row);
  bytes = g_variant_get_data_as_bytes (data);
  task->result = sow_class_list_read (bytes, &choices, &task->error);
}

static void
on_read (gpointer self, SowDiskTask *task)
{
  if (task->result != NULL)
    show_rows (self, g_steal_pointer (&task->result));
  show_outcome (self, task->error != NULL ? task->error->message : NULL);
}

static void
read_list (SowImportDialog *self)
{
  SowClassChoices choices = sow_import_choices_get (self->choices);
  GVariant *data = g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, self->bytes, TRUE);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();

  sow_disk_task_run (
      self, &(SowDiskTask){
                .work = read_in_thread,
                .done = on_read,
                .arguments = g_variant_new ("(@aymsmsmsb)", data, choices.encoding, choices.names,
                                            choices.strategies, choices.trust_first_row),
                .cancellable = self->cancellable,
                .free_result = (GDestroyNotify) sow_class_list_free,
            });
}

static void
load_in_thread (SowDiskTask *task)
{
  task->result = sow_class_file_load (task->object, task->cancellable, &task->error);
}

static void
on_loaded (gpointer owner, SowDiskTask *task)
{
  SowImportDialog *self = owner;

  self->bytes = g_steal_pointer (&task->result);
  if (self->bytes != NULL)
    read_list (self);
  else
    show_outcome (self, task->error->message);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SowImportDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (text == NULL || *text == '\0')
    {
      show_outcome (self, _ ("Nothing has been copied. Select the names and strategies in your "
                             "spreadsheet, copy them, and paste again."));
      return;
    }

  self->bytes = g_bytes_new (text, strlen (text));
  read_list (self);
}

static void
accept (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowImportDialog *self = SOW_IMPORT_DIALOG (widget);
  g_autoptr (SowSavedClass) saved = sow_saved_class_new (NULL, NULL, NULL);
  g_autofree char *message = NULL;
  SowEntryRow *row;
  guint length;

  for (int i = 0; (row = sow_entry_row_at (self->list, i)) != NULL; i++)
    if (sow_entry_row_get_ticked (row))
      sow_entry_row_save (row, saved);

  length = saved->entries->len;
  message = g_strdup_printf (ngettext ("%u entry imported", "%u entries imported", length), length);
  if (get_target (self) == TARGET_NEW_CLASS)
    sow_class_bar_create (self->class_bar, gtk_editable_get_text (self->name_entry));
  sow_entry_list_import (self->entries, saved, get_target (self) != TARGET_ADD, message);

  gtk_window_close (GTK_WINDOW (self));
}

static void
sow_import_dialog_unrealize (GtkWidget *widget)
{
  SowImportDialog *self = SOW_IMPORT_DIALOG (widget);

  g_cancellable_cancel (self->cancellable);
  self->entries = NULL;

  GTK_WIDGET_CLASS (sow_import_dialog_parent_class)->unrealize (widget);
}

static void
sow_import_dialog_finalize (GObject *object)
{
  SowImportDialog *self = SOW_IMPORT_DIALOG (object);

  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->class, sow_class_list_free);
  g_object_unref (self->cancellable);

  G_OBJECT_CLASS (sow_import_dialog_parent_class)->finalize (object);
}

static void
sow_import_dialog_class_init (SowImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_import_dialog_finalize;
  widget_class->unrealize = sow_import_dialog_unrealize;

  g_type_ensure (SOW_TYPE_IMPORT_CHOICES);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/import/sow-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, target_box);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, target_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, name_box);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, fault_page);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, summary_bar);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, summary_label);
  gtk_widget_class_bind_template_child (widget_class, SowImportDialog, filter_button);
  gtk_widget_class_bind_template_callback (widget_class, filter_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_target_chosen);
  gtk_widget_class_bind_template_callback (widget_class, read_list);
  gtk_widget_class_bind_template_callback (widget_class, sow_entry_row_toggle_alone);
  gtk_widget_class_install_action (widget_class, "import.accept", NULL, accept);
}

static void
sow_import_dialog_init (SowImportDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->target_drop_down);
}

/* A class that is open and still empty has just been made for this list. */
static void
list_targets (SowImportDialog *self)
{
  const char *titles[] = {
    [TARGET_REPLACE] = _ ("The open list, in place of its entries"),
    [TARGET_ADD] = _ ("The open list, after its entries"),
    [TARGET_NEW_CLASS] = self->class_bar != NULL ? _ ("A new class") : NULL,
    NULL,
  };
  g_autoptr (GtkStringList) list = gtk_string_list_new (titles);

  gtk_drop_down_set_model (self->target_drop_down, G_LIST_MODEL (list));
  if (self->class_bar != NULL && (sow_class_bar_get_open (self->class_bar) == NULL ||
                                  sow_entry_list_get_length (self->entries) > 0))
    gtk_drop_down_set_selected (self->target_drop_down, TARGET_NEW_CLASS);
  on_target_chosen (self);
}

static void
name_after_file (SowImportDialog *self, GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  char *dot = strrchr (name, '.');

  if (dot != NULL)
    *dot = '\0';
  gtk_editable_set_text (self->name_entry, name);
}

void
sow_import_dialog_show (SowEntryList *entries, SowClassBar *class_bar, GFile *file)
{
  SowImportDialog *self = g_object_new (SOW_TYPE_IMPORT_DIALOG, NULL);

  self->entries = entries;
  self->class_bar = class_bar;
  self->is_pasted = file == NULL;
  list_targets (self);
  sow_present_dialog (GTK_WIDGET (entries), GTK_WINDOW (self));

  if (file == NULL)
    {
      gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                                     self->cancellable, on_pasted, g_object_ref (self));
      return;
    }

  name_after_file (self, file);
  sow_disk_task_run (self, &(SowDiskTask){ .work = load_in_thread,
                                           .done = on_loaded,
                                           .object = file,
                                           .cancellable = self->cancellable,
                                           .free_result = (GDestroyNotify) g_bytes_unref });
}
