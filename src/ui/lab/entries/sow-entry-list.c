/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/entries/sow-entry-list.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "ui/common/sow-notify.h"
#include "ui/lab/entries/sow-entry-row.h"

/* A list that is longer than a full table is folded, to keep the settings below it within reach. */
#define LONGEST_UNFOLDED 8
#define FOLDED_LENGTH 5

/* Typed sentences are English in every language. */
#define FIRST_SENTENCE "stop at 20"

struct _SowEntryList
{
  AdwBin parent_instance;

  GtkEditable *search_entry;
  GtkListBox *list;
  GtkToggleButton *all_button;
  GtkWidget *add_button;

  const SowCatalog *catalog;
  SowPigSettings settings;
  /* The toast that offers to go back to @before, as a weak pointer. */
  AdwToast *toast;
  SowSavedClass *before;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowEntryList, sow_entry_list, ADW_TYPE_BIN)

static SowEntryRow *
get_row (SowEntryList *self, int index)
{
  return sow_entry_row_at (self->list, index);
}

static gboolean
has_focus (SowEntryRow *row)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (row)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static void
update_rows (SowEntryList *self)
{
  guint length = sow_entry_list_get_length (self);
  gboolean is_long = length > LONGEST_UNFOLDED;
  gboolean folded = is_long && !gtk_toggle_button_get_active (self->all_button);
  const char *search = is_long ? gtk_editable_get_text (self->search_entry) : "";
  g_autofree char *label = g_strdup_printf (_ ("Show All %u"), length);
  g_autofree char *hint =
      g_strdup_printf (ngettext ("Find among %u entry", "Find among %u entries", length), length);
  gboolean any_shown = FALSE;

  for (guint i = 0; i < length; i++)
    {
      SowEntryRow *row = get_row (self, i);
      gboolean shown =
          *search != '\0'
              ? g_str_match_string (search, sow_entry_row_get_title (row), TRUE)
              : !folded || i < FOLDED_LENGTH || sow_entry_row_get_strategy (row) == NULL;

      /* A row must not vanish under the hands of someone who is mending or renaming it. */
      shown |= sow_entry_row_get_open (row) || has_focus (row);
      gtk_widget_set_visible (GTK_WIDGET (row), shown);
      any_shown |= shown;
    }

  g_object_set (self->search_entry, "placeholder-text", hint, NULL);
  gtk_button_set_label (GTK_BUTTON (self->all_button), label);
  gtk_widget_set_visible (GTK_WIDGET (self->all_button), is_long && *search == '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->search_entry), is_long);
  gtk_widget_set_visible (GTK_WIDGET (self->list), any_shown);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entries.add", length < SOW_MAX_ENTRIES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entries.clear", length > 0);
}

static void
withdraw_undo (SowEntryList *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->before, sow_saved_class_free);
}

