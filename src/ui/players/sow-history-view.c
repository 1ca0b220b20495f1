/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-history-view.h"

#include <glib/gi18n.h>

#include "core/game/sow-registry.h"
#include "lab/report/sow-format.h"
#include "store/sow-saved-games.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-record-export.h"
#include "ui/common/sow-widgets.h"
#include "ui/players/sow-history-row.h"
#include "ui/players/sow-undo-toast.h"

/* A list view makes up to this many rows at once, whatever its height, which would hold up a frame
 * for a quarter of a second. So the first games are let in a screenful at a time. */
#define MAX_ROWS 200
#define ROWS_A_FRAME 12

struct _SowHistoryView
{
  AdwBin parent_instance;

  GtkWidget *filter_bar;
  GtkEditable *search_entry;
  GtkDropDown *kind_drop_down;
  GtkStringList *kind_titles;
  GtkStack *stack;
  GtkSpinner *spinner;
  GtkLabel *count_label;
  GtkScrollable *history_list;
  GtkNoSelection *selection;
  AdwStatusPage *error_page;

  /* The games that were found, and those of them that have been let into the list. */
  GListStore *entries;
  GtkSliceListModel *listed;
  char *player;
  GCancellable *loading;
  /* Whether the next games to be found answer another question, and so replace the list. */
  gboolean starting_over;
  /* Whether a row has been deleted, and will take the focus with it as it goes. */
  gboolean losing_focus;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (SowHistoryView, sow_history_view, ADW_TYPE_BIN)

static void
show_count (SowHistoryView *self, guint n_games)
{
  g_autofree char *count = sow_format_count (n_games);
  /* Translators: %s is a number. */
  g_autofree char *text = g_strdup_printf (ngettext ("%s game", "%s games", n_games), count);

  gtk_label_set_text (self->count_label, text);
  if (gtk_widget_get_focus_child (self->filter_bar) != NULL)
    sow_announce (GTK_WIDGET (self), text);
}

static gboolean
let_rows_in (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SowHistoryView *self = SOW_HISTORY_VIEW (widget);
  guint size = gtk_slice_list_model_get_size (self->listed);

  if (size < MIN (MAX_ROWS, g_list_model_get_n_items (G_LIST_MODEL (self->entries))))
    {
      gtk_slice_list_model_set_size (self->listed, size + ROWS_A_FRAME);
      return G_SOURCE_CONTINUE;
    }

  gtk_slice_list_model_set_size (self->listed, G_MAXINT);
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
start_over (SowHistoryView *self)
{
  self->starting_over = FALSE;
  gtk_slice_list_model_set_size (self->listed, ROWS_A_FRAME);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (self->history_list), 0);
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), let_rows_in, NULL, NULL);
}

static gboolean
is_listed_at (SowHistoryView *self, guint position, SowHistoryEntry *entry)
{
  g_autoptr (SowHistoryEntry) old = g_list_model_get_item (G_LIST_MODEL (self->entries), position);

  return sow_history_entry_equal (old, entry);
}

/* Only the entries that differ are replaced, so that the list keeps its other rows and its place.
 */
static void
replace_entries (SowHistoryView *self, GPtrArray *entries)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->entries));
  guint most = MIN (n_old, entries->len);
  guint head = 0, tail = 0;

  while (head < most && is_listed_at (self, head, entries->pdata[head]))
    head++;
  while (head + tail < most &&
         is_listed_at (self, n_old - tail - 1, entries->pdata[entries->len - tail - 1]))
    tail++;

  g_list_store_splice (self->entries, head, n_old - head - tail,
                       head < entries->len ? &entries->pdata[head] : NULL,
                       entries->len - head - tail);
}

static const char *
get_chosen_kind (SowHistoryView *self)
{
  guint choice = gtk_drop_down_get_selected (self->kind_drop_down);

  return choice > 0 ? sow_registry_get (choice - 1)->kind : NULL;
}

static void
find_games (SowDiskTask *task)
{
  SowHistoryFilter filter = { 0 };

  g_variant_get (task->arguments, "(&sm&sm&s)", &filter.search, &filter.kind, &filter.player);
  task->result = sow_database_list_games (task->database, &filter, &task->error);
}

static void
on_games_found (gpointer owner, SowDiskTask *task)
{
  SowHistoryView *self = owner;
  GPtrArray *entries = task->result;
  gboolean narrowed =
      *gtk_editable_get_text (self->search_entry) != '\0' || get_chosen_kind (self) != NULL;

  gtk_spinner_stop (self->spinner);
  if (task->error != NULL)
    {
      g_autofree char *markup = g_markup_escape_text (task->error->message, -1);

      adw_status_page_set_description (self->error_page, markup);
      gtk_widget_set_visible (self->filter_bar, FALSE);
      gtk_stack_set_visible_child_name (self->stack, "error");
      return;
    }

  if (self->starting_over)
    start_over (self);
  replace_entries (self, entries);
  show_count (self, entries->len);

  gtk_widget_set_visible (self->filter_bar, entries->len > 0 || narrowed);
  gtk_stack_set_visible_child_name (self->stack, entries->len > 0 ? "list"
                                                 : narrowed       ? "no-match"
                                                                  : "empty");

  if (self->losing_focus && entries->len > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->history_list));
  self->losing_focus = FALSE;
}

