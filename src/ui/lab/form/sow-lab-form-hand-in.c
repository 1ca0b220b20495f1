/* SPDX-License-Identifier: MIT */

/* Keeps what guests of a room hand in, in the open class. */

#include "config.h"

#include "ui/common/sow-services.h"
#include "ui/lab/form/sow-lab-form-private.h"

/* Pupils' names belong in a class, which can be deleted for good. It is named after the day. */
static void
create_class (SowLabForm *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F");

  sow_class_bar_create (self->class_bar, name);
}

static void
on_received (SowLabForm *self, const char *guest, const char *text)
{
  if (sow_class_bar_get_open (self->class_bar) == NULL)
    create_class (self);

  /* The class is watching, and a ranking that grew as they handed in would spoil the reveal. */
  if (!self->has_received)
    g_settings_set_boolean (sow_get_settings (), "lab-hide-results", TRUE);
  self->has_received = TRUE;

  sow_entry_list_receive (self->entries, guest, text);
}

static void
on_open_changed (SowLabForm *self)
{
  self->has_received = FALSE;
}

/* A study of something else is not begun again. */
static void
keep_class (SowLabForm *self)
{
  sow_lab_form_save_class (self);
  sow_lab_form_tell_guests (self);
  if (sow_study_get_needs (self->study) & SOW_NEEDS_ENTRIES)
    g_signal_emit_by_name (self, "changed");
}

static void
on_renamed (SowLabForm *self, const char *old_guest, const char *new_guest)
{
  sow_entry_list_rename_guest (self->entries, old_guest, new_guest);
  keep_class (self);
}

static void
on_save (SowLabForm *self, GTask *task)
{
  keep_class (self);
  sow_classes_await (self->classes, sow_class_bar_get_open (self->class_bar)->id, task);
}

void
sow_lab_form_start_hand_in (SowLabForm *self)
{
  self->hand_in = sow_hand_in_activity_new (SOW_HAND_IN_TIME_LIMIT);
  g_signal_connect_swapped (self->hand_in, "notify::open", G_CALLBACK (on_open_changed), self);
  g_signal_connect_swapped (self->hand_in, "received", G_CALLBACK (on_received), self);
  g_signal_connect_swapped (self->hand_in, "renamed", G_CALLBACK (on_renamed), self);
  g_signal_connect_swapped (self->hand_in, "save", G_CALLBACK (on_save), self);
}

void
sow_lab_form_tell_guests (SowLabForm *self)
{
  const SowSavedClass *open = sow_class_bar_get_open (self->class_bar);
  SowPigSettings settings = sow_pig_options_get_settings (self->pig_options);
  g_autoptr (GArray) entries = sow_entry_list_list_guests (self->entries);

  sow_hand_in_activity_set_class (self->hand_in, open != NULL ? open->name : NULL, &settings,
                                  entries,
                                  open != NULL ? sow_entry_list_get_length (self->entries) : 0);
}

SowHandInActivity *
sow_lab_form_get_hand_in (SowLabForm *self)
{
  return self->hand_in;
}
