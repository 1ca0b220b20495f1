/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-turn.h"

#include <glib/gi18n.h>

struct _SowPigTurn
{
  GObject parent_instance;

  SowPlayer *player;
  char *faces;
  SowPigLogEntry ending;
};

G_DEFINE_FINAL_TYPE (SowPigTurn, sow_pig_turn, G_TYPE_OBJECT)

static void
sow_pig_turn_finalize (GObject *object)
{
  SowPigTurn *self = SOW_PIG_TURN (object);

  g_object_unref (self->player);
  g_free (self->faces);

  G_OBJECT_CLASS (sow_pig_turn_parent_class)->finalize (object);
}

static void
sow_pig_turn_class_init (SowPigTurnClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_pig_turn_finalize;
}

static void
sow_pig_turn_init (SowPigTurn *self)
{
}

SowPigTurn *
sow_pig_turn_new (SowPigGame *game, const SowPigLogEntry *entries, guint n_entries)
{
  SowPigTurn *self = g_object_new (SOW_TYPE_PIG_TURN, NULL);

  self->ending = entries[n_entries - 1];
  self->player = g_object_ref (sow_game_get_player (SOW_GAME (game), self->ending.seat));
  self->faces = sow_pig_list_faces (entries, n_entries, sow_pig_game_get_settings (game)->variant);

  return self;
}

SowPlayer *
sow_pig_turn_get_player (SowPigTurn *self)
{
  return self->player;
}

const char *
sow_pig_turn_get_faces (SowPigTurn *self)
{
  return self->faces;
}

const SowPigLogEntry *
sow_pig_turn_get_ending (SowPigTurn *self)
{
  return &self->ending;
}

char *
sow_pig_list_faces (const SowPigLogEntry *entries, guint n_entries, const SowPigVariant *variant)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_entries; i++)
    for (guint die = 0; die < entries[i].n_faces; die++)
      {
        g_autofree char *name = sow_pig_name_face (entries[i].faces[die], variant);

        if (text->len > 0)
          g_string_append (text, die > 0 ? "·" : ", ");
        g_string_append (text, name);
      }

  return g_string_free (text, FALSE);
}

char *
sow_pig_name_face (guint face, const SowPigVariant *variant)
{
  if (sow_pig_variant_is_coin (variant))
    return g_strdup (face == SOW_PIG_HEADS ? _ ("Heads") : _ ("Tails"));

  return g_strdup_printf ("%u", face);
}
