/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-review-dialog.h"

#include <glib/gi18n.h>

#include "lab/class-game/sow-class-review.h"
#include "store/sow-history.h"
#include "store/sow-saved-games.h"
#include "ui/chart/sow-report-view.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-widgets.h"
#include "ui/players/sow-game-summary.h"

/* How far back in the history it looks. */
#define MAX_GAMES 100

struct _SowClassReviewDialog
{
  AdwWindow parent_instance;

  GtkWidget *earlier_box;
  GtkDropDown *earlier_drop_down;
  SowReportView *report_view;

  SowRecord *record;
  /* The id of each game in the drop-down, which begins with "" for none. */
  GtkStringList *ids;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (SowClassReviewDialog, sow_class_review_dialog, ADW_TYPE_WINDOW)

static SowClassGame *
open_game (SowRecord *record, GError **error)
{
  return record != NULL ? SOW_CLASS_GAME (sow_game_new (SOW_TYPE_CLASS_GAME, record, error)) : NULL;
}

/* The object is the record, and the argument is the id of the earlier game. */
static void
make_report (SowDiskTask *task)
{
  const char *id = g_variant_get_string (task->arguments, NULL);
  g_autoptr (SowRecord) saved =
      *id != '\0' ? sow_database_load_game (task->database, id, &task->error) : NULL;
  g_autoptr (SowClassGame) earlier = open_game (saved, &task->error);
  g_autoptr (SowClassGame) game =
      task->error == NULL ? open_game (task->object, &task->error) : NULL;

  if (game != NULL)
    task->result = sow_class_review (game, earlier);
}

static void
show_report (gpointer owner, SowDiskTask *task)
{
  sow_report_view_set_report (SOW_CLASS_REVIEW_DIALOG (owner)->report_view, task->result);
}

static void
review (SowClassReviewDialog *self)
{
  const char *id =
      gtk_string_list_get_string (self->ids, gtk_drop_down_get_selected (self->earlier_drop_down));

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  sow_disk_task_run (self,
                     &(SowDiskTask){ make_report, show_report, _ ("Could Not Open the Game"),
                                     g_variant_new_string (id), self->record, self->cancellable });
}

static void
list_games (SowDiskTask *task)
{
  SowHistoryFilter filter = { .kind = SOW_CLASS_GAME_KIND, .limit = MAX_GAMES };

  task->result = sow_database_list_games (task->database, &filter, &task->error);
  task->free_result = (GDestroyNotify) g_ptr_array_unref;
}

/* Whether @heading is of another game that has totals to compare with. */
static gboolean
is_comparable (SowClassReviewDialog *self, SowRecord *heading, SowClassRules *rules)
{
  return heading != NULL && sow_record_get_result (heading)->over &&
         !g_str_equal (sow_record_get_id (heading), sow_record_get_id (self->record)) &&
         sow_class_rules_from_data (rules, sow_record_get_settings (heading), NULL) &&
         !rules->on_paper;
}

/* It begins with the latest game before this one that had the same dice and rounds. */
static void
offer_games (gpointer owner, SowDiskTask *task)
{
  SowClassReviewDialog *self = owner;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GPtrArray *entries = task->result;
  SowClassRules own, rules;
  guint n_offered = 0, best = 0;

  sow_class_rules_from_data (&own, sow_record_get_settings (self->record), NULL);
  gtk_string_list_append (titles, _ ("No other game"));
  for (guint i = 0; entries != NULL && !own.on_paper && i < entries->len; i++)
    {
      SowRecord *heading = sow_history_entry_get_heading (entries->pdata[i]);
      g_autofree char *time = NULL;
      g_autofree char *settings = NULL;

      if (!is_comparable (self, heading, &rules))
        continue;

      time = sow_summarize_time (sow_history_entry_get_played (entries->pdata[i]));
      settings = sow_class_rules_describe (&rules);
      gtk_string_list_take (titles, g_strdup_printf ("%s · %s", time, settings));
      gtk_string_list_append (self->ids, sow_history_entry_get_id (entries->pdata[i]));

      n_offered++;
      if (best == 0 && rules.dice == own.dice && rules.rounds == own.rounds &&
          sow_record_get_started (heading) <= sow_record_get_started (self->record))
        best = n_offered;
    }

  gtk_drop_down_set_model (self->earlier_drop_down, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->earlier_drop_down, best);
  gtk_widget_set_visible (self->earlier_box, n_offered > 0);
  g_signal_connect_object (self->earlier_drop_down, "notify::selected", G_CALLBACK (review), self,
                           G_CONNECT_SWAPPED);
  review (self);
}

static void
sow_class_review_dialog_dispose (GObject *object)
{
  SowClassReviewDialog *self = SOW_CLASS_REVIEW_DIALOG (object);

  g_clear_object (&self->cancellable);
  g_clear_object (&self->record);
  g_clear_object (&self->ids);

  G_OBJECT_CLASS (sow_class_review_dialog_parent_class)->dispose (object);
}

static void
sow_class_review_dialog_class_init (SowClassReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_class_review_dialog_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SOW_TYPE_REPORT_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/class/sow-class-review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowClassReviewDialog, earlier_box);
  gtk_widget_class_bind_template_child (widget_class, SowClassReviewDialog, earlier_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowClassReviewDialog, report_view);
}

static void
sow_class_review_dialog_init (SowClassReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->earlier_drop_down);
  self->ids = gtk_string_list_new ((const char *[]){ "", NULL });
}

GtkWindow *
sow_class_review_dialog_new (SowRecord *record)
{
  SowClassReviewDialog *self = g_object_new (SOW_TYPE_CLASS_REVIEW_DIALOG, NULL);

  self->record = sow_record_copy (record, sow_record_get_n_events (record));
  sow_disk_task_run (self, &(SowDiskTask){ list_games, offer_games });

  return GTK_WINDOW (self);
}