/* Any change ends the offer to undo an earlier one, which would take this one with it. */
static void
emit_changed (SowEntryList *self)
{
  withdraw_undo (self);
  update_rows (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_toast (SowEntryList *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_weak_pointer (&self->toast);
}

static void
on_undo (SowEntryList *self)
{
  g_autoptr (SowSavedClass) before = g_steal_pointer (&self->before);

  g_clear_weak_pointer (&self->toast);
  if (before != NULL)
    sow_entry_list_load (self, before);
}

static SowSavedClass *
take_copy (SowEntryList *self)
{
  SowSavedClass *copy = sow_saved_class_new (NULL, NULL, NULL);

  sow_entry_list_save (self, copy);
  return copy;
}

/* Ends a change that can be undone. It takes over @before. */
static void
offer_undo (SowEntryList *self, SowSavedClass *before, const char *message)
{
  emit_changed (self);

  self->before = before;
  g_set_weak_pointer (&self->toast, sow_undo_toast_new (message));
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (on_undo), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
  sow_show_toast (GTK_WIDGET (self), self->toast);
}

static void
on_remove (SowEntryList *self, SowEntryRow *row)
{
  GtkWidget *next = gtk_widget_get_next_sibling (GTK_WIDGET (row));
  g_autofree char *quoted = sow_text_quote (sow_entry_row_get_title (row));
  g_autofree char *message = g_strdup_printf (_ ("%s removed"), quoted);
  SowSavedClass *before = take_copy (self);

  gtk_widget_grab_focus (next != NULL && gtk_widget_get_visible (next) ? next : self->add_button);
  gtk_list_box_remove (self->list, GTK_WIDGET (row));
  offer_undo (self, before, message);
}

static SowEntryRow *
append (SowEntryList *self, const char *name, const char *text)
{
  SowEntryRow *row = sow_entry_row_new (self->catalog, name, text);

  sow_entry_row_set_settings (row, &self->settings);
  g_signal_connect_object (row, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "remove", G_CALLBACK (on_remove), self, G_CONNECT_SWAPPED);
  gtk_list_box_append (self->list, GTK_WIDGET (row));

  return row;
}

static void
append_all (SowEntryList *self, const SowSavedClass *saved)
{
  for (guint i = 0; i < saved->entries->len; i++)
    {
      const SowSavedEntry *entry = saved->entries->pdata[i];

      sow_entry_row_set_guest (append (self, entry->name, entry->text), entry->guest);
    }
}

static void
remove_all (SowEntryList *self)
{
  SowEntryRow *row;

  while ((row = get_row (self, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  gtk_toggle_button_set_active (self->all_button, FALSE);
  gtk_editable_set_text (self->search_entry, "");
}

static gboolean
has_strategy (SowEntryList *self, const char *strategy)
{
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (g_strcmp0 (sow_entry_row_get_strategy (row), strategy) == 0)
      return TRUE;

  return FALSE;
}

/* A sentence to change, or else the first gunner that is not on the list, or else the last. */
static const char *
suggest_strategy (SowEntryList *self)
{
  guint index = 0;

  if (self->catalog == sow_pig_get_catalog ())
    return FIRST_SENTENCE;

  while (self->catalog->get_kind (index + 1) != NULL &&
         has_strategy (self, self->catalog->get_kind (index)->id))
    index++;

  return self->catalog->get_kind (index)->id;
}

static void
add_entry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowEntryList *self = SOW_ENTRY_LIST (widget);
  SowEntryRow *row = append (self, "", suggest_strategy (self));

  sow_entry_row_toggle_alone (self->list, row);
  emit_changed (self);
  sow_entry_row_focus_name (row);
}

static void
clear_entries (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowEntryList *self = SOW_ENTRY_LIST (widget);
  SowSavedClass *before = take_copy (self);

  gtk_widget_grab_focus (self->add_button);
  remove_all (self);
  offer_undo (self, before, _ ("List cleared"));
}

static void
sow_entry_list_finalize (GObject *object)
{
  SowEntryList *self = SOW_ENTRY_LIST (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->before, sow_saved_class_free);

  G_OBJECT_CLASS (sow_entry_list_parent_class)->finalize (object);
}

static void
sow_entry_list_class_init (SowEntryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_entry_list_finalize;

  changed_signal = g_signal_new ("changed", SOW_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/entries/sow-entry-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SowEntryList, search_entry);
  gtk_widget_class_bind_template_child (widget_class, SowEntryList, list);
  gtk_widget_class_bind_template_child (widget_class, SowEntryList, all_button);
  gtk_widget_class_bind_template_child (widget_class, SowEntryList, add_button);
  gtk_widget_class_bind_template_callback (widget_class, sow_entry_row_toggle_alone);
  gtk_widget_class_bind_template_callback (widget_class, update_rows);
  gtk_widget_class_install_action (widget_class, "entries.add", NULL, add_entry);
  gtk_widget_class_install_action (widget_class, "entries.clear", NULL, clear_entries);
}

static void
sow_entry_list_init (SowEntryList *self)
{
  self->settings = sow_pig_settings_default (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_entry_list_set_catalog (SowEntryList *self, const SowCatalog *catalog)
{
  self->catalog = catalog;
}

void
sow_entry_list_set_settings (SowEntryList *self, const SowPigSettings *settings)
{
  SowEntryRow *row;

  if (settings->variant == self->settings.variant && settings->goal == self->settings.goal)
    return;

  self->settings = *settings;
  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    sow_entry_row_set_settings (row, settings);
}

void
sow_entry_list_load (SowEntryList *self, const SowSavedClass *saved)
{
  remove_all (self);
  append_all (self, saved);
  emit_changed (self);
}

void
sow_entry_list_save (SowEntryList *self, SowSavedClass *saved)
{
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    sow_entry_row_save (row, saved);
}

void
sow_entry_list_import (SowEntryList *self,
                       const SowSavedClass *saved,
                       gboolean replace,
                       const char *message)
{
  SowSavedClass *before = take_copy (self);

  if (replace)
    remove_all (self);
  append_all (self, saved);
  offer_undo (self, before, message);
}

void
sow_entry_list_add (SowEntryList *self, const char *name, const char *strategy)
{
  SowEntryRow *row;

  for (int i = 0; name != NULL && (row = get_row (self, i)) != NULL; i++)
    if (g_str_equal (sow_entry_row_get_name (row), name))
      {
        gtk_list_box_remove (self->list, GTK_WIDGET (row));
        break;
      }

  append (self, name != NULL ? name : "", strategy);
  emit_changed (self);
}

static SowEntryRow *
find_guest (SowEntryList *self, const char *guest)
{
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (sow_entry_row_get_guest (row) != NULL &&
        sow_text_alike (sow_entry_row_get_guest (row), guest))
      break;

  return row;
}

static void
change_quietly (SowEntryList *self,
                SowEntryRow *row,
                void (*set) (SowEntryRow *, const char *),
                const char *value)
{
  g_signal_handlers_block_by_func (row, emit_changed, self);
  set (row, value);
  g_signal_handlers_unblock_by_func (row, emit_changed, self);
  withdraw_undo (self);
  update_rows (self);
}

void
sow_entry_list_receive (SowEntryList *self, const char *guest, const char *text)
{
  SowEntryRow *row = find_guest (self, guest);

  if (row != NULL)
    change_quietly (self, row, sow_entry_row_set_text, text);
  else
    change_quietly (self, append (self, guest, text), sow_entry_row_set_guest, guest);
}

void
sow_entry_list_rename_guest (SowEntryList *self, const char *old_guest, const char *new_guest)
{
  change_quietly (self, find_guest (self, old_guest), sow_entry_row_set_guest, new_guest);
}

GArray *
sow_entry_list_list_guests (SowEntryList *self)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (SowGuestEntry));
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    {
      SowGuestEntry entry = { sow_entry_row_get_guest (row), sow_entry_row_get_text (row) };

      if (entry.guest != NULL)
        g_array_append_val (entries, entry);
    }

  return entries;
}

guint
sow_entry_list_get_length (SowEntryList *self)
{
  guint length = 0;

  while (get_row (self, length) != NULL)
    length++;

  return length;
}

SowEntries *
sow_entry_list_read (SowEntryList *self, GError **error)
{
  g_autoptr (SowEntries) entries = sow_entries_new (self->catalog);
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    {
      const char *name = sow_entry_row_get_name (row);

      if (sow_entry_row_get_strategy (row) == NULL)
        continue;
      if (!sow_entries_add (entries, *name != '\0' ? name : NULL, sow_entry_row_get_text (row),
                            error))
        return NULL;

      sow_entries_set_last_guest (entries, sow_entry_row_get_guest (row));
    }

  return g_steal_pointer (&entries);
}

char *
sow_entry_list_describe_drafts (SowEntryList *self)
{
  g_autofree char *quoted = NULL;
  guint n_drafts = 0;
  SowEntryRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (sow_entry_row_get_strategy (row) == NULL && n_drafts++ == 0)
      quoted = sow_text_quote (sow_entry_row_get_title (row));

  if (n_drafts <= 1)
    return n_drafts == 1 ? g_strdup_printf (_ ("%s needs mending, and does not play yet."), quoted)
                         : NULL;

  return g_strdup_printf (ngettext ("%u entry needs mending, and does not play yet.",
                                    "%u entries need mending, and do not play yet.", n_drafts),
                          n_drafts);
}