static void
refresh (SowHistoryView *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->loading = g_cancellable_new ();
  sow_disk_task_run (
      self, &(SowDiskTask){
                find_games, on_games_found,
                .arguments = g_variant_new ("(smsms)", gtk_editable_get_text (self->search_entry),
                                            get_chosen_kind (self), self->player),
                .cancellable = self->loading, .free_result = (GDestroyNotify) g_ptr_array_unref });
}

static void
on_filter_changed (SowHistoryView *self)
{
  self->starting_over = TRUE;
  refresh (self);
}

static void
clear_search (SowHistoryView *self)
{
  gtk_editable_set_text (self->search_entry, "");
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SOW_TYPE_HISTORY_ROW, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  sow_history_row_set_entry (SOW_HISTORY_ROW (gtk_list_item_get_child (item)),
                             gtk_list_item_get_item (item));
}

static void
on_row_activated (SowHistoryView *self, guint position)
{
  g_autoptr (SowHistoryEntry) entry =
      g_list_model_get_item (G_LIST_MODEL (self->entries), position);
  SowRecord *heading = sow_history_entry_get_heading (entry);

  if (heading != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                sow_record_get_result (heading)->over ? "win.replay-game"
                                                                      : "win.resume-game",
                                "s", sow_record_get_id (heading));
}

static void
load_record (SowDiskTask *task)
{
  task->result = sow_database_load_game (
      task->database, g_variant_get_string (task->arguments, NULL), &task->error);
}

static void
export_record (gpointer self, SowDiskTask *task)
{
  sow_export_record (self, task->result);
}

static void
activate_export (GtkWidget *widget, const char *action, GVariant *id)
{
  sow_disk_task_run (
      widget, &(SowDiskTask){ load_record, export_record, _ ("Could Not Export the Game"), id });
}

static void
delete_game (SowDiskTask *task)
{
  sow_database_delete_game (task->database, g_variant_get_string (task->arguments, NULL),
                            &task->error);
}

static void
restore_game (SowDiskTask *task)
{
  sow_database_restore_game (task->database, g_variant_get_string (task->arguments, NULL),
                             &task->error);
}

static void
on_game_deleted (gpointer self, SowDiskTask *task)
{
  SOW_HISTORY_VIEW (self)->losing_focus = TRUE;
  refresh (self);
  sow_show_undo_toast (self, _ ("Game deleted"), restore_game, task->arguments);
}

static void
activate_delete (GtkWidget *widget, const char *action, GVariant *id)
{
  sow_disk_task_run (
      widget, &(SowDiskTask){ delete_game, on_game_deleted, _ ("Could Not Delete the Game"), id });
}

static gboolean
sow_history_view_grab_focus (GtkWidget *widget)
{
  SowHistoryView *self = SOW_HISTORY_VIEW (widget);

  return gtk_widget_get_visible (self->filter_bar) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
}

static void
sow_history_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_history_view_parent_class)->map (widget);
  refresh (SOW_HISTORY_VIEW (widget));
}

static void
sow_history_view_finalize (GObject *object)
{
  SowHistoryView *self = SOW_HISTORY_VIEW (object);

  g_object_unref (self->listed);
  g_clear_object (&self->loading);
  g_free (self->player);

  G_OBJECT_CLASS (sow_history_view_parent_class)->finalize (object);
}

static void
sow_history_view_class_init (SowHistoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_history_view_finalize;
  sow_widget_class_delegate_focus (widget_class, sow_history_view_grab_focus);
  widget_class->map = sow_history_view_map;

  gtk_widget_class_install_action (widget_class, "history.export", "s", activate_export);
  gtk_widget_class_install_action (widget_class, "history.delete", "s", activate_delete);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/players/sow-history-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, search_entry);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, kind_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, kind_titles);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, stack);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, spinner);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, count_label);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, history_list);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, selection);
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, error_page);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
sow_history_view_init (SowHistoryView *self)
{
  const SowGameInfo *game;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; (game = sow_registry_get (i)) != NULL; i++)
    gtk_string_list_append (self->kind_titles, _ (game->title));

  self->starting_over = TRUE;
  self->entries = g_list_store_new (SOW_TYPE_HISTORY_ENTRY);
  self->listed = gtk_slice_list_model_new (G_LIST_MODEL (self->entries), 0, 0);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->listed));
}

void
sow_history_view_load (SowHistoryView *self, const char *name)
{
  g_return_if_fail (SOW_IS_HISTORY_VIEW (self));

  if (g_strcmp0 (name, self->player) != 0)
    self->starting_over = TRUE;

  g_free (self->player);
  self->player = g_strdup (name);
  refresh (self);
}
