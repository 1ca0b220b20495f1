/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-die.h"

G_BEGIN_DECLS

#define SOW_PIG_MAX_DICE 2

/* The simulator draws one random byte for a roll, so that is how many ways the dice can fall. */
#define SOW_PIG_MAX_OUTCOMES 256

/* The outcome of a roll is the points that it adds, from 1 to SOW_PIG_MAX_POINTS, or one of two
 * failures. sow-pig-step.h says what each does, and why the failures are such large numbers. */
#define SOW_PIG_MAX_POINTS 32
#define SOW_PIG_BUST 96
#define SOW_PIG_WIPE_OUT 192

/* The faces of a coin. */
#define SOW_PIG_TAILS 1
#define SOW_PIG_HEADS 2

/* A way to play Pig: its dice, and the outcome of each way that they can fall. Play, the solver and
 * the simulator all follow from it. The title and the description are marked with N_(), and
 * say nothing of a die of one's own. */
typedef struct
{
  const char *id;
  const char *title;
  const char *description;
  guint n_dice;
  guint n_faces;
  gboolean is_coin;
  int default_goal;
  int max_goal;
  /* For each of the equally likely rolls, with a row for each face of the first die. At least one
   * must add points, and at least one must fail. */
  guint8 outcomes[SOW_PIG_MAX_OUTCOMES];
} SowPigVariant;

/* Variant number @index, or NULL past the last. Number 0 is plain Pig. */
const SowPigVariant *sow_pig_variant_get (guint index);

/* The variant @id, in any letter case. The error names @what, such as "--variant". */
const SowPigVariant *sow_pig_variant_find (const char *id, const char *what, GError **error);

/* Plain Pig with a checked @die. There is one variant for each die, which is never freed, so that
 * variants can be compared by their addresses and settings stay plain values. */
const SowPigVariant *sow_pig_variant_for_die (SowPigDie die);

/* Whether it is plain Pig, which alone can be played with a die of one's own. */
gboolean sow_pig_variant_is_plain (const SowPigVariant *self);

/* The die of plain Pig. For any other variant it is the usual die. */
SowPigDie sow_pig_variant_get_die (const SowPigVariant *self);

/* The same rules with @die. A die of one's own is refused unless @self is plain Pig. */
const SowPigVariant *sow_pig_variant_with_die (const SowPigVariant *self,
                                               SowPigDie die,
                                               GError **error);

/* Its dice and what they do, as new, translated text. */
char *sow_pig_variant_describe (const SowPigVariant *self);

gboolean sow_pig_variant_is_coin (const SowPigVariant *self);

/* The number of ways that its dice can fall. */
guint sow_pig_variant_count_outcomes (const SowPigVariant *self);

/* The points, SOW_PIG_BUST or SOW_PIG_WIPE_OUT for @faces, one for each die and counted from 1. */
int sow_pig_variant_score (const SowPigVariant *self, const guint8 *faces);

/* Reads faces as people type them, such as "5,2,1" or "5 2 1", into a new array. A coin's are
 * also h or heads and t or tails. */
GByteArray *sow_pig_variant_parse_faces (const SowPigVariant *self,
                                         const char *text,
                                         GError **error);

G_END_DECLS
