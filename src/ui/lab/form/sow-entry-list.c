/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-entry-list.h"

#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"
#include "ui/lab/form/sow-entry-row.h"

#define ROWS_KEY "sow-replaced-rows"

/* A longer list is folded, to keep the settings below it within reach. */
#define FOLDED_LENGTH 8

struct _SowEntryList
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkToggleButton *all_button;
  GtkWidget *add_button;

  const SowCatalog *catalog;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowEntryList, sow_entry_list, ADW_TYPE_BIN)

static SowEntryRow *
get_row (SowEntryList *self, int index)
{
  return SOW_ENTRY_ROW (gtk_list_box_get_row_at_index (self->list, index));
}

static void
update_rows (SowEntryList *self)
{
  gboolean unfolded = gtk_toggle_button_get_active (self->all_button);
  g_autofree char *label = NULL;
  int length;

  for (length = 0; get_row (self, length) != NULL; length++)
    gtk_widget_set_visible (GTK_WIDGET (get_row (self, length)),
                            unfolded || length < FOLDED_LENGTH);

  label = g_strdup_printf (ngettext ("Show All %d Entry", "Show All %d Entries", length), length);
  gtk_button_set_label (GTK_BUTTON (self->all_button), label);
  gtk_widget_set_visible (GTK_WIDGET (self->all_button), length > FOLDED_LENGTH);
  gtk_widget_set_visible (GTK_WIDGET (self->list), length > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entries.add", length < SOW_MAX_ENTRIES);
}

static void
emit_changed (SowEntryList *self)
{
  update_rows (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_remove (SowEntryList *self, GtkWidget *row)
{
  GtkWidget *next = gtk_widget_get_next_sibling (row);

  gtk_widget_grab_focus (next != NULL && gtk_widget_get_visible (next) ? next : self->add_button);
  gtk_list_box_remove (self->list, row);
  emit_changed (self);
}

static void
on_row_activated (SowEntryList *self, SowEntryRow *activated)
{
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (sow_entry_row_get_open (row) || row == activated)
      sow_entry_row_set_open (row, !sow_entry_row_get_open (row));
}

static SowEntryRow *
append (SowEntryList *self, const char *name, const char *strategy)
{
  SowEntryRow *row = sow_entry_row_new (self->catalog, name, strategy);

  g_signal_connect_object (row, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "remove", G_CALLBACK (on_remove), self, G_CONNECT_SWAPPED);
  gtk_list_box_append (self->list, GTK_WIDGET (row));

  return row;
}

static gboolean
has_strategy (SowEntryList *self, const char *strategy)
{
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (g_str_equal (sow_entry_row_get_strategy (row), strategy))
      return TRUE;

  return FALSE;
}

/* The first strategy of the catalog that is not on the list, or else its last. */
static char *
suggest_strategy (SowEntryList *self)
{
  const SowStrategyKind *kind;
  char *strategy = NULL;

  for (guint i = 0; (kind = self->catalog->get_kind (i)) != NULL; i++)
    {
      g_free (strategy);
      strategy = g_strjoin (":", kind->id, kind->parameter_default, NULL);
      if (!has_strategy (self, strategy))
        break;
    }

  return strategy;
}

static void
add_entry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowEntryList *self = SOW_ENTRY_LIST (widget);
  g_autofree char *strategy = suggest_strategy (self);
  SowEntryRow *row = append (self, NULL, strategy);

  gtk_toggle_button_set_active (self->all_button, TRUE);
  emit_changed (self);
  on_row_activated (self, row);
  gtk_widget_grab_focus (GTK_WIDGET (row));
}

static GPtrArray *
take_rows (SowEntryList *self)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_object_unref);
  SowEntryRow *row;

  while ((row = get_row (self, 0)) != NULL)
    {
      g_ptr_array_add (rows, g_object_ref (row));
      gtk_list_box_remove (self->list, GTK_WIDGET (row));
    }

  return rows;
}

static void
on_undo (SowEntryList *self, AdwToast *toast)
{
  g_autoptr (GPtrArray) rows = g_object_steal_data (G_OBJECT (toast), ROWS_KEY);

  if (rows == NULL)
    return;

  g_ptr_array_unref (take_rows (self));
  for (guint i = 0; i < rows->len; i++)
    gtk_list_box_append (self->list, rows->pdata[i]);
  emit_changed (self);
}

static void
clear_entries (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowEntryList *self = SOW_ENTRY_LIST (widget);
  g_autoptr (SowEntries) none = sow_entries_new (self->catalog);

  sow_entry_list_replace (self, none, _ ("List cleared"));
}

static void
sow_entry_list_class_init (SowEntryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", SOW_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/form/sow-entry-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SowEntryList, list);
  gtk_widget_class_bind_template_child (widget_class, SowEntryList, all_button);
  gtk_widget_class_bind_template_child (widget_class, SowEntryList, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_rows);
  gtk_widget_class_install_action (widget_class, "entries.add", NULL, add_entry);
  gtk_widget_class_install_action (widget_class, "entries.clear", NULL, clear_entries);
}

static void
sow_entry_list_init (SowEntryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_entry_list_set_up (SowEntryList *self, const SowCatalog *catalog, const char *const *strategies)
{
  self->catalog = catalog;
  for (guint i = 0; strategies[i] != NULL; i++)
    append (self, NULL, strategies[i]);
}

void
sow_entry_list_add (SowEntryList *self, const char *name, const char *strategy)
{
  SowEntryRow *row;

  for (int i = 0; name != NULL && (row = get_row (self, i)) != NULL; i++)
    if (g_strcmp0 (sow_entry_row_get_name (row), name) == 0)
      gtk_list_box_remove (self->list, GTK_WIDGET (row));

  append (self, name, strategy);
  emit_changed (self);
}

void
sow_entry_list_replace (SowEntryList *self, SowEntries *entries, const char *message)
{
  AdwToast *toast = sow_undo_toast_new (message);

  g_object_set_data_full (G_OBJECT (toast), ROWS_KEY, take_rows (self),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), self, G_CONNECT_SWAPPED);
  sow_show_toast (GTK_WIDGET (self), toast);
  gtk_toggle_button_set_active (self->all_button, FALSE);

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    append (self, sow_entries_get_given_name (entries, i), sow_entries_get_strategy (entries, i));

  emit_changed (self);
}

SowEntries *
sow_entry_list_read (SowEntryList *self, GError **error)
{
  g_autoptr (SowEntries) entries = sow_entries_new (self->catalog);
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (!sow_entries_add (entries, sow_entry_row_get_name (row), sow_entry_row_get_strategy (row),
                          error))
      {
        /* Translators: goes before what is wrong with that entry of a list. */
        g_prefix_error (error, _ ("Entry %d: "), i + 1);
        return NULL;
      }

  return g_steal_pointer (&entries);
}
