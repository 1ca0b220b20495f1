/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/model/sow-pig-move.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"

/* By SowPigMove.hold. */
static const char *const names[] = { "roll", "hold", NULL };

static void
write_members (GVariantBuilder *object, gboolean hold, const guint8 *faces, guint n_faces)
{
  g_autofree double *numbers = g_new (double, n_faces);

  for (guint i = 0; i < n_faces; i++)
    numbers[i] = faces[i];

  sow_data_add_string (object, "move", names[hold]);
  if (n_faces > 0)
    sow_data_add_numbers (object, "faces", numbers, n_faces);
}

GVariant *
sow_pig_move_roll (const guint8 *faces, guint n_faces)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;

  write_members (&object, FALSE, faces, n_faces);

  return g_variant_builder_end (&object);
}

GVariant *
sow_pig_move_hold (void)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;

  write_members (&object, TRUE, NULL, 0);

  return g_variant_builder_end (&object);
}

void
sow_pig_move_write (const SowPigMove *self, GVariantBuilder *object)
{
  write_members (object, self->hold, self->faces, self->n_faces);
}

gboolean
sow_pig_move_read (SowPigMove *self, GVariant *object, const SowPigVariant *variant, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (object);
  double faces[SOW_PIG_MAX_DICE] = { 0 };

  *self = (SowPigMove){ .hold = sow_reader_choice (&reader, "move", names) };
  if (!self->hold && sow_reader_has (&reader, "faces"))
    {
      self->n_faces = variant->n_dice;
      sow_reader_numbers (&reader, "faces", 1, variant->n_faces, faces, self->n_faces);
    }

  if (!sow_reader_finish (&reader, error))
    return FALSE;

  for (guint i = 0; i < self->n_faces; i++)
    {
      if (faces[i] != floor (faces[i]))
        return sow_fail (error, _ ("A die’s face must be a whole number from 1 to %u, not %g"),
                         variant->n_faces, faces[i]);
      self->faces[i] = faces[i];
    }

  return TRUE;
}
