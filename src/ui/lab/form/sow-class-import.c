/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-class-import.h"

#include <glib/gi18n.h>

#include "lab/classroom/sow-class-list.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "ui/common/sow-file-chooser.h"
#include "ui/common/sow-notify.h"

static void
load_in_thread (GTask *task, gpointer list, gpointer file, GCancellable *cancellable)
{
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  GError *error = NULL;

  g_autoptr (GBytes) bytes = sow_class_file_load (file, cancellable, &error);
  g_autoptr (SowClassList) class =
      bytes != NULL ? sow_class_list_read (bytes, &(SowClassChoices){ 0 }, &error) : NULL;

  for (guint i = 0; class != NULL && error == NULL && i < class->hand_ins->len; i++)
    {
      const SowHandIn *hand_in = class->hand_ins->pdata[i];
      g_autofree char *strategy =
          hand_in->replaced_by == 0 ? sow_hand_in_read (hand_in, &error) : NULL;

      if (strategy != NULL)
        sow_entries_add (entries, *hand_in->name != '\0' ? hand_in->name : NULL, strategy, &error);
      g_prefix_error (&error, _ ("Line %u: "), hand_in->row);
    }

  if (error == NULL)
    g_task_return_pointer (task, g_steal_pointer (&entries), (GDestroyNotify) sow_entries_free);
  else
    g_task_return_error (task, error);
}

/* There may be dozens of lines, more than the body of a message dialog has room for. */
static void
show_faults (GtkWidget *list, const char *faults)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (list)), _ ("Could Not Import the Class"), NULL));
  g_autoptr (GString) text = g_string_new (faults);
  GtkWidget *label;

  g_string_replace (text, "\n", "\n\n", 0);
  label = g_object_new (GTK_TYPE_LABEL, "label", text->str, "xalign", 0.0, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "yalign", 0.0, NULL);
  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                            GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "min-content-height",
                            strchr (faults, '\n') != NULL ? 260 : 100, "width-request", 260, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  faults, -1);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  GWeakRef *reference = data;
  g_autoptr (GtkWidget) list = g_weak_ref_get (reference);
  g_autoptr (GError) error = NULL;
  g_autoptr (SowEntries) entries = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *message = NULL;
  guint length;

  g_weak_ref_clear (reference);
  g_free (reference);
  if (list == NULL || gtk_widget_get_root (list) == NULL)
    return;

  if (entries == NULL)
    {
      show_faults (list, error->message);
      return;
    }

  length = sow_entries_get_length (entries);
  message = g_strdup_printf (ngettext ("%u entry imported", "%u entries imported", length), length);
  sow_entry_list_replace (SOW_ENTRY_LIST (list), entries, message);
}

static void
on_file_chosen (GtkWidget *list, GFile *file)
{
  GWeakRef *reference = g_new (GWeakRef, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_loaded, reference);

  g_weak_ref_init (reference, list);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

void
sow_import_class (SowEntryList *list)
{
  static const char *const suffixes[] = { "csv", "tsv", "txt", NULL };

  sow_choose_file_to_open (GTK_WIDGET (list), _ ("Import a Class"), _ ("Spreadsheets Saved as CSV"),
                           suffixes, on_file_chosen);
}
