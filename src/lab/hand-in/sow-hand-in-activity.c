/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/hand-in/sow-hand-in-activity.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"
#include "lab/hand-in/sow-builder-choices.h"
#include "lab/hand-in/sow-guest-work.h"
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

struct _SowHandInActivity
{
  GObject parent_instance;

  GTimeSpan time_limit;
  GVariant *choices;
  gboolean open;

  /* The class. Its settings have no variant until it is known. */
  char *title;
  SowPigSettings settings;
  guint length;
  /* SowGuestWork items by the folded names of their guests. */
  GHashTable *works;

  /* The Request of every move that is still to be answered. */
  GPtrArray *requests;
  /* Those of them that wait to be put into the class, or NULL. */
  GPtrArray *gathered;
};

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

enum
{
  PROP_OPEN = 1,
};

enum
{
  RECEIVED,
  RENAMED,
  SAVE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void activity_init (SowActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SowHandInActivity,
                               sow_hand_in_activity,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SOW_TYPE_ACTIVITY, activity_init))

/* A move answers no position here, so no change makes one late. */
static void
emit_changed (SowHandInActivity *self)
{
  sow_activity_emit_changed (SOW_ACTIVITY (self), FALSE);
}

static GHashTable *
new_works (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) sow_guest_work_free);
}

static SowGuestWork *
find_work (SowHandInActivity *self, const char *guest)
{
  g_autofree char *key = sow_text_fold (guest);

  return g_hash_table_lookup (self->works, key);
}

static gboolean
check_place (SowHandInActivity *self, const SowGuestWork *work, GError **error)
{
  if (!self->open)
    return sow_refuse (error, SOW_ERROR_NOT_LISTENING, _ ("Handing in is closed for now."));
  if (work == NULL && self->length >= SOW_MAX_ENTRIES)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                       _ ("The class is full: it can have at most %d entries"), SOW_MAX_ENTRIES);

  return TRUE;
}

static gboolean
write_view (SowActivity *activity, const char *name, GVariantBuilder *view, GStrvBuilder *moves)
{
  SowHandInActivity *self = SOW_HAND_IN_ACTIVITY (activity);
  const SowGuestWork *work = find_work (self, name);

  if (self->settings.variant == NULL)
    return FALSE;

  sow_data_add_string (view, "kind", "hand-in");
  if (self->title != NULL)
    sow_data_add_string (view, "class", self->title);
  sow_data_add_int (view, "goal", self->settings.goal);
  sow_data_add_boolean (view, "open", self->open);
  sow_data_add (view, "choices", self->choices);
  if (work != NULL)
    sow_guest_work_write (work, view);

  g_strv_builder_add (moves, move_names[MOVE_CHECK]);
  if (check_place (self, work, NULL))
    g_strv_builder_add (moves, move_names[MOVE_HAND_IN]);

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
      const SowGuestWork *work = find_work (self, request->guest);
      g_autoptr (GError) error = NULL;

      if (!check_place (self, work, &error))
        {
          finish (request, NULL, error);
          continue;
        }

      g_signal_emit (self, signals[RECEIVED], 0, request->guest, request->text);
      self->length += work == NULL;
      g_ptr_array_add (received, request);
    }
  if (received->len == 0)
    return;

  task = g_task_new (NULL, NULL, on_saved, g_steal_pointer (&received));
  g_signal_emit (self, signals[SAVE], 0, task);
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

static void
take_move (SowActivity *activity, const char *name, GVariant *data, GTask *task)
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

/* A guest without an entry takes over that of the new name, as one who joined under it would. */
static gboolean
rename_guest (SowActivity *activity, const char *old_name, const char *new_name, GError **error)
{
  SowHandInActivity *self = SOW_HAND_IN_ACTIVITY (activity);
  Request *request = find_request (self, old_name);
  SowGuestWork *work = find_work (self, old_name);
  g_autofree char *key = sow_text_fold (old_name);
  g_autofree char *quoted = sow_text_quote (new_name);
  g_autofree gpointer old_key = NULL;

  if (work != NULL && find_work (self, new_name) != NULL && !sow_text_alike (old_name, new_name))
    return sow_fail (error, _ ("%s has handed in too. Remove one of the two entries first."),
                     quoted);

  if (request != NULL)
    set_guest (request, new_name);
  if (g_hash_table_steal_extended (self->works, key, &old_key, NULL))
    {
      g_hash_table_insert (self->works, sow_text_fold (new_name), work);
      g_signal_emit (self, signals[RENAMED], 0, old_name, new_name);
    }

  emit_changed (self);

  return TRUE;
}

