/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/sow-lab-page.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "lab/report/sow-format.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-breakpoint-bin.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/form/sow-lab-form.h"
#include "ui/lab/hand-in/sow-hand-in-panel.h"
#include "ui/lab/question/sow-runner.h"
#include "ui/lab/rules/sow-rule-editor.h"
#include "ui/lab/sow-lab-results.h"
#include "ui/lab/sow-tabs.h"

typedef enum
{
  STATE_ANSWERED,
  /* The exact ranking is on show, while the games are still being played. */
  STATE_COMPLETING,
  STATE_WORKING,
  STATE_CANCELLED,
  STATE_REFUSED,
} State;

struct _SowLabPage
{
  AdwBin parent_instance;

  SowTabs *study_tabs;
  GtkWidget *run_again_button;
  AdwFlap *flap;
  GtkWidget *settings_button;
  SowLabForm *form;
  GtkAdjustment *scroll_position;
  SowHandInPanel *hand_in_panel;
  SowRuleEditor *rule_editor;
  SowLabResults *results;
  GtkWidget *mascot;
  GtkWidget *status_bar;
  GtkLabel *status_label;
  GtkProgressBar *progress_bar;
  GtkLabel *time_label;
  GtkWidget *cancel_button;
  GtkWidget *run_button;

  SowRunner *runner;
  /* The study that the results are of, and whether they are of the present settings. */
  SowStudy answered_study;
  gboolean up_to_date;
  /* A long tournament whose exact ranking is asked for first, or NULL, and whether it is running.
   */
  SowQuestion *put_off;
  gboolean completing;
  /* The form has been filled in as it was left. */
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (SowLabPage, sow_lab_page, ADW_TYPE_BIN)

static SowStudy
get_study (SowLabPage *self)
{
  return sow_tabs_get_selected (self->study_tabs);
}

/* Results that are out of date stay, faded, unless they are of another study altogether. */
static void
set_state (SowLabPage *self, State state, const char *message)
{
  GtkWidget *results = GTK_WIDGET (self->results);
  gboolean stale = state != STATE_ANSWERED && state != STATE_COMPLETING;
  gboolean working = state == STATE_WORKING || state == STATE_COMPLETING;

  gtk_widget_set_visible (results, self->answered_study == get_study (self));
  gtk_widget_set_visible (self->mascot, stale && !gtk_widget_get_visible (results));
  sow_widget_toggle_class (results, "stale", stale);
  if (stale)
    sow_rule_editor_set_rates (self->rule_editor, NULL);

  gtk_widget_set_visible (self->status_bar, message != NULL || working);
  gtk_widget_set_visible (GTK_WIDGET (self->status_label), message != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), working);
  gtk_widget_set_visible (GTK_WIDGET (self->time_label), working);
  gtk_widget_set_visible (self->cancel_button, working);
  gtk_widget_set_visible (self->run_button, state == STATE_CANCELLED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.cancel", working);
  sow_widget_toggle_class (self->status_label, "error", state == STATE_REFUSED);
  sow_widget_toggle_class (self->status_label, "warning", state == STATE_ANSWERED);

  if (message != NULL)
    {
      gtk_label_set_text (self->status_label, message);
      sow_announce (GTK_WIDGET (self), message);
    }
}

static void
refuse (SowLabPage *self, const char *message)
{
  sow_runner_cancel (self->runner);
  set_state (self, STATE_REFUSED, message);
}

static void
save (SowLabPage *self)
{
  GVariantBuilder page = SOW_DATA_OBJECT_INIT;
  g_autofree char *rule = sow_rule_editor_dup_text (self->rule_editor);
  g_autofree char *rule_name = sow_rule_editor_dup_name (self->rule_editor);

  sow_data_add_string (&page, "study", sow_study_get_id (get_study (self)));
  sow_data_add_string (&page, "rule", rule);
  sow_data_add_string (&page, "rule_name", rule_name != NULL ? rule_name : "");
  sow_lab_form_save (self->form, g_variant_builder_end (&page));
}

/* A ranking that lacks the last pupil to hand in must not be presented or handed back. */
static void
set_up_to_date (SowLabPage *self, gboolean up_to_date)
{
  self->up_to_date = up_to_date;
  gtk_widget_action_set_enabled (GTK_WIDGET (self->results), "results.present", up_to_date);
  gtk_widget_action_set_enabled (GTK_WIDGET (self->results), "results.feedback", up_to_date);
}

static void
ask (SowLabPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowQuestion) question = sow_lab_form_read (self->form, &error);

  set_up_to_date (self, FALSE);
  self->completing = FALSE;
  g_clear_pointer (&self->put_off, sow_question_free);
  if (question == NULL)
    {
      refuse (self, error->message);
      return;
    }

  if (question->study == SOW_STUDY_RULE)
    {
      question->strategy = sow_rule_editor_dup_strategy (self->rule_editor);
      if (question->strategy == NULL)
        {
          /* The editor says what is wrong, in place. */
          refuse (self, NULL);
          return;
        }
    }

