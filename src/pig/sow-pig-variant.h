/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SOW_PIG_MAX_DICE 2
#define SOW_PIG_MAX_OUTCOMES 36
/* The most that one roll adds, in any variant. */
#define SOW_PIG_MAX_POINTS 25

/* A roll adds its points to the turn total, or is one of these. Both end the turn and lose the
 * turn total; a wipe-out loses the banked score too. */
#define SOW_PIG_BUST 0
#define SOW_PIG_WIPE_OUT (-1)

/* A coin is a die with two faces. */
#define SOW_PIG_TAILS 1
#define SOW_PIG_HEADS 2

/* A way to play Pig. The title and the description are marked with N_(). */
typedef struct
{
  const char *id;
  const char *title;
  const char *description;
  guint n_dice;
  guint n_faces;
  int default_goal;
  int max_goal;
  /* What each of the equally likely rolls does, with a row for each face of the first die. */
  gint8 outcomes[SOW_PIG_MAX_OUTCOMES];
} SowPigVariant;

/* Variant number @index, or NULL past the last. Number 0 is plain Pig. */
const SowPigVariant *sow_pig_variant_get (guint index);

/* The variant @id, in any letter case. The error names @what, such as "--variant". */
const SowPigVariant *sow_pig_variant_find (const char *id, const char *what, GError **error);

gboolean sow_pig_variant_is_coin (const SowPigVariant *self);
guint sow_pig_variant_count_outcomes (const SowPigVariant *self);

/* The points, SOW_PIG_BUST or SOW_PIG_WIPE_OUT for @faces, one for each die and counted from 1. */
int sow_pig_variant_score (const SowPigVariant *self, const guint8 *faces);

/* Reads faces as people type them, such as "5,2,1" or "5 2 1", into a new array. A coin's are
 * also h or heads and t or tails. */
GByteArray *sow_pig_variant_parse_faces (const SowPigVariant *self,
                                         const char *text,
                                         GError **error);

G_END_DECLS
