/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/sow-lab-results.h"

#include "ui/chart/sow-figure-view.h"
#include "ui/chart/sow-verdict-view.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/sow-tabs.h"

struct _SowLabResults
{
  AdwBin parent_instance;

  SowTabs *tabs;
  GtkWidget *pair_box;
  GtkDropDown *first_drop_down;
  GtkDropDown *second_drop_down;
  SowVerdictView *verdict_view;
  SowFigureView *figure_view;

  SowQuestion *question;
  SowReport *report;
  guint n_figures;
  guint pair[2];
  gboolean follow_up_answered;
  gboolean filling_in;
};

static guint follow_up_signal;

G_DEFINE_FINAL_TYPE (SowLabResults, sow_lab_results, ADW_TYPE_BIN)

static gboolean
shows_a_pair (SowLabResults *self)
{
  return sow_tabs_get_selected (self->tabs) >= self->n_figures;
}

static void
show_figure (SowLabResults *self, SowReport *report, guint index)
{
  const SowFigure *figure = sow_report_get_figure (report, index);

  sow_verdict_view_set_verdict (self->verdict_view, figure->verdict != NULL
                                                        ? figure->verdict
                                                        : sow_report_get_verdict (report));
  /* A rule's verdict is its win rates, which the editor shows. */
  if (self->question->study == SOW_STUDY_RULE)
    gtk_widget_hide (GTK_WIDGET (self->verdict_view));

  sow_figure_view_set_figure (self->figure_view, report, figure);
}

static void
show_tab (SowLabResults *self)
{
  self->follow_up_answered = FALSE;
  gtk_widget_set_visible (self->pair_box, shows_a_pair (self));

  if (!shows_a_pair (self))
    show_figure (self, self->report, sow_tabs_get_selected (self->tabs));
}

static void
on_tab_changed (SowLabResults *self)
{
  show_tab (self);
  g_signal_emit (self, follow_up_signal, 0);
}

static void
show_pair (SowLabResults *self)
{
  self->filling_in = TRUE;
  gtk_drop_down_set_selected (self->first_drop_down, self->pair[0]);
  gtk_drop_down_set_selected (self->second_drop_down, self->pair[1]);
  self->filling_in = FALSE;
}

/* If one drop-down is set to the other's entry, the two swap, so that nobody plays themselves. */
static void
on_pair_changed (SowLabResults *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  guint side = drop_down == self->second_drop_down;
  guint chosen = gtk_drop_down_get_selected (drop_down);

  if (self->filling_in)
    return;

  if (chosen == self->pair[!side])
    self->pair[!side] = self->pair[side];
  self->pair[side] = chosen;

  show_pair (self);
  on_tab_changed (self);
}

static void
offer_pairs (SowLabResults *self, SowEntries *entries)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint length = sow_entries_get_length (entries);

  for (guint i = 0; i < length; i++)
    gtk_string_list_append (names, sow_entries_get_name (entries, i));

  if (MAX (self->pair[0], self->pair[1]) >= length)
    {
      self->pair[0] = 0;
      self->pair[1] = 1;
    }

  self->filling_in = TRUE;
  gtk_drop_down_set_model (self->first_drop_down, G_LIST_MODEL (names));
  gtk_drop_down_set_model (self->second_drop_down, G_LIST_MODEL (names));
  show_pair (self);
}

/* The Convergence tab is left out when no games are simulated. */
static SowStudy
get_first_pair_study (SowLabResults *self)
{
  return self->question->simulation.games > 0 ? SOW_STUDY_CONVERGENCE : SOW_STUDY_GAME_LENGTHS;
}

static void
offer_tabs (SowLabResults *self)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  const SowFigure *figure;

  while ((figure = sow_report_get_figure (self->report, titles->len)) != NULL)
    g_ptr_array_add (titles, (gpointer) figure->title);
  self->n_figures = titles->len;

  if (self->question->study == SOW_STUDY_TOURNAMENT)
    {
      for (SowStudy study = get_first_pair_study (self); study < SOW_N_STUDIES; study++)
        g_ptr_array_add (titles, (gpointer) sow_study_get_title (study));
      offer_pairs (self, self->question->entries);
    }

  sow_tabs_set_titles (self->tabs, (const char *const *) titles->pdata);
  gtk_widget_set_visible (GTK_WIDGET (self->tabs), titles->len > 1);
}

static void
sow_lab_results_dispose (GObject *object)
{
  SowLabResults *self = SOW_LAB_RESULTS (object);

  self->filling_in = TRUE;
  g_clear_pointer (&self->question, sow_question_free);
  g_clear_object (&self->report);

  G_OBJECT_CLASS (sow_lab_results_parent_class)->dispose (object);
}

static void
sow_lab_results_class_init (SowLabResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_lab_results_dispose;

  follow_up_signal = g_signal_new ("follow-up", SOW_TYPE_LAB_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SOW_TYPE_FIGURE_VIEW);
  g_type_ensure (SOW_TYPE_TABS);
  g_type_ensure (SOW_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_css_name (widget_class, "lab-results");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/sow-lab-results.ui");
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, tabs);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, pair_box);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, first_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, second_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, verdict_view);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, figure_view);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_pair_changed);
}

static void
sow_lab_results_init (SowLabResults *self)
{
  self->pair[1] = 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->first_drop_down);
  sow_drop_down_allow_shrinking (self->second_drop_down);
}

void
sow_lab_results_show (SowLabResults *self, const SowQuestion *question, SowReport *report)
{
  if (question->study >= SOW_FIRST_PAIR_STUDY)
    {
      self->follow_up_answered = TRUE;
      show_figure (self, report, 0);
      return;
    }

  g_clear_pointer (&self->question, sow_question_free);
  self->question = sow_question_copy (question);
  g_set_object (&self->report, report);

  offer_tabs (self);
  show_tab (self);
}

SowQuestion *
sow_lab_results_dup_follow_up (SowLabResults *self)
{
  SowQuestion *question;

  if (!shows_a_pair (self) || self->follow_up_answered)
    return NULL;

  question = sow_question_copy (self->question);
  question->study =
      get_first_pair_study (self) + sow_tabs_get_selected (self->tabs) - self->n_figures;
  question->pair[0] = self->pair[0];
  question->pair[1] = self->pair[1];

  return question;
}

const char *
sow_lab_results_get_answer (SowLabResults *self)
{
  return sow_verdict_view_get_answer (self->verdict_view);
}