  if (question->study == SOW_STUDY_TOURNAMENT &&
      sow_compare_pig_is_slow (question->entries, question->simulation))
    {
      self->put_off = sow_question_copy (question);
      question->simulation.games = 0;
    }

  sow_runner_ask (self->runner, g_steal_pointer (&question));
}

static void
on_changed (SowLabPage *self)
{
  SowPigSettings settings;

  if (!self->loaded)
    return;

  settings = sow_lab_form_get_pig_settings (self->form);
  sow_rule_editor_set_settings (self->rule_editor, &settings);
  save (self);
  ask (self);
}

/* One class's ranking must not stand, even faded, beside another's names. */
static void
on_class_opened (SowLabPage *self)
{
  self->answered_study = SOW_N_STUDIES;
  set_state (self, STATE_ANSWERED, NULL);
}

/* Asks for what the chosen tab lacks, or else for the games that were put off. */
static void
follow_up (SowLabPage *self)
{
  g_autofree char *drafts = NULL;
  SowQuestion *question;

  if (!self->up_to_date)
    return;

  question = sow_lab_results_dup_follow_up (self->results);
  if (question != NULL)
    {
      self->completing = FALSE;
      sow_runner_ask (self->runner, question);
      return;
    }

  if (self->put_off == NULL)
    {
      drafts = sow_lab_form_describe_drafts (self->form);
      sow_runner_cancel (self->runner);
      set_state (self, STATE_ANSWERED, drafts);
    }
  else if (!self->completing)
    {
      self->completing = TRUE;
      sow_runner_ask (self->runner, sow_question_copy (self->put_off));
      set_state (self, STATE_COMPLETING, NULL);
    }

  if (get_study (self) != SOW_STUDY_RULE && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sow_announce (GTK_WIDGET (self), sow_lab_results_get_answer (self->results));
}

static void
on_answered (SowLabPage *self, const SowQuestion *question, SowReport *report)
{
  self->answered_study = get_study (self);
  set_up_to_date (self, TRUE);
  if (self->completing)
    g_clear_pointer (&self->put_off, sow_question_free);
  self->completing = FALSE;

  sow_lab_results_show (self->results, question, report);
  if (question->study == SOW_STUDY_RULE)
    sow_rule_editor_set_rates (self->rule_editor, question->rates);

  follow_up (self);
}

static void
on_progressed (SowLabPage *self, double fraction, double seconds_left)
{
  g_autofree char *time_left = sow_format_time_left (seconds_left);

  set_state (self, self->completing ? STATE_COMPLETING : STATE_WORKING, NULL);
  gtk_label_set_text (self->time_label, time_left != NULL ? time_left : "");

  /* The fraction stays at 0 while the game is being solved, which comes before the simulation. */
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress_bar, fraction);
  else
    gtk_progress_bar_pulse (self->progress_bar);
}

static void
on_study_changed (SowLabPage *self)
{
  SowNeeds needs = sow_study_get_needs (get_study (self));

  if (!self->loaded)
    return;

  sow_lab_form_set_study (self->form, get_study (self));
  gtk_widget_set_visible (GTK_WIDGET (self->rule_editor), (needs & SOW_NEEDS_RULE) != 0);
  gtk_widget_set_visible (self->run_again_button, (needs & SOW_NEEDS_SIMULATION) != 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.run-again",
                                 (needs & SOW_NEEDS_SIMULATION) != 0);
  gtk_adjustment_set_value (self->scroll_position, 0);

  on_changed (self);
}

static void
on_loaded (SowLabPage *self, GVariant *saved)
{
  g_auto (SowReader) reader = sow_reader_open (saved);
  g_autofree char *id = sow_reader_string (&reader, "study");
  g_autofree char *rule = sow_reader_string (&reader, "rule");
  g_autofree char *rule_name = sow_reader_string (&reader, "rule_name");

  if (saved != NULL)
    sow_rule_editor_load (self->rule_editor, rule_name, rule);
  for (SowStudy study = 0; study < SOW_FIRST_PAIR_STUDY; study++)
    if (g_str_equal (sow_study_get_id (study), id))
      sow_tabs_set_selected (self->study_tabs, study);

  self->loaded = TRUE;
  on_study_changed (self);
}

static void
on_rule_chosen (SowLabPage *self, const char *name, const char *text)
{
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);

  gtk_adjustment_set_value (self->scroll_position, 0);
  sow_rule_editor_load (self->rule_editor, name, text);
}

static void
on_rule_entered (SowLabPage *self)
{
  g_autofree char *name = sow_rule_editor_dup_name (self->rule_editor);
  g_autofree char *strategy = sow_rule_editor_dup_strategy (self->rule_editor);

  sow_entry_list_add (sow_lab_form_get_entries (self->form), name, strategy);
  sow_tabs_set_selected (self->study_tabs, SOW_STUDY_TOURNAMENT);
}

static void
on_narrow_changed (SowLabPage *self, GParamSpec *pspec, SowBreakpointBin *bin)
{
  gboolean narrow = sow_breakpoint_bin_get_narrow (bin);

  sow_flap_set_folded (self->flap, narrow);
  sow_lab_results_set_narrow (self->results, narrow);
}