static void
activity_init (SowActivityInterface *iface)
{
  iface->write_view = write_view;
  iface->move = take_move;
  iface->rename = rename_guest;
}

static void
sow_hand_in_activity_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SOW_HAND_IN_ACTIVITY (object)->open);
}

static void
sow_hand_in_activity_set_property (GObject *object,
                                   guint prop_id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  SOW_HAND_IN_ACTIVITY (object)->open = g_value_get_boolean (value);
  emit_changed (SOW_HAND_IN_ACTIVITY (object));
}

static void
sow_hand_in_activity_finalize (GObject *object)
{
  SowHandInActivity *self = SOW_HAND_IN_ACTIVITY (object);

  g_variant_unref (self->choices);
  g_free (self->title);
  g_hash_table_unref (self->works);
  g_ptr_array_unref (self->requests);

  G_OBJECT_CLASS (sow_hand_in_activity_parent_class)->finalize (object);
}

static void
sow_hand_in_activity_class_init (SowHandInActivityClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sow_hand_in_activity_get_property;
  object_class->set_property = sow_hand_in_activity_set_property;
  object_class->finalize = sow_hand_in_activity_finalize;

  g_object_class_install_property (
      object_class, PROP_OPEN,
      g_param_spec_boolean ("open", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  signals[RECEIVED] = g_signal_new ("received", SOW_TYPE_HAND_IN_ACTIVITY, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  signals[RENAMED] = g_signal_new ("renamed", SOW_TYPE_HAND_IN_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  signals[SAVE] = g_signal_new ("save", SOW_TYPE_HAND_IN_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_TASK);
}

static void
sow_hand_in_activity_init (SowHandInActivity *self)
{
  self->open = TRUE;
  self->choices = g_variant_ref_sink (sow_builder_describe_choices ());
  self->works = new_works ();
  self->requests = g_ptr_array_new ();
}

SowHandInActivity *
sow_hand_in_activity_new (GTimeSpan time_limit)
{
  SowHandInActivity *self = g_object_new (SOW_TYPE_HAND_IN_ACTIVITY, NULL);

  self->time_limit = time_limit;

  return self;
}

void
sow_hand_in_activity_set_class (SowHandInActivity *self,
                                const char *title,
                                const SowPigSettings *settings,
                                GArray *entries,
                                guint length)
{
  g_autoptr (GHashTable) before = g_steal_pointer (&self->works);

  g_free (self->title);
  self->title = g_strdup (title);
  self->settings = *settings;
  self->length = length;
  self->works = new_works ();

  for (guint i = 0; i < entries->len; i++)
    {
      const SowGuestEntry *entry = &g_array_index (entries, SowGuestEntry, i);
      g_autofree char *key = sow_text_fold (entry->guest);
      g_autofree gpointer old_key = NULL;
      gpointer work;

      /* Where a guest has two entries, the first counts. */
      if (g_hash_table_contains (self->works, key))
        continue;

      if (!g_hash_table_steal_extended (before, key, &old_key, &work))
        work = sow_guest_work_new ();
      sow_guest_work_set_text (work, entry->text);
      g_hash_table_insert (self->works, g_steal_pointer (&key), work);
    }

  emit_changed (self);
}

gboolean
sow_hand_in_activity_has_entry (SowHandInActivity *self, const char *guest)
{
  return find_work (self, guest) != NULL;
}

void
sow_hand_in_activity_start_over (SowHandInActivity *self)
{
  g_hash_table_remove_all (self->works);
  g_object_set (self, "open", TRUE, NULL);
}

guint
sow_hand_in_activity_send_feedback (SowHandInActivity *self,
                                    SowClassFeedback *feedback,
                                    SowEntries *entries)
{
  g_autoptr (GHashTable) served = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    {
      const char *guest = sow_entries_get_guest (entries, i);
      SowGuestWork *work = guest != NULL ? find_work (self, guest) : NULL;

      if (work != NULL && g_hash_table_add (served, work))
        sow_guest_work_set_feedback (work, feedback, i);
    }

  emit_changed (self);

  return g_hash_table_size (served);
}
