/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/handouts/sow-class-feedback.h"

#include <math.h>

#include "lab/studies/sow-compare.h"
#include "lab/studies/sow-pig-study.h"
#include "lab/studies/sow-tournament-figures.h"
#include "lab/studies/sow-verdict.h"

/* An appraisal takes about as long as the exact chances of this many pairs. */
#define PAIRS_PER_APPRAISAL 200

/* One of the class's different strategies. The entries own @strategy, which is read only while the
 * feedback is being made. */
typedef struct
{
  const char *strategy;
  SowAppraisal appraisal;
  GError *error;
} Subject;

struct _SowClassFeedback
{
  GObject parent_instance;

  GArray *subjects;
  guint n_pupils;
  /* In the order of the class list; and their places in it, in the order of the ranking. */
  SowFeedback pupils[SOW_MAX_ENTRIES];
  guint ranking[SOW_MAX_ENTRIES];
  SowReport *report;
};

typedef struct
{
  GArray *subjects;
  SowPigArena *arena;
  SowJob *job;
  guint64 cost;
} Work;

G_DEFINE_FINAL_TYPE (SowClassFeedback, sow_class_feedback, G_TYPE_OBJECT)

static void
subject_clear (gpointer data)
{
  Subject *subject = data;

  sow_appraisal_clear (&subject->appraisal);
  g_clear_error (&subject->error);
}

static Subject *
find_subject (SowClassFeedback *self, const char *strategy)
{
  for (guint i = 0; i < self->subjects->len; i++)
    if (g_str_equal (g_array_index (self->subjects, Subject, i).strategy, strategy))
      return &g_array_index (self->subjects, Subject, i);

  return NULL;
}

static void
appraise_subject (guint64 piece, guint worker, gpointer user_data)
{
  Work *work = user_data;
  Subject *subject = &g_array_index (work->subjects, Subject, piece);

  sow_appraisal_make (&subject->appraisal, work->arena, subject->strategy,
                      sow_job_get_cancellable (work->job), &subject->error);
  sow_job_advance (work->job, work->cost);
}

static gboolean
appraise_all (Work *work, GError **error)
{
  if (!sow_job_run (work->job, work->subjects->len, appraise_subject, work, error))
    return FALSE;

  for (guint i = 0; i < work->subjects->len; i++)
    {
      Subject *subject = &g_array_index (work->subjects, Subject, i);

      if (subject->error != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&subject->error));
          return FALSE;
        }
    }

  return TRUE;
}

static void
say_commonest_weakness (SowClassFeedback *self)
{
  guint counts[SOW_N_SITUATIONS][2] = { 0 };
  const SowWeakness *commonest = NULL;
  g_autofree char *summary = NULL;
  guint most = 0;

  for (guint i = 0; i < self->n_pupils; i++)
    {
      const SowWeakness *weakness = &self->pupils[i].appraisal->weakness;

      if (sow_appraisal_has_weakness (self->pupils[i].appraisal) &&
          ++counts[weakness->situation][weakness->too_careful] > most)
        {
          commonest = weakness;
          most++;
        }
    }
  if (commonest == NULL)
    return;

  summary = sow_weakness_summarize (commonest);
  /* Translators: %s is a mistake, such as "Stops too soon (when behind)". */
  sow_report_say (self->report, _ ("The most common weakness, in %u of the %u rules: %s."), most,
                  self->n_pupils, summary);
}

static SowTable *
tabulate_pupils (SowClassFeedback *self)
{
  static const SowColumn columns[] = {
    { "rank", N_ ("Rank"), SOW_CELL_COUNT },
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "strategy", NULL, SOW_CELL_TEXT },
    { "rate", N_ ("Win rate"), SOW_CELL_CHANCE },
    /* Translators: a column title: how many of the others a pupil beats. */
    { "beats", N_ ("Beats"), SOW_CELL_COUNT },
    /* Translators: a column title: the win rate against a perfect player. */
    { "against_optimal", N_ ("Against perfect"), SOW_CELL_CHANCE },
    { "better_strategy", NULL, SOW_CELL_TEXT },
    /* Translators: a column title: what the suggested change adds to the chance to win. */
    { "gain", N_ ("Gain"), SOW_CELL_CHANGE },
    { NULL, N_ ("One change to try"), SOW_CELL_TEXT },
  };
  SowTable *table = sow_table_new ("feedback", columns, G_N_ELEMENTS (columns));

  for (guint i = 0; i < self->n_pupils; i++)
    {
      const SowFeedback *pupil = sow_class_feedback_get_ranked (self, i);
      const SowImprovement *improvement = &pupil->appraisal->improvement;

      sow_table_add (table, pupil->place > 0 ? (double) pupil->place : NAN);
      sow_table_add_text (table, pupil->name);
      sow_table_add_text (table, pupil->strategy);
      sow_table_add (table, pupil->rate, pupil->n_beaten, pupil->appraisal->against_optimal);
      sow_table_add_text (table, improvement->strategy);
      sow_table_add (table, improvement->rate - pupil->appraisal->against_optimal);
      sow_table_add_text (table, improvement->advice);
    }

  return table;
}

