/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/model/sow-pig-die.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-text.h"

static GStrv
name_losing_faces (SowPigDie self)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint face = 1; face <= self.n_faces; face++)
    if (sow_pig_die_loses (self, face))
      g_ptr_array_add (names, g_strdup_printf ("%u", face));

  return (GStrv) g_ptr_array_free (names, FALSE);
}

gboolean
sow_pig_die_is_usual (SowPigDie self)
{
  return self.n_faces == SOW_PIG_USUAL_DIE.n_faces && self.losing == SOW_PIG_USUAL_DIE.losing;
}

gboolean
sow_pig_die_loses (SowPigDie self, guint face)
{
  return (self.losing & SOW_PIG_FACE (face)) != 0;
}

gboolean
sow_pig_die_check (SowPigDie self, GError **error)
{
  if (self.losing == 0)
    return sow_fail (error, _ ("At least one face must lose, or there would be no risk"));
  if (self.losing == SOW_PIG_FACE (self.n_faces + 1) - 1)
    return sow_fail (error, _ ("Not every face can lose, or nobody could ever score"));

  return TRUE;
}

gboolean
sow_pig_die_parse_losing (SowPigDie *self, const char *text, const char *what, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", ", -1);

  self->losing = 0;
  for (guint i = 0; words[i] != NULL; i++)
    {
      gint64 face;

      if (*words[i] == '\0')
        continue;
      if (!sow_parse_int (words[i], what, 1, self->n_faces, &face, error))
        return FALSE;
      self->losing |= SOW_PIG_FACE (face);
    }

  return sow_pig_die_check (*self, error);
}

void
sow_pig_die_write (SowPigDie self, GVariantBuilder *object)
{
  double losing[SOW_PIG_MAX_FACES];
  guint n_losing = 0;

  if (sow_pig_die_is_usual (self))
    return;

  for (guint face = 1; face <= self.n_faces; face++)
    if (sow_pig_die_loses (self, face))
      losing[n_losing++] = face;

  sow_data_add_int (object, "faces", self.n_faces);
  sow_data_add_numbers (object, "losing", losing, n_losing);
}

gboolean
sow_pig_die_read (SowPigDie *self, SowReader *reader, GError **error)
{
  double losing[SOW_PIG_MAX_FACES] = { 1 };
  gsize n_losing = 1;

  *self = (SowPigDie){ SOW_PIG_USUAL_DIE.n_faces };
  if (sow_reader_has (reader, "faces"))
    self->n_faces = sow_reader_int (reader, "faces", SOW_PIG_MIN_FACES, SOW_PIG_MAX_FACES);
  if (sow_reader_has (reader, "losing"))
    {
      n_losing = sow_reader_length (reader, "losing", 0, SOW_PIG_MAX_FACES);
      sow_reader_numbers (reader, "losing", 1, self->n_faces, losing, n_losing);
    }

  if (!sow_reader_finish (reader, error))
    return FALSE;

  for (gsize i = 0; i < n_losing; i++)
    {
      if (losing[i] != floor (losing[i]))
        return sow_fail (error, _ ("A die’s face must be a whole number from 1 to %u, not %g"),
                         self->n_faces, losing[i]);
      self->losing |= SOW_PIG_FACE ((guint) losing[i]);
    }

  return sow_pig_die_check (*self, error);
}

char *
sow_pig_die_list_losing (SowPigDie self)
{
  g_auto (GStrv) faces = name_losing_faces (self);

  return g_strjoinv (",", faces);
}

char *
sow_pig_die_describe (SowPigDie self)
{
  g_auto (GStrv) faces = name_losing_faces (self);
  g_autofree char *losing = sow_text_join_choices ((const char *const *) faces);

  /* Translators: a die, as in “10 faces, losing on 1 or 10”. It has from 2 to 20 faces. */
  return g_strdup_printf (_ ("%u faces, losing on %s"), self.n_faces, losing);
}
