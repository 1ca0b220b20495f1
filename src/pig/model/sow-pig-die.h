/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-reader.h"

G_BEGIN_DECLS

#define SOW_PIG_MIN_FACES 2
#define SOW_PIG_MAX_FACES 20

/* The bit that stands for @face in a set of faces. */
#define SOW_PIG_FACE(face) (1U << ((face) -1))

/* A die of one's own, as a plain value. A losing face loses the turn total, and any other adds its
 * number. sow_pig_variant_for_die() gives the game that is played with it. */
typedef struct
{
  guint n_faces;
  /* A set of SOW_PIG_FACE() bits. */
  guint32 losing;
} SowPigDie;

#define SOW_PIG_USUAL_DIE ((SowPigDie){ 6, SOW_PIG_FACE (1) })

gboolean sow_pig_die_is_usual (SowPigDie self);
gboolean sow_pig_die_loses (SowPigDie self, guint face);

/* Refuses a die on which no face loses, or every face does. */
gboolean sow_pig_die_check (SowPigDie self, GError **error);

/* Reads the losing faces of @self from a list such as "1,10", and checks the die. The error names
 * @what, such as "--losing". */
gboolean sow_pig_die_parse_losing (SowPigDie *self,
                                   const char *text,
                                   const char *what,
                                   GError **error);

/* As the members "faces" and "losing" of a record's settings. The usual die has neither. */
void sow_pig_die_write (SowPigDie self, GVariantBuilder *object);

/* Reads those members, finishes @reader, and checks the die. */
gboolean sow_pig_die_read (SowPigDie *self, SowReader *reader, GError **error);

/* These return new strings. The losing faces are listed for machines, as in "1,10". The description
 * is translated, as in "10 faces, losing on 1 or 10". */
char *sow_pig_die_list_losing (SowPigDie self);
char *sow_pig_die_describe (SowPigDie self);

G_END_DECLS