/* Settings that are sliding away take no input: a list opened then would follow them off the
 * screen. */
static void
on_settings_toggled (SowLabPage *self)
{
  GtkWidget *settings = adw_flap_get_flap (self->flap);
  gboolean shown = adw_flap_get_reveal_flap (self->flap);

  if (!shown && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (settings));

      /* Without animations they have gone already, and the focus with them. */
      if (focus == NULL || gtk_widget_is_ancestor (focus, settings))
        gtk_widget_grab_focus (self->settings_button);
    }

  gtk_widget_set_can_focus (settings, shown);
  gtk_widget_set_can_target (settings, shown);
}

static void
run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowLabPage *self = SOW_LAB_PAGE (widget);

  on_progressed (self, 0, -1);
  gtk_widget_grab_focus (self->cancel_button);
  ask (self);
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowLabPage *self = SOW_LAB_PAGE (widget);
  gboolean had_focus = gtk_widget_is_focus (self->cancel_button);

  sow_runner_cancel (self->runner);
  self->completing = FALSE;
  g_clear_pointer (&self->put_off, sow_question_free);
  set_state (self, STATE_CANCELLED, _ ("Cancelled"));
  if (had_focus)
    gtk_widget_grab_focus (self->run_button);
}

static void
run_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sow_lab_form_choose_seed (SOW_LAB_PAGE (widget)->form);
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowLabPage *self = SOW_LAB_PAGE (widget);

  if (self->loaded)
    gtk_widget_activate_action (GTK_WIDGET (self->form), "form.paste-class", NULL);
}

static void
toggle_settings (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwFlap *flap = SOW_LAB_PAGE (widget)->flap;

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static void
sow_lab_page_dispose (GObject *object)
{
  SowLabPage *self = SOW_LAB_PAGE (object);

  /* Whatever changes as the page is taken apart is neither saved nor asked about. */
  self->loaded = FALSE;
  adw_bin_set_child (ADW_BIN (self), NULL);
  g_clear_pointer (&self->put_off, sow_question_free);
  g_clear_object (&self->runner);

  G_OBJECT_CLASS (sow_lab_page_parent_class)->dispose (object);
}

static void
sow_lab_page_class_init (SowLabPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_lab_page_dispose;

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_BREAKPOINT_BIN);
  g_type_ensure (SOW_TYPE_HAND_IN_PANEL);
  g_type_ensure (SOW_TYPE_LAB_FORM);
  g_type_ensure (SOW_TYPE_LAB_RESULTS);
  g_type_ensure (SOW_TYPE_RULE_EDITOR);
  g_type_ensure (SOW_TYPE_TABS);
  gtk_widget_class_set_css_name (widget_class, "lab-page");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/sow-lab-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, study_tabs);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, run_again_button);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, flap);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, settings_button);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, form);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, scroll_position);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, hand_in_panel);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, rule_editor);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, results);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, mascot);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, status_bar);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, time_label);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, run_button);
  gtk_widget_class_bind_template_callback (widget_class, follow_up);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_class_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_loaded);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_settings_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_study_changed);

  gtk_widget_class_install_action (widget_class, "lab.run", NULL, run);
  gtk_widget_class_install_action (widget_class, "lab.cancel", NULL, cancel);
  gtk_widget_class_install_action (widget_class, "lab.run-again", NULL, run_again);
  gtk_widget_class_install_action (widget_class, "lab.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "lab.settings", NULL, toggle_settings);
}

static void
sow_lab_page_init (SowLabPage *self)
{
  const char *titles[SOW_FIRST_PAIR_STUDY + 1] = { NULL };

  self->answered_study = SOW_N_STUDIES;
  self->runner = sow_runner_new ();
  g_signal_connect_swapped (self->runner, "progressed", G_CALLBACK (on_progressed), self);
  g_signal_connect_swapped (self->runner, "answered", G_CALLBACK (on_answered), self);
  g_signal_connect_swapped (self->runner, "failed", G_CALLBACK (refuse), self);

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_hand_in_panel_set_activity (self->hand_in_panel, sow_lab_form_get_hand_in (self->form));

  for (SowStudy study = 0; study < SOW_FIRST_PAIR_STUDY; study++)
    titles[study] = sow_study_get_title (study);
  sow_tabs_set_titles (self->study_tabs, titles);

  set_state (self, STATE_ANSWERED, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.run-again", FALSE);
}

SowActivity *
sow_lab_page_get_activity (SowLabPage *self)
{
  return SOW_ACTIVITY (sow_lab_form_get_hand_in (self->form));
}

void
sow_lab_page_set_room (SowLabPage *self, SowRoom *room)
{
  if (room != NULL)
    sow_room_set_activity (room, sow_lab_page_get_activity (self));

  sow_hand_in_panel_set_room (self->hand_in_panel, room);
  sow_lab_results_set_hand_in (self->results,
                               room != NULL ? sow_lab_form_get_hand_in (self->form) : NULL);
}
