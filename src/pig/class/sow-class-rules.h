/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-variant.h"

G_BEGIN_DECLS

#define SOW_CLASS_DEFAULT_ROUNDS 5
#define SOW_CLASS_MAX_ROUNDS 20

/* A form of the whole-class game. The title and the description are marked with N_(). */
typedef struct
{
  const char *id;
  const char *title;
  const char *description;
  /* The variant of Pig whose dice it uses. */
  const char *variant;
} SowClassKind;

/* Kind number @index, or NULL past the last. Number 0 is Greedy Pig. */
const SowClassKind *sow_class_kind_get (guint index);

/* All that is chosen about a whole-class game apart from its players, as a plain value. */
typedef struct
{
  const SowClassKind *kind;
  /* What each roll does. In Greedy Pig it may be a die of one's own. */
  const SowPigVariant *dice;
  int rounds;
  /* The host throws real dice, and says what came up. */
  gboolean real_dice;
  /* The class keeps its own scores, and the game's one player stands for all of it. */
  gboolean on_paper;
} SowClassRules;

/* The kind number @index with its usual dice and rounds. */
SowClassRules sow_class_rules_default (guint index);

/* Refuses a die of one's own unless the game has a single die. */
gboolean sow_class_rules_set_die (SowClassRules *self, SowPigDie die, GError **error);

/* As data for a record, as a full reference. Reading checks it. */
GVariant *sow_class_rules_to_data (const SowClassRules *self);
gboolean sow_class_rules_from_data (SowClassRules *self, GVariant *data, GError **error);

/* A new text, such as "Greedy Pig, 5 rounds". */
char *sow_class_rules_describe (const SowClassRules *self);

G_END_DECLS
