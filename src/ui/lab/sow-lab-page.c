/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/sow-lab-page.h"

#include <glib/gi18n.h>

#include "ui/common/sow-art-view.h"
#include "ui/common/sow-breakpoint-bin.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/form/sow-lab-form.h"
#include "ui/lab/question/sow-runner.h"
#include "ui/lab/rules/sow-rule-editor.h"
#include "ui/lab/sow-lab-results.h"
#include "ui/lab/sow-tabs.h"

typedef enum
{
  STATE_ANSWERED,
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
  SowRuleEditor *rule_editor;
  SowLabResults *results;
  GtkWidget *mascot;
  GtkWidget *status_bar;
  GtkLabel *status_label;
  GtkProgressBar *progress_bar;
  GtkWidget *cancel_button;
  GtkWidget *run_button;

  SowRunner *runner;
  /* The study that the results are of, and whether they are of the present settings. */
  SowStudy answered_study;
  gboolean up_to_date;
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

  gtk_widget_set_visible (results, self->answered_study == get_study (self));
  gtk_widget_set_visible (self->mascot,
                          state != STATE_ANSWERED && !gtk_widget_get_visible (results));
  sow_widget_toggle_class (results, "stale", state != STATE_ANSWERED);
  if (state != STATE_ANSWERED)
    sow_rule_editor_set_rates (self->rule_editor, NULL);

  gtk_widget_set_visible (self->status_bar, message != NULL || state == STATE_WORKING);
  gtk_widget_set_visible (GTK_WIDGET (self->status_label), message != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), state == STATE_WORKING);
  gtk_widget_set_visible (self->cancel_button, state == STATE_WORKING);
  gtk_widget_set_visible (self->run_button, state == STATE_CANCELLED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.cancel", state == STATE_WORKING);
  sow_widget_toggle_class (self->status_label, "error", state == STATE_REFUSED);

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
ask (SowLabPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowQuestion) question = sow_lab_form_read (self->form, &error);

  self->up_to_date = FALSE;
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

  sow_runner_ask (self->runner, g_steal_pointer (&question));
}

static void
follow_up (SowLabPage *self)
{
  SowQuestion *question;

  if (!self->up_to_date)
    return;

  question = sow_lab_results_dup_follow_up (self->results);
  if (question != NULL)
    {
      sow_runner_ask (self->runner, question);
      return;
    }

  sow_runner_cancel (self->runner);
  set_state (self, STATE_ANSWERED, NULL);
  if (get_study (self) != SOW_STUDY_RULE && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sow_announce (GTK_WIDGET (self), sow_lab_results_get_answer (self->results));
}

static void
on_answered (SowLabPage *self, const SowQuestion *question, SowReport *report)
{
  self->answered_study = get_study (self);
  self->up_to_date = TRUE;

  sow_lab_results_show (self->results, question, report);
  if (question->study == SOW_STUDY_RULE)
    sow_rule_editor_set_rates (self->rule_editor, question->rates);

  follow_up (self);
}

static void
on_progressed (SowLabPage *self, double fraction)
{
  set_state (self, STATE_WORKING, NULL);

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

  sow_lab_form_set_study (self->form, get_study (self));
  gtk_widget_set_visible (GTK_WIDGET (self->rule_editor), (needs & SOW_NEEDS_RULE) != 0);
  gtk_widget_set_visible (self->run_again_button, (needs & SOW_NEEDS_SIMULATION) != 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lab.run-again",
                                 (needs & SOW_NEEDS_SIMULATION) != 0);
  gtk_adjustment_set_value (self->scroll_position, 0);

  ask (self);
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
  sow_flap_set_folded (self->flap, sow_breakpoint_bin_get_narrow (bin));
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

  on_progressed (self, 0);
  gtk_widget_grab_focus (self->cancel_button);
  ask (self);
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowLabPage *self = SOW_LAB_PAGE (widget);
  gboolean had_focus = gtk_widget_is_focus (self->cancel_button);

  sow_runner_cancel (self->runner);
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
toggle_settings (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwFlap *flap = SOW_LAB_PAGE (widget)->flap;

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static void
sow_lab_page_dispose (GObject *object)
{
  SowLabPage *self = SOW_LAB_PAGE (object);

  /* The settings go first, because an entry that loses the focus may still ask a question. */
  adw_bin_set_child (ADW_BIN (self), NULL);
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
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, rule_editor);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, results);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, mascot);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, status_bar);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, SowLabPage, run_button);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, follow_up);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_settings_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_study_changed);

  gtk_widget_class_install_action (widget_class, "lab.run", NULL, run);
  gtk_widget_class_install_action (widget_class, "lab.cancel", NULL, cancel);
  gtk_widget_class_install_action (widget_class, "lab.run-again", NULL, run_again);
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

  for (SowStudy study = 0; study < SOW_FIRST_PAIR_STUDY; study++)
    titles[study] = sow_study_get_title (study);
  sow_tabs_set_titles (self->study_tabs, titles);

  set_state (self, STATE_ANSWERED, NULL);
  on_study_changed (self);
}
