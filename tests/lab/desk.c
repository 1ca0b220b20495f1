/* SPDX-License-Identifier: MIT */

#include "desk.h"

#include "core/sow-text.h"
#include "pig/strategy/sow-pig-catalog.h"

#define GOAL 30

void
desk_tell (Desk *desk)
{
  sow_hand_in_activity_set_class (desk->hand_in, "7b", &desk->settings, desk->entries,
                                  desk->entries->len + desk->n_benchmarks);
}

static SowGuestEntry *
find_entry (Desk *desk, const char *guest)
{
  for (guint i = 0; i < desk->entries->len; i++)
    if (sow_text_alike (g_array_index (desk->entries, SowGuestEntry, i).guest, guest))
      return &g_array_index (desk->entries, SowGuestEntry, i);

  g_array_append_vals (desk->entries, &(SowGuestEntry){ g_intern_string (guest) }, 1);
  return &g_array_index (desk->entries, SowGuestEntry, desk->entries->len - 1);
}

static void
on_received (Desk *desk, const char *guest, const char *text)
{
  find_entry (desk, guest)->text = g_intern_string (text);
}

static void
on_renamed (Desk *desk, const char *old_guest, const char *new_guest)
{
  find_entry (desk, old_guest)->guest = g_intern_string (new_guest);
  desk_tell (desk);
}

static void
on_save (Desk *desk, GTask *task)
{
  desk_tell (desk);
  if (desk->slow_disk)
    desk->save = g_object_ref (task);
  else
    g_task_return_boolean (task, TRUE);
}

void
desk_init (Desk *desk, GTimeSpan time_limit)
{
  desk->hand_in = sow_hand_in_activity_new (time_limit);
  desk->settings = sow_pig_settings_default (NULL);
  desk->settings.goal = GOAL;
  desk->entries = g_array_new (FALSE, FALSE, sizeof (SowGuestEntry));
  g_signal_connect_swapped (desk->hand_in, "received", G_CALLBACK (on_received), desk);
  g_signal_connect_swapped (desk->hand_in, "renamed", G_CALLBACK (on_renamed), desk);
  g_signal_connect_swapped (desk->hand_in, "save", G_CALLBACK (on_save), desk);
  desk_tell (desk);
}

void
desk_clear (Desk *desk)
{
  g_clear_object (&desk->hand_in);
  g_array_unref (desk->entries);
}

guint
desk_send_feedback (Desk *desk)
{
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (&desk->settings, NULL);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (SowJob) job = sow_job_new (1, NULL);
  g_autoptr (SowClassFeedback) feedback = NULL;

  g_assert_true (sow_entries_add (entries, "Ann", "optimal", NULL));
  for (guint i = 0; i < desk->entries->len; i++)
    {
      const SowGuestEntry *entry = &g_array_index (desk->entries, SowGuestEntry, i);

      g_assert_true (sow_entries_add (entries, entry->guest, entry->text, NULL));
      sow_entries_set_last_guest (entries, entry->guest);
    }
  feedback = sow_class_feedback_new (arena, entries, (SowSimulation){ 0, 1 }, job, NULL);

  return sow_hand_in_activity_send_feedback (desk->hand_in, feedback, entries);
}
