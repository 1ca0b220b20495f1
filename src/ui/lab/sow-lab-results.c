/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/sow-lab-results.h"

#include <glib/gi18n.h>

#include "ui/chart/sow-figure-view.h"
#include "ui/chart/sow-verdict-view.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-services.h"
#include "ui/lab/present/sow-feedback-dialog.h"
#include "ui/lab/present/sow-pair-chooser.h"
#include "ui/lab/present/sow-present-window.h"
#include "ui/lab/raw/sow-raw-data-dialog.h"
#include "ui/lab/sow-tabs.h"

struct _SowLabResults
{
  AdwBin parent_instance;

  GtkWidget *action_bar;
  GtkWidget *class_bar;
  GtkToggleButton *hide_button;
  GtkWidget *cover;
  GtkWidget *answer_box;
  SowTabs *tabs;
  SowPairChooser *pair_chooser;
  SowVerdictView *verdict_view;
  SowFigureView *figure_view;

  SowHandInActivity *hand_in;
  SowQuestion *question;
  SowReport *report;
  guint n_figures;
  gboolean follow_up_answered;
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
  gtk_widget_set_visible (GTK_WIDGET (self->pair_chooser), shows_a_pair (self));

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
offer_pairs (SowLabResults *self, SowEntries *entries)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint length = sow_entries_get_length (entries);

  for (guint i = 0; i < length; i++)
    gtk_string_list_append (names, sow_entries_get_name (entries, i));
  sow_pair_chooser_set_names (self->pair_chooser, names);
}

/* The More Games tab is left out when no games are simulated. */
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

static gboolean
is_covered (SowLabResults *self)
{
  return gtk_widget_get_visible (self->class_bar) &&
         gtk_toggle_button_get_active (self->hide_button);
}

/* A projector shows this page too, so a teacher can keep the ranking back for the reveal. */
static void
update_cover (SowLabResults *self)
{
  gtk_widget_set_visible (self->cover, is_covered (self));
  gtk_widget_set_visible (self->answer_box, !is_covered (self));
}

/* The activity, if a room is open and any of the entries on show came from one. */
static SowHandInActivity *
get_hand_in (SowLabResults *self)
{
  for (guint i = 0; i < sow_entries_get_length (self->question->entries); i++)
    if (sow_entries_get_guest (self->question->entries, i) != NULL)
      return self->hand_in;

  return NULL;
}

static void
present (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowLabResults *self = SOW_LAB_RESULTS (widget);
  const SowQuestion *question = self->question;
  g_autoptr (SowLineup) lineup =
      sow_lineup_new (question->title, sow_pig_arena_get_settings (question->arena),
                      question->entries, self->report);

  /* Otherwise the winner's rule would be copied, and the feedback tell of another ranking. */
  if (get_hand_in (self) != NULL)
    g_object_set (self->hand_in, "open", FALSE, NULL);

  sow_present_window_open (widget, lineup);
}

static void
show_feedback (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowLabResults *self = SOW_LAB_RESULTS (widget);
  const SowQuestion *question = self->question;

  sow_feedback_dialog_open (widget, question->title, question->arena, question->entries,
                            question->simulation, get_hand_in (self));
}

static void
save_raw_data (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SowQuestion *question = SOW_LAB_RESULTS (widget)->question;

  sow_raw_data_dialog_show (widget, question->arena, question->entries, question->simulation.seed);
}

static void
uncover (SowLabResults *self)
{
  gtk_toggle_button_set_active (self->hide_button, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->hide_button));
}

static void
sow_lab_results_dispose (GObject *object)
{
  SowLabResults *self = SOW_LAB_RESULTS (object);

  g_clear_pointer (&self->question, sow_question_free);
  g_clear_object (&self->report);
  g_clear_object (&self->hand_in);

  G_OBJECT_CLASS (sow_lab_results_parent_class)->dispose (object);
}

static void
sow_lab_results_class_init (SowLabResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_lab_results_dispose;

  follow_up_signal = g_signal_new ("follow-up", SOW_TYPE_LAB_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_FIGURE_VIEW);
  g_type_ensure (SOW_TYPE_PAIR_CHOOSER);
  g_type_ensure (SOW_TYPE_TABS);
  g_type_ensure (SOW_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_css_name (widget_class, "lab-results");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/sow-lab-results.ui");
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, action_bar);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, class_bar);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, hide_button);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, cover);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, answer_box);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, tabs);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, pair_chooser);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, verdict_view);
  gtk_widget_class_bind_template_child (widget_class, SowLabResults, figure_view);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_cover);
  gtk_widget_class_bind_template_callback (widget_class, uncover);

  gtk_widget_class_install_action (widget_class, "results.present", NULL, present);
  gtk_widget_class_install_action (widget_class, "results.feedback", NULL, show_feedback);
  gtk_widget_class_install_action (widget_class, "results.raw-data", NULL, save_raw_data);
}

static void
sow_lab_results_init (SowLabResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (sow_get_settings (), "lab-hide-results", self->hide_button, "active",
                   G_SETTINGS_BIND_DEFAULT);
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

  /* Raw data is of games at one table, which would not be the games of entries alone. */
  gtk_widget_set_visible (self->action_bar,
                          (sow_study_get_needs (question->study) & SOW_NEEDS_PIG) &&
                              question->entries != NULL && question->study != SOW_STUDY_SOLO);
  gtk_widget_set_visible (self->class_bar, question->study == SOW_STUDY_TOURNAMENT);
  update_cover (self);
  offer_tabs (self);
  show_tab (self);
}

void
sow_lab_results_set_hand_in (SowLabResults *self, SowHandInActivity *hand_in)
{
  g_set_object (&self->hand_in, hand_in);
}

void
sow_lab_results_set_narrow (SowLabResults *self, gboolean narrow)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->action_bar),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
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
  question->pair[0] = sow_pair_chooser_get (self->pair_chooser, 0);
  question->pair[1] = sow_pair_chooser_get (self->pair_chooser, 1);

  return question;
}

const char *
sow_lab_results_get_answer (SowLabResults *self)
{
  return is_covered (self) ? _ ("The results are ready")
                           : sow_verdict_view_get_answer (self->verdict_view);
}
