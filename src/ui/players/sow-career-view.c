/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-career-view.h"

#include <glib/gi18n.h>

#include "lab/sow-format.h"
#include "ui/chart/sow-figure-view.h"
#include "ui/common/sow-services.h"
#include "ui/players/sow-career-loader.h"
#include "ui/players/sow-opponent-list.h"

struct _SowCareerView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkSpinner *spinner;
  GtkScrolledWindow *scrolled_window;
  GtkLabel *pig_wins_label;
  GtkLabel *pig_games_label;
  GtkLabel *artillery_wins_label;
  GtkLabel *artillery_games_label;
  GtkWidget *opponents_box;
  GtkListBox *opponent_list;
  GtkBox *figure_box;
  GtkWidget *hint_label;
  AdwStatusPage *error_page;

  char *name;
  /* Whether the games may have changed since they were last added up. */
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

static void
show_standing (SowTable *table, guint row, GtkLabel *wins_label, GtkLabel *games_label)
{
  guint n_wins = sow_table_get_number (table, row, sow_table_find_column (table, "wins"));
  guint n_games = sow_table_get_number (table, row, sow_table_find_column (table, "games"));
  g_autofree char *wins = sow_format_count (n_wins);
  g_autofree char *games = sow_format_count (n_games);
  /* Translators: %s is a number. */
  g_autofree char *wins_text = g_strdup_printf (ngettext ("%s win", "%s wins", n_wins), wins);
  g_autofree char *games_text =
      /* Translators: %s is a number. */
      g_strdup_printf (ngettext ("%s finished game", "%s finished games", n_games), games);

  gtk_label_set_text (wins_label, wins_text);
  gtk_label_set_text (games_label, games_text);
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

  show_standing (games, 0, self->pig_wins_label, self->pig_games_label);
  show_standing (games, 1, self->artillery_wins_label, self->artillery_games_label);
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
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowReport) report = sow_career_load_finish (result, &error);
  g_autofree char *markup = NULL;
  SowCareerView *self = data;

  /* The view may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->stale = FALSE;
  if (report != NULL)
    {
      show_report (self, report);
      return;
    }

  markup = g_markup_escape_text (error->message, -1);
  adw_status_page_set_description (self->error_page, markup);
  show_page (self, "error");
}

static void
restart_loading (SowCareerView *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);

  if (!self->stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->loading = g_cancellable_new ();
  sow_career_load_async (sow_get_database (), self->name, self->loading, on_loaded, self);
}

static void
sow_career_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_career_view_parent_class)->map (widget);
  restart_loading (SOW_CAREER_VIEW (widget));
}

static void
sow_career_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_career_view_parent_class)->unmap (widget);
  restart_loading (SOW_CAREER_VIEW (widget));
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
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, pig_wins_label);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, pig_games_label);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, artillery_wins_label);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, artillery_games_label);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, opponents_box);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, opponent_list);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, figure_box);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, hint_label);
  gtk_widget_class_bind_template_child (widget_class, SowCareerView, error_page);
}

static void
sow_career_view_init (SowCareerView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_career_view_load (SowCareerView *self, const char *name)
{
  g_return_if_fail (SOW_IS_CAREER_VIEW (self));
  g_return_if_fail (name != NULL);

  if (g_strcmp0 (name, self->name) != 0)
    {
      g_free (self->name);
      self->name = g_strdup (name);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scrolled_window), 0);
      show_page (self, "loading");
    }

  self->stale = TRUE;
  restart_loading (self);
}
