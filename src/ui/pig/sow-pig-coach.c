/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-coach.h"

/* A position on its way to the other thread, and its advice on the way back. */
typedef struct
{
  guint number;
  SowPigState state;
  SowPigAdvice advice;
} Question;

struct _SowPigCoach
{
  GObject parent_instance;

  /* It is kept from game to game while the rules stay the same, and with it what has been solved.
   */
  SowPigArena *arena;
  /* Set while the other thread is at work. A move does not cancel that, or quick play would start a
   * long solve over and over. */
  GCancellable *cancellable;

  Question latest;
  gboolean resting;
  gboolean answered;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowPigCoach, sow_pig_coach, G_TYPE_OBJECT)

static void ask (SowPigCoach *self);

static void
stop_thinking (SowPigCoach *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
think_in_thread (GTask *task, gpointer arena, gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  g_task_return_boolean (
      task, sow_pig_advise (arena, &question->state, cancellable, &question->advice, NULL));
}

static void
on_thought (GObject *arena, GAsyncResult *result, gpointer data)
{
  const Question *question = g_task_get_task_data (G_TASK (result));
  SowPigCoach *self = data;

  /* The coach may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  g_clear_object (&self->cancellable);
  if (question->number != self->latest.number)
    {
      ask (self);
      return;
    }

  self->latest = *question;
  self->answered = g_task_propagate_boolean (G_TASK (result), NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
ask (SowPigCoach *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->resting || self->cancellable != NULL)
    return;

  self->cancellable = g_cancellable_new ();
  task = g_task_new (self->arena, self->cancellable, on_thought, self);
  g_task_set_task_data (task, g_memdup2 (&self->latest, sizeof self->latest), g_free);
  g_task_run_in_thread (task, think_in_thread);
}

static gboolean
knows_rules (SowPigCoach *self, const SowPigSettings *settings)
{
  const SowPigSettings *known =
      self->arena != NULL ? sow_pig_arena_get_settings (self->arena) : NULL;

  return known != NULL && known->variant == settings->variant && known->goal == settings->goal;
}

static void
sow_pig_coach_finalize (GObject *object)
{
  SowPigCoach *self = SOW_PIG_COACH (object);

  stop_thinking (self);
  g_clear_object (&self->arena);

  G_OBJECT_CLASS (sow_pig_coach_parent_class)->finalize (object);
}

static void
sow_pig_coach_class_init (SowPigCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_pig_coach_finalize;

  changed_signal = g_signal_new ("changed", SOW_TYPE_PIG_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sow_pig_coach_init (SowPigCoach *self)
{
  self->resting = TRUE;
}

SowPigCoach *
sow_pig_coach_new (void)
{
  return g_object_new (SOW_TYPE_PIG_COACH, NULL);
}

void
sow_pig_coach_watch (SowPigCoach *self, SowPigGame *game)
{
  self->latest.number++;
  self->answered = FALSE;
  self->resting = game == NULL || sow_pig_game_get_state (game)->over;

  if (!self->resting)
    {
      self->latest.state = *sow_pig_game_get_state (game);
      if (!knows_rules (self, &self->latest.state.settings))
        {
          stop_thinking (self);
          g_set_object (&self->arena, sow_pig_game_get_arena (game));
        }
    }

  ask (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
sow_pig_coach_is_resting (SowPigCoach *self)
{
  return self->resting;
}

const SowPigAdvice *
sow_pig_coach_get_advice (SowPigCoach *self)
{
  return self->answered ? &self->latest.advice : NULL;
}
