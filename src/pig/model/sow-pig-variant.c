/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/model/sow-pig-variant.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-text.h"

#define B SOW_PIG_BUST
#define W SOW_PIG_WIPE_OUT

/* clang-format off */
static const SowPigVariant variants[] = {
  {
    .id = "pig",
    .title = N_ ("Pig"),
    .description = N_ ("One die. A 1 loses the turn total."),
    .n_dice = 1, .n_faces = 6, .default_goal = 100, .max_goal = 1000,
    .outcomes = { B, 2, 3, 4, 5, 6 },
  },
  {
    .id = "two-dice",
    .title = N_ ("Two-Dice Pig"),
    .description = N_ ("Two dice. One 1 loses the turn total, and two 1s lose the banked score too."),
    .n_dice = 2, .n_faces = 6, .default_goal = 100, .max_goal = 300,
    .outcomes = { W, B, B,  B,  B,  B,
                  B, 4, 5,  6,  7,  8,
                  B, 5, 6,  7,  8,  9,
                  B, 6, 7,  8,  9, 10,
                  B, 7, 8,  9, 10, 11,
                  B, 8, 9, 10, 11, 12 },
  },
  {
    .id = "big-pig",
    .title = N_ ("Big Pig"),
    .description = N_ ("Two dice. One 1 loses the turn total, two 1s add 25, and other doubles count twice."),
    .n_dice = 2, .n_faces = 6, .default_goal = 100, .max_goal = 1000,
    .outcomes = { 25, B,  B,  B,  B,  B,
                   B, 8,  5,  6,  7,  8,
                   B, 5, 12,  7,  8,  9,
                   B, 6,  7, 16,  9, 10,
                   B, 7,  8,  9, 20, 11,
                   B, 8,  9, 10, 11, 24 },
  },
  {
    .id = "piggy",
    .title = N_ ("Piggy"),
    .description = N_ ("Two dice. Doubles lose the turn total."),
    .n_dice = 2, .n_faces = 6, .default_goal = 100, .max_goal = 1000,
    .outcomes = { B, 3, 4,  5,  6,  7,
                  3, B, 5,  6,  7,  8,
                  4, 5, B,  7,  8,  9,
                  5, 6, 7,  B,  9, 10,
                  6, 7, 8,  9,  B, 11,
                  7, 8, 9, 10, 11,  B },
  },
  {
    .id = "piglet",
    .title = N_ ("Piglet"),
    .description = N_ ("A coin. Heads adds 1, and tails loses the turn total."),
    .n_dice = 1, .n_faces = 2, .is_coin = TRUE, .default_goal = 10, .max_goal = 1000,
    .outcomes = { B, 1 },
  },
};
/* clang-format on */

static gboolean
parse_face (const SowPigVariant *self, const char *word, guint8 *face, GError **error)
{
  /* Each pair of words is tails and then heads. */
  static const char *const sides[] = { "t", "h", "tails", "heads", "1", "2" };
  g_autofree char *quoted = NULL;
  gint64 number;

  if (!sow_pig_variant_is_coin (self))
    {
      if (!sow_parse_int (word, _ ("A face"), 1, self->n_faces, &number, error))
        return FALSE;
      *face = number;
      return TRUE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      if (g_ascii_strcasecmp (word, sides[i]) == 0)
        {
          *face = SOW_PIG_TAILS + i % 2;
          return TRUE;
        }
    }

  quoted = sow_text_quote (word);
  /* Translators: h and t are typed as they stand, in every language. */
  return sow_fail (error, _ ("A coin shows h for heads or t for tails, not %s"), quoted);
}

const SowPigVariant *
sow_pig_variant_get (guint index)
{
  return index < G_N_ELEMENTS (variants) ? &variants[index] : NULL;
}

const SowPigVariant *
sow_pig_variant_find (const char *id, const char *what, GError **error)
{
  const char *ids[G_N_ELEMENTS (variants) + 1] = { NULL };
  guint index;

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    ids[i] = variants[i].id;

  return sow_parse_choice (id, what, ids, &index, error) ? &variants[index] : NULL;
}

const SowPigVariant *
sow_pig_variant_for_die (SowPigDie die)
{
  static GMutex mutex;
  static GHashTable *made;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  gpointer key = GUINT_TO_POINTER (die.n_faces << SOW_PIG_MAX_FACES | die.losing);
  SowPigVariant *variant;

  if (sow_pig_die_is_usual (die))
    return &variants[0];

  if (made == NULL)
    made = g_hash_table_new (NULL, NULL);
  variant = g_hash_table_lookup (made, key);
  if (variant != NULL)
    return variant;

  variant = g_memdup2 (&variants[0], sizeof *variant);
  variant->n_faces = die.n_faces;
  for (guint face = 1; face <= die.n_faces; face++)
    variant->outcomes[face - 1] = sow_pig_die_loses (die, face) ? SOW_PIG_BUST : face;
  g_hash_table_insert (made, key, variant);

  return variant;
}

gboolean
sow_pig_variant_is_plain (const SowPigVariant *self)
{
  return self->id == variants[0].id;
}

SowPigDie
sow_pig_variant_get_die (const SowPigVariant *self)
{
  SowPigDie die = { self->n_faces };

  if (!sow_pig_variant_is_plain (self))
    return SOW_PIG_USUAL_DIE;

  for (guint face = 1; face <= die.n_faces; face++)
    if (self->outcomes[face - 1] == SOW_PIG_BUST)
      die.losing |= SOW_PIG_FACE (face);

  return die;
}

const SowPigVariant *
sow_pig_variant_with_die (const SowPigVariant *self, SowPigDie die, GError **error)
{
  if (sow_pig_variant_is_plain (self))
    return sow_pig_variant_for_die (die);
  if (sow_pig_die_is_usual (die))
    return self;

  /* Translators: %s is a variant, such as Big Pig. */
  sow_fail (error, _ ("Only plain Pig can be played with a die of your own, not %s"),
            _ (self->title));
  return NULL;
}

char *
sow_pig_variant_describe (const SowPigVariant *self)
{
  SowPigDie die = sow_pig_variant_get_die (self);
  g_autofree char *faces = sow_pig_die_describe (die);

  if (sow_pig_die_is_usual (die))
    return g_strdup (_ (self->description));

  /* Translators: %s describes the die, as in “10 faces, losing on 1 or 10”. */
  return g_strdup_printf (_ ("One die with %s."), faces);
}

gboolean
sow_pig_variant_is_coin (const SowPigVariant *self)
{
  return self->is_coin;
}

guint
sow_pig_variant_count_outcomes (const SowPigVariant *self)
{
  return self->n_dice == 1 ? self->n_faces : self->n_faces * self->n_faces;
}

int
sow_pig_variant_score (const SowPigVariant *self, const guint8 *faces)
{
  guint outcome = 0;

  for (guint i = 0; i < self->n_dice; i++)
    outcome = outcome * self->n_faces + faces[i] - 1;

  return self->outcomes[outcome];
}

GByteArray *
sow_pig_variant_parse_faces (const SowPigVariant *self, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", \t\r\n", -1);
  g_autoptr (GByteArray) faces = g_byte_array_new ();

  for (guint i = 0; words[i] != NULL; i++)
    {
      guint8 face = 0;

      if (*words[i] == '\0')
        continue;
      if (!parse_face (self, words[i], &face, error))
        return NULL;
      g_byte_array_append (faces, &face, 1);
    }

  /* With no face at all, the empty word brings the message that says what a face is. */
  if (faces->len == 0 && !parse_face (self, "", &(guint8){ 0 }, error))
    return NULL;

  return g_steal_pointer (&faces);
}
