/* SPDX-License-Identifier: MIT */

/* The way of a guest's move: it is checked, gathered with others, put into the class and saved. */

#include "config.h"

#include "lab/hand-in/sow-hand-in-activity-private.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"
#include "lab/hand-in/sow-rule-check.h"

/* Strategies that arrive within this time are put in together, so that a class which hands in all
 * at once is saved and ranked a few times and not hundreds. */
#define GATHERING_MILLISECONDS 50

enum
{
  MOVE_CHECK,
  MOVE_HAND_IN,
};

static const char *const move_names[] = { "check", "hand-in", NULL };

/* A move under way. It keeps the activity alive. */
typedef struct
{
  SowHandInActivity *activity;
  GTask *task;
  guint move;
  char *guest;
  char *key;
  char *text;
} Request;

static gboolean
check_place (SowHandInActivity *self, gboolean has_entry, GError **error)
{
  if (!self->open)
    return sow_refuse (error, SOW_ERROR_NOT_LISTENING, _ ("Handing in is closed for now."));
  if (!has_entry && self->length >= SOW_MAX_ENTRIES)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                       _ ("The class is full: it can have at most %d entries"), SOW_MAX_ENTRIES);

  return TRUE;
}

static Request *
find_request (SowHandInActivity *self, const char *guest)
{
  g_autofree char *key = sow_text_fold (guest);

  for (guint i = 0; i < self->requests->len; i++)
    if (g_str_equal (((Request *) self->requests->pdata[i])->key, key))
      return self->requests->pdata[i];

  return NULL;
}

static void
set_guest (Request *request, const char *guest)
{
  g_free (request->guest);
  g_free (request->key);
  request->guest = g_strdup (guest);
  request->key = sow_text_fold (guest);
}

/* Answers with @error if there is one, and frees @request. It takes over @answer. */
static void
finish (Request *request, GVariant *answer, const GError *error)
{
  g_ptr_array_remove_fast (request->activity->requests, request);
  if (error != NULL)
    g_task_return_error (request->task, g_error_copy (error));
  else
    g_task_return_pointer (request->task, answer,
                           answer != NULL ? (GDestroyNotify) g_variant_unref : NULL);

  g_object_unref (request->task);
  g_object_unref (request->activity);
  g_free (request->guest);
  g_free (request->key);
  g_free (request->text);
  g_free (request);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) received = data;
  g_autoptr (GError) error = NULL;

  /* Whatever the cause, it must not pass for a refusal of the move. */
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      error->domain = G_IO_ERROR;
      error->code = G_IO_ERROR_FAILED;
    }

  for (guint i = 0; i < received->len; i++)
    finish (received->pdata[i], NULL, error);
}

static void
put_in_gathered (gpointer data)
{
  g_autoptr (SowHandInActivity) self = g_object_ref (data);
  g_autoptr (GPtrArray) gathered = g_steal_pointer (&self->gathered);
  g_autoptr (GPtrArray) received = g_ptr_array_new ();
  g_autoptr (GTask) task = NULL;

  for (guint i = 0; i < gathered->len; i++)
    {
      Request *request = gathered->pdata[i];
      gboolean has_entry = sow_hand_in_activity_has_entry (self, request->guest);
      g_autoptr (GError) error = NULL;

      if (!check_place (self, has_entry, &error))
        {
          finish (request, NULL, error);
          continue;
        }

      g_signal_emit_by_name (self, "received", request->guest, request->text);
      self->length += !has_entry;
      g_ptr_array_add (received, request);
    }
  if (received->len == 0)
    return;

  task = g_task_new (NULL, NULL, on_saved, g_steal_pointer (&received));
  g_signal_emit_by_name (self, "save", task);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  SowHandInActivity *self = request->activity;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) answer = sow_rule_check_finish (result, &error);
  const char *problem;

  if (answer == NULL || request->move == MOVE_CHECK)
    finish (request, g_steal_pointer (&answer), error);
  else if (g_variant_lookup (answer, "problem", "&s", &problem))
    {
      sow_refuse (&error, SOW_ERROR_ILLEGAL_MOVE, "%s", problem);
      finish (request, NULL, error);
    }
  else
    {
      if (self->gathered == NULL)
        {
          self->gathered = g_ptr_array_new ();
          g_timeout_add_once (GATHERING_MILLISECONDS, put_in_gathered, self);
        }
      g_ptr_array_add (self->gathered, request);
    }
}

/* The whole is bounded too, since guests come and go. */
static gboolean
check_ready (SowHandInActivity *self, const char *guest, GError **error)
{
  if (self->settings.variant == NULL || self->requests->len >= SOW_MAX_ENTRIES ||
      find_request (self, guest) != NULL)
    return sow_refuse (error, SOW_ERROR_BUSY, _ ("Wait a moment, then try again."));

  return TRUE;
}

void
sow_hand_in_activity_take_move (SowActivity *activity,
                                const char *name,
                                GVariant *data,
                                GTask *task)
{
  SowHandInActivity *self = SOW_HAND_IN_ACTIVITY (activity);
  g_auto (SowReader) reader = sow_reader_open (data);
  guint move = sow_reader_choice (&reader, "move", move_names);
  g_autofree char *text = sow_reader_string (&reader, "text");
  GError *error = NULL;
  Request *request;

  if (!sow_reader_finish (&reader, &error) || !check_ready (self, name, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  /* An entry is one line. Each character keeps its place, which a fault is told by. */
  request = g_new (Request, 1);
  *request = (Request){ g_object_ref (self), g_object_ref (task), move,
                        .text = sow_text_printable (g_strdelimit (text, "\t\n\r", ' ')) };
  set_guest (request, name);
  g_ptr_array_add (self->requests, request);
  sow_rule_check_async (request->text, &self->settings, self->time_limit, on_checked, request);
}

void
sow_hand_in_activity_list_moves (SowHandInActivity *self, gboolean has_entry, GStrvBuilder *moves)
{
  g_strv_builder_add (moves, move_names[MOVE_CHECK]);
  if (check_place (self, has_entry, NULL))
    g_strv_builder_add (moves, move_names[MOVE_HAND_IN]);
}

void
sow_hand_in_activity_redirect_move (SowHandInActivity *self,
                                    const char *old_name,
                                    const char *new_name)
{
  Request *request = find_request (self, old_name);

  if (request != NULL)
    set_guest (request, new_name);
}
