/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-career-view.h"

#include "core/game/sow-registry.h"
#include "lab/career/sow-career-report.h"
#include "store/sow-saved-careers.h"
#include "ui/chart/sow-figure-view.h"
#include "ui/common/sow-disk-task.h"
#include "ui/players/sow-opponent-list.h"
#include "ui/players/sow-standing-card.h"

struct _SowCareerView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkSpinner *spinner;
  GtkScrolledWindow *scrolled_window;
  GtkFlowBox *standing_box;
  GtkWidget *opponents_box;
  GtkListBox *opponent_list;
  GtkBox *figure_box;
  GtkWidget *hint_label;
  AdwStatusPage *error_page;

  char *name;
  /* Whether the games may have changed since the last loading began. */
  gboolean stale;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (SowCareerView, sow_career_view, ADW_TYPE_BIN)

static void
show_page (SowCareerView *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_spinner_set_spinning (self->spinner, g_str_equal (name, "loading"));
}

/* The cards and the rows are both in the order of the registry. */
static void
show_standings (SowCareerView *self, SowTable *table)
{
  GtkFlowBoxChild *cell;

  for (int row = 0; (cell = gtk_flow_box_get_child_at_index (self->standing_box, row)) != NULL;
       row++)
    sow_standing_card_set_counts (
        SOW_STANDING_CARD (gtk_flow_box_child_get_child (cell)),
        sow_table_get_number (table, row, sow_table_find_column (table, "games")),
        sow_table_get_number (table, row, sow_table_find_column (table, "wins")));
}

/* The cards are reused, so that the view stays where it has been scrolled to. */
static void
show_report (SowCareerView *self, SowReport *report)
{
  SowTable *games = sow_report_find_figure (report, "games")->table;
  SowTable *opponents = sow_report_find_figure (report, "opponents")->table;
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->figure_box));
  const SowFigure *figure;
  guint n_cards = 0;

  show_standings (self, games);
  sow_opponent_list_fill (self->opponent_list, opponents);
  gtk_widget_set_visible (self->opponents_box, sow_table_get_n_rows (opponents) > 0);

  for (guint i = 0; (figure = sow_report_get_figure (report, i)) != NULL; i++)
    {
      if (figure->chart == NULL)
        continue;

      if (card == NULL)
        {
          card = g_object_new (SOW_TYPE_FIGURE_VIEW, NULL);
          gtk_box_append (self->figure_box, card);
        }
      sow_figure_view_set_figure (SOW_FIGURE_VIEW (card), report, figure);
      card = gtk_widget_get_next_sibling (card);
      n_cards++;
    }

  while (card != NULL)
    {
      GtkWidget *spare = card;

      card = gtk_widget_get_next_sibling (spare);
      gtk_box_remove (self->figure_box, spare);
    }

  gtk_widget_set_visible (self->hint_label, n_cards == 0);
  show_page (self, "report");
}

static void
load_report (SowDiskTask *task)
{
  g_autoptr (SowCareer) career =
      sow_database_load_career (task->database, g_variant_get_string (task->arguments, NULL),
                                task->cancellable, &task->error);

  if (career != NULL)
    task->result = sow_career_report_new (career);
}

static void load_if_stale (SowCareerView *self);

static void
on_loaded (gpointer owner, SowDiskTask *task)
{
  SowCareerView *self = owner;

  if (task->error == NULL)
    show_report (self, task->result);
  else
    {
      g_autofree char *markup = g_markup_escape_text (task->error->message, -1);

      adw_status_page_set_description (self->error_page, markup);
      show_page (self, "error");
    }

  g_clear_object (&self->loading);
  load_if_stale (self);
}

/* A loading is left to finish, because the totals that it stores make the view stale themselves. */
static void
load_if_stale (SowCareerView *self)
{
  if (!self->stale || self->loading != NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->stale = FALSE;
  self->loading = g_cancellable_new ();
  sow_disk_task_run (self, &(SowDiskTask){ load_report, on_loaded,
                                           .arguments = g_variant_new_string (self->name),
                                           .cancellable = self->loading });
}

static void
cancel_loading (SowCareerView *self)
{
  self->stale |= self->loading != NULL;
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
sow_career_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_career_view_parent_class)->map (widget);
  load_if_stale (SOW_CAREER_VIEW (widget));
}

static void
sow_career_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_career_view_parent_class)->unmap (widget);
  cancel_loading (SOW_CAREER_VIEW (widget));
}

static void
sow_career_view_finalize (GObject *object)
{
  g_free (SOW_CAREER_VIEW (object)->name);

  G_OBJECT_CLASS (sow_career_view_parent_class)->finalize (object);
}

static void
sow_career_view_class_init (SowCareerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_career_view_finalize;
  widget_class->map = sow_career_view_map;
  widget_class->unmap = sow_career_view_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/players/sow-career-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, stack);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, spinner);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, scrolled_window);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, standing_box);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, opponents_box);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, opponent_list);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, figure_box);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, hint_label);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, error_page);
}

static void
sow_career_view_init (SowCareerView *self)
{
  const SowGameInfo *game;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; (game = sow_registry_get (i)) != NULL; i++)
    gtk_flow_box_append (self->standing_box,
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child",
                                       sow_standing_card_new (game), "focusable", FALSE, NULL));
}

void
sow_career_view_load (SowCareerView *self, const char *name)
{
  g_return_if_fail (SOW_IS_CAREER_VIEW (self));
  g_return_if_fail (name != NULL);

  if (g_strcmp0 (name, self->name) != 0)
    {
      cancel_loading (self);
      g_free (self->name);
      self->name = g_strdup (name);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scrolled_window), 0);
      show_page (self, "loading");
    }

  self->stale = TRUE;
  load_if_stale (self);
}
