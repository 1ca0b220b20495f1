/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/hand-in/sow-hand-in-activity-private.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "lab/hand-in/sow-builder-choices.h"
#include "lab/hand-in/sow-guest-work.h"

enum
{
  PROP_OPEN = 1,
};

static guint renamed_signal;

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
  sow_hand_in_activity_list_moves (self, work != NULL, moves);

  return TRUE;
}

/* A guest without an entry takes over that of the new name, as one who joined under it would. */
static gboolean
rename_guest (SowActivity *activity, const char *old_name, const char *new_name, GError **error)
{
  SowHandInActivity *self = SOW_HAND_IN_ACTIVITY (activity);
  SowGuestWork *work = find_work (self, old_name);
  g_autofree char *key = sow_text_fold (old_name);
  g_autofree char *quoted = sow_text_quote (new_name);
  g_autofree gpointer old_key = NULL;

  if (work != NULL && find_work (self, new_name) != NULL && !sow_text_alike (old_name, new_name))
    return sow_fail (error, _ ("%s has handed in too. Remove one of the two entries first."),
                     quoted);

  sow_hand_in_activity_redirect_move (self, old_name, new_name);
  if (g_hash_table_steal_extended (self->works, key, &old_key, NULL))
    {
      g_hash_table_insert (self->works, sow_text_fold (new_name), work);
      g_signal_emit (self, renamed_signal, 0, old_name, new_name);
    }

  emit_changed (self);

  return TRUE;
}

static void
activity_init (SowActivityInterface *iface)
{
  iface->write_view = write_view;
  iface->move = sow_hand_in_activity_take_move;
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

  g_signal_new ("received", SOW_TYPE_HAND_IN_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  renamed_signal = g_signal_new ("renamed", SOW_TYPE_HAND_IN_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("save", SOW_TYPE_HAND_IN_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_TASK);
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
