/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/model/sow-pig-settings.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"

SowPigSettings
sow_pig_settings_default (const SowPigVariant *variant)
{
  if (variant == NULL)
    variant = sow_pig_variant_get (0);

  return (SowPigSettings){ .variant = variant, .goal = variant->default_goal };
}

gboolean
sow_pig_settings_check (const SowPigSettings *self, GError **error)
{
  if (self->goal < SOW_PIG_MIN_GOAL || self->goal > self->variant->max_goal)
    /* Translators: %s is a variant, such as Big Pig. */
    return sow_fail (error, _ ("The goal of %s must be from %d to %d, not %d"),
                     _ (self->variant->title), SOW_PIG_MIN_GOAL, self->variant->max_goal,
                     self->goal);

  if (self->head_start < 0 || self->head_start >= self->goal)
    return sow_fail (error, _ ("The head start must be from 0 to %d, below the goal, not %d"),
                     self->goal - 1, self->head_start);

  return TRUE;
}

char *
sow_pig_settings_describe (const SowPigSettings *self)
{
  SowPigDie die = sow_pig_variant_get_die (self->variant);
  g_autofree char *faces = sow_pig_die_describe (die);

  if (sow_pig_die_is_usual (die))
    /* Translators: a variant of Pig and its goal, as in “Two-Dice Pig to 100”. */
    return g_strdup_printf (_ ("%s to %d"), _ (self->variant->title), self->goal);

  /* Translators: as in “Pig to 100 (10 faces, losing on 1 or 10)”. */
  return g_strdup_printf (_ ("%s to %d (%s)"), _ (self->variant->title), self->goal, faces);
}

GVariant *
sow_pig_settings_to_data (const SowPigSettings *self)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;

  sow_data_add_string (&object, "variant", self->variant->id);
  sow_data_add_int (&object, "goal", self->goal);
  sow_data_add_int (&object, "head_start", self->head_start);
  sow_data_add_boolean (&object, "real_dice", self->real_dice);
  sow_pig_die_write (sow_pig_variant_get_die (self->variant), &object);

  return sow_data_end (&object);
}

gboolean
sow_pig_settings_from_data (SowPigSettings *self, GVariant *data, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (data);
  g_autofree char *variant = sow_reader_string (&reader, "variant");
  SowPigSettings read;
  SowPigDie die;

  read.goal = sow_reader_int (&reader, "goal", SOW_PIG_MIN_GOAL, SOW_PIG_MAX_GOAL);
  read.head_start = sow_reader_int (&reader, "head_start", 0, SOW_PIG_MAX_GOAL - 1);
  read.real_dice = sow_reader_boolean (&reader, "real_dice");
  if (!sow_pig_die_read (&die, &reader, error))
    return FALSE;

  read.variant = sow_pig_variant_find (variant, "“variant”", error);
  if (read.variant != NULL)
    read.variant = sow_pig_variant_with_die (read.variant, die, error);
  if (read.variant == NULL || !sow_pig_settings_check (&read, error))
    return FALSE;

  *self = read;
  return TRUE;
}
