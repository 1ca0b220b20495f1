/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-coach.h"

struct _SowPigCoach
{
  GObject parent_instance;

  SowPigSolution *solution;

  /* The arena that is being solved, if any. */
  SowPigArena *arena;
  GCancellable *cancellable;
};

static guint ready_signal;

G_DEFINE_FINAL_TYPE (SowPigCoach, sow_pig_coach, G_TYPE_OBJECT)

static void
stop_solving (SowPigCoach *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->arena);
}

static void
solve_in_thread (GTask *task, gpointer arena, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  SowPigSolution *solution = sow_pig_arena_dup_solution (arena, cancellable, &error);

  if (solution != NULL)
    g_task_return_pointer (task, solution, (GDestroyNotify) sow_pig_solution_unref);
  else
    g_task_return_error (task, error);
}

static void
on_solved (GObject *arena, GAsyncResult *result, gpointer data)
{
  SowPigSolution *solution = g_task_propagate_pointer (G_TASK (result), NULL);
  SowPigCoach *self = data;

  /* It was cancelled, and the coach may be gone. */
  if (solution == NULL)
    return;

  g_clear_pointer (&self->solution, sow_pig_solution_unref);
  self->solution = solution;
  stop_solving (self);
  g_signal_emit (self, ready_signal, 0);
}

static void
start_solving (SowPigCoach *self, SowPigArena *arena)
{
  g_autoptr (GTask) task = NULL;

  stop_solving (self);
  self->arena = g_object_ref (arena);
  self->cancellable = g_cancellable_new ();

  task = g_task_new (arena, self->cancellable, on_solved, self);
  g_task_run_in_thread (task, solve_in_thread);
}

static void
sow_pig_coach_finalize (GObject *object)
{
  SowPigCoach *self = SOW_PIG_COACH (object);

  stop_solving (self);
  g_clear_pointer (&self->solution, sow_pig_solution_unref);

  G_OBJECT_CLASS (sow_pig_coach_parent_class)->finalize (object);
}

static void
sow_pig_coach_class_init (SowPigCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_pig_coach_finalize;

  ready_signal = g_signal_new ("ready", SOW_TYPE_PIG_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
sow_pig_coach_init (SowPigCoach *self)
{
}

SowPigCoach *
sow_pig_coach_new (void)
{
  return g_object_new (SOW_TYPE_PIG_COACH, NULL);
}

gboolean
sow_pig_coach_advise (SowPigCoach *self, SowPigGame *game, SowPigOdds *odds)
{
  if (self->solution != NULL &&
      sow_pig_solution_fits (self->solution, sow_pig_game_get_settings (game)))
    {
      *odds = sow_pig_solution_advise (self->solution, sow_pig_game_get_state (game));
      return TRUE;
    }

  if (self->arena != sow_pig_game_get_arena (game))
    start_solving (self, sow_pig_game_get_arena (game));

  return FALSE;
}
