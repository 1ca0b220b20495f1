/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-rules.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-error.h"

static const SowClassKind kinds[] = {
  { "greedy", N_ ("Greedy Pig"), N_ ("One die. A losing face loses the round’s total."), "pig" },
  { "skunk",
    /* Translators: the name of a dice game, which may stay as it is. */
    N_ ("SKUNK"),
    N_ ("Two dice. One 1 loses the round’s total, and two 1s also wipe out the score of all who "
        "stand."),
    "two-dice" },
};

const SowClassKind *
sow_class_kind_get (guint index)
{
  return index < G_N_ELEMENTS (kinds) ? &kinds[index] : NULL;
}

SowClassRules
sow_class_rules_default (guint index)
{
  return (SowClassRules){
    .kind = &kinds[index],
    .dice = sow_pig_variant_find (kinds[index].variant, NULL, NULL),
    .rounds = SOW_CLASS_DEFAULT_ROUNDS,
  };
}

gboolean
sow_class_rules_set_die (SowClassRules *self, SowPigDie die, GError **error)
{
  if (sow_pig_variant_is_plain (self->dice))
    self->dice = sow_pig_variant_for_die (die);
  else if (!sow_pig_die_is_usual (die))
    /* Translators: %s is a game, such as SKUNK. */
    return sow_fail (error, _ ("%s cannot be played with a die of your own"),
                     _ (self->kind->title));

  return TRUE;
}

GVariant *
sow_class_rules_to_data (const SowClassRules *self)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;

  sow_data_add_string (&object, "rules", self->kind->id);
  sow_data_add_int (&object, "rounds", self->rounds);
  sow_data_add_boolean (&object, "real_dice", self->real_dice);
  sow_data_add_boolean (&object, "on_paper", self->on_paper);
  sow_pig_die_write (sow_pig_variant_get_die (self->dice), &object);

  return sow_data_end (&object);
}

gboolean
sow_class_rules_from_data (SowClassRules *self, GVariant *data, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (data);
  const char *ids[G_N_ELEMENTS (kinds) + 1] = { NULL };
  SowPigDie die;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    ids[i] = kinds[i].id;

  *self = sow_class_rules_default (sow_reader_choice (&reader, "rules", ids));
  self->rounds = sow_reader_int (&reader, "rounds", 1, SOW_CLASS_MAX_ROUNDS);
  self->real_dice = sow_reader_boolean (&reader, "real_dice");
  self->on_paper = sow_reader_boolean (&reader, "on_paper");

  return sow_pig_die_read (&die, &reader, error) && sow_class_rules_set_die (self, die, error);
}

char *
sow_class_rules_describe (const SowClassRules *self)
{
  SowPigDie die = sow_pig_variant_get_die (self->dice);
  g_autofree char *faces = sow_pig_die_describe (die);
  /* Translators: as in “Greedy Pig, 5 rounds”. */
  g_autofree char *game = g_strdup_printf (ngettext ("%s, %d round", "%s, %d rounds", self->rounds),
                                           _ (self->kind->title), self->rounds);

  return sow_pig_die_is_usual (die) ? g_steal_pointer (&game)
                                    : g_strdup_printf ("%s (%s)", game, faces);
}