static void
write_up (SowClassFeedback *self, const SowTournament *tournament, const SowPigSettings *settings)
{
  self->n_pupils = tournament->n_entries;
  for (guint i = 0; i < self->n_pupils; i++)
    {
      const SowStanding *standing = &tournament->standings[i];
      Subject *subject =
          find_subject (self, sow_entries_get_strategy (tournament->entries, standing->entry));

      self->ranking[i] = standing->entry;
      self->pupils[standing->entry] =
          sow_feedback_write (tournament, standing, &subject->appraisal);
    }

  self->report = sow_report_new (sow_pig_study_new_inputs (settings));
  if (tournament->simulation.games > 0)
    sow_study_note_simulation (sow_report_get_inputs (self->report), tournament->simulation);
  sow_tournament_give_verdict (tournament, self->report);
  say_commonest_weakness (self);
  sow_report_add (self->report, _ ("Feedback"), NULL, tabulate_pupils (self),
                  sow_standings_chart (tournament->standings, tournament->entries,
                                       _ ("Win rate against all the others"), 0.5),
                  SOW_FIGURE_PLAIN);
}

static void
sow_class_feedback_finalize (GObject *object)
{
  SowClassFeedback *self = SOW_CLASS_FEEDBACK (object);

  for (guint i = 0; i < self->n_pupils; i++)
    sow_feedback_clear (&self->pupils[i]);
  g_array_unref (self->subjects);
  g_clear_object (&self->report);

  G_OBJECT_CLASS (sow_class_feedback_parent_class)->finalize (object);
}

static void
sow_class_feedback_class_init (SowClassFeedbackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_class_feedback_finalize;
}

static void
sow_class_feedback_init (SowClassFeedback *self)
{
  self->subjects = g_array_new (FALSE, FALSE, sizeof (Subject));
  g_array_set_clear_func (self->subjects, subject_clear);
}

SowClassFeedback *
sow_class_feedback_new (SowPigArena *arena,
                        SowEntries *entries,
                        SowSimulation simulation,
                        SowJob *job,
                        GError **error)
{
  g_autoptr (SowClassFeedback) self = g_object_new (SOW_TYPE_CLASS_FEEDBACK, NULL);
  g_autoptr (SowTournament) tournament = NULL;
  Work work = { self->subjects, arena, job,
                PAIRS_PER_APPRAISAL * sow_pig_arena_get_evaluation_cost (arena) };

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    {
      Subject subject = { sow_entries_get_strategy (entries, i) };

      if (find_subject (self, subject.strategy) == NULL)
        g_array_append_val (self->subjects, subject);
    }

  sow_job_expect (job, self->subjects->len * work.cost);
  tournament = sow_compare_pig_rank (arena, entries, simulation, job, error);
  if (tournament == NULL || !appraise_all (&work, error))
    return NULL;

  write_up (self, tournament, sow_pig_arena_get_settings (arena));

  return g_steal_pointer (&self);
}

guint
sow_class_feedback_get_length (SowClassFeedback *self)
{
  return self->n_pupils;
}

const SowFeedback *
sow_class_feedback_get (SowClassFeedback *self, guint index)
{
  g_return_val_if_fail (index < self->n_pupils, NULL);

  return &self->pupils[index];
}

const SowFeedback *
sow_class_feedback_get_ranked (SowClassFeedback *self, guint index)
{
  g_return_val_if_fail (index < self->n_pupils, NULL);

  return &self->pupils[self->ranking[index]];
}

SowReport *
sow_class_feedback_get_report (SowClassFeedback *self)
{
  return self->report;
}
