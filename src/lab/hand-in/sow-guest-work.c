/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/hand-in/sow-guest-work.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "pig/strategy/sow-pig-reading.h"

struct _SowGuestWork
{
  char *text;
  SowPigReading *reading;
  /* NULL until there is feedback, which is on the strategy @appraised. */
  GVariant *feedback;
  char *appraised;
};

/* A handout names those whom the pupil beats. The teacher may have hidden the names in Present, so
 * a device is told only how many they are. */
static char *
dup_note (const SowFeedback *pupil, SowNote note, guint n_others)
{
  if (note != SOW_NOTE_BEATEN || pupil->n_beaten == 0)
    return g_strdup (pupil->notes[note]);

  return g_strdup_printf (
      ngettext ("One against one, you beat %u of the %u other in the long run.",
                "One against one, you beat %u of the %u others in the long run.", n_others),
      pupil->n_beaten, n_others);
}

SowGuestWork *
sow_guest_work_new (void)
{
  return g_new0 (SowGuestWork, 1);
}

void
sow_guest_work_free (SowGuestWork *self)
{
  g_free (self->text);
  g_clear_pointer (&self->reading, sow_pig_reading_free);
  g_clear_pointer (&self->feedback, g_variant_unref);
  g_free (self->appraised);
  g_free (self);
}

void
sow_guest_work_set_text (SowGuestWork *self, const char *text)
{
  if (g_strcmp0 (self->text, text) == 0)
    return;

  g_free (self->text);
  g_clear_pointer (&self->reading, sow_pig_reading_free);
  self->text = g_strdup (text);
  self->reading = sow_pig_reading_new (text);
}

void
sow_guest_work_set_feedback (SowGuestWork *self, SowClassFeedback *feedback, guint index)
{
  const SowFeedback *pupil = sow_class_feedback_get (feedback, index);
  guint length = sow_class_feedback_get_length (feedback);
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;
  GVariantBuilder notes = SOW_DATA_LIST_INIT;

  for (SowNote note = 0; note < SOW_N_NOTES; note++)
    {
      GVariantBuilder item = SOW_DATA_OBJECT_INIT;
      g_autofree char *text = dup_note (pupil, note, length - 1);

      sow_data_add_string (&item, "heading", sow_note_get_heading (note));
      sow_data_add_string (&item, "text", text);
      g_variant_builder_add (&notes, "v", g_variant_builder_end (&item));
    }

  sow_data_add_int (&object, "place", pupil->place);
  sow_data_add_int (&object, "of", length);
  sow_data_add (&object, "notes", g_variant_builder_end (&notes));

  g_clear_pointer (&self->feedback, g_variant_unref);
  g_free (self->appraised);
  self->feedback = sow_data_end (&object);
  self->appraised = g_strdup (pupil->strategy);
}

void
sow_guest_work_write (const SowGuestWork *self, GVariantBuilder *view)
{
  GVariantBuilder entry = SOW_DATA_OBJECT_INIT;

  sow_data_add_string (&entry, "text", self->text);
  if (self->reading->words != NULL)
    sow_data_add_string (&entry, "words", self->reading->words);
  sow_data_add (view, "entry", g_variant_builder_end (&entry));
  if (self->feedback == NULL)
    return;

  sow_data_add (view, "feedback", self->feedback);
  sow_data_add_boolean (view, "changed", g_strcmp0 (self->appraised, self->reading->strategy) != 0);
}
