/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-variant.h"

G_BEGIN_DECLS

/* A roll or a hold. As data it is {move: "roll", faces: [5]} or {move: "hold"}. */
typedef struct
{
  gboolean hold;
  /* None for a hold, or for a roll whose dice have yet to be thrown. */
  guint n_faces;
  guint8 faces[SOW_PIG_MAX_DICE];
} SowPigMove;

/* Moves, as floating references. @faces has one face for each real die, and is otherwise NULL.
 * Holding is refused while the turn total is 0. */
GVariant *sow_pig_move_roll (const guint8 *faces, guint n_faces);
GVariant *sow_pig_move_hold (void);

/* Adds the move's members to an object of data, and reads them from an untrusted one. */
void sow_pig_move_write (const SowPigMove *self, GVariantBuilder *object);
gboolean sow_pig_move_read (SowPigMove *self,
                            GVariant *object,
                            const SowPigVariant *variant,
                            GError **error);

G_END_DECLS
