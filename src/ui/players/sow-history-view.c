/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-history-view.h"

#include <glib/gi18n.h>

#include "artillery/sow-world.h"
#include "lab/sow-format.h"
#include "pig/sow-pig-game.h"
#include "store/sow-saved-games.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-record-export.h"
#include "ui/common/sow-services.h"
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
  GtkStack *stack;
  GtkLabel *count_label;
  GtkScrollable *history_list;
  GtkNoSelection *selection;
  AdwStatusPage *error_page;

  SowHistory *history;
  char *player;
  /* How many games have been let in, or 0 once all have. */
  guint limit;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (SowHistoryView, sow_history_view, ADW_TYPE_BIN)

static gboolean let_rows_in (GtkWidget *widget, GdkFrameClock *clock, gpointer data);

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

static void
refresh (SowHistoryView *self)
{
  /* In the order of the drop-down. */
  static const char *const kinds[] = { NULL, SOW_PIG_KIND, SOW_WORLD_KIND };
  SowHistoryFilter filter = {
    .search = gtk_editable_get_text (self->search_entry),
    .kind = kinds[gtk_drop_down_get_selected (self->kind_drop_down)],
    .player = self->player,
    .limit = self->limit,
  };
  gboolean narrowed = *filter.search != '\0' || filter.kind != NULL;
  g_autoptr (GError) error = NULL;
  guint n_games;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!sow_history_select (self->history, &filter, &error))
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->error_page, markup);
      gtk_widget_set_visible (self->filter_bar, FALSE);
      gtk_stack_set_visible_child_name (self->stack, "error");
      return;
    }

  n_games = g_list_model_get_n_items (G_LIST_MODEL (self->history));
  if (n_games < self->limit)
    self->limit = 0;

  if (self->limit == 0)
    show_count (self, n_games);
  else if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), let_rows_in, NULL, NULL);

  gtk_widget_set_visible (self->filter_bar, n_games > 0 || narrowed);
  gtk_stack_set_visible_child_name (self->stack, n_games > 0 ? "list"
                                                 : narrowed  ? "no-match"
                                                             : "empty");
}

static gboolean
let_rows_in (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SowHistoryView *self = SOW_HISTORY_VIEW (widget);

  self->tick_id = 0;
  if (self->limit != 0)
    {
      self->limit = self->limit < MAX_ROWS ? self->limit + ROWS_A_FRAME : 0;
      refresh (self);
    }

  return G_SOURCE_REMOVE;
}

static void
start_over (SowHistoryView *self)
{
  self->limit = ROWS_A_FRAME;
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (self->history_list), 0);
}

static void
on_filter_changed (SowHistoryView *self)
{
  start_over (self);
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
      g_list_model_get_item (G_LIST_MODEL (self->history), position);
  SowRecord *heading = sow_history_entry_get_heading (entry);

  if (heading != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                sow_record_get_result (heading).over ? "win.replay-game"
                                                                     : "win.resume-game",
                                "s", sow_record_get_id (heading));
}

static void
activate_export (GtkWidget *widget, const char *action, GVariant *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) record =
      sow_database_load_game (sow_get_database (), g_variant_get_string (id, NULL), &error);

  if (record != NULL)
    sow_export_record (widget, record);
  else
    sow_show_error (widget, _ ("Could Not Export the Game"), error->message);
}

static void
activate_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *list = GTK_WIDGET (SOW_HISTORY_VIEW (widget)->history_list);
  g_autofree char *id = g_variant_dup_string (parameter, NULL);
  g_autoptr (GError) error = NULL;

  if (!sow_database_delete_game (sow_get_database (), id, &error))
    {
      sow_show_error (widget, _ ("Could Not Delete the Game"), error->message);
      return;
    }

  if (gtk_widget_get_mapped (list))
    gtk_widget_grab_focus (list);
  sow_show_undo_toast (widget, _ ("Game deleted"), sow_database_restore_game, id);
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

  g_object_unref (self->history);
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
  gtk_widget_class_bind_template_child (widget_class, SowHistoryView, stack);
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
  gtk_widget_init_template (GTK_WIDGET (self));

  self->limit = ROWS_A_FRAME;
  self->history = sow_history_new (sow_get_database ());
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->history));
}

void
sow_history_view_load (SowHistoryView *self, const char *name)
{
  g_return_if_fail (SOW_IS_HISTORY_VIEW (self));

  if (g_strcmp0 (name, self->player) != 0)
    start_over (self);

  g_free (self->player);
  self->player = g_strdup (name);
  refresh (self);
}
