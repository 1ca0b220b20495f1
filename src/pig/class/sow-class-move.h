/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"
#include "pig/model/sow-pig-variant.h"

G_BEGIN_DECLS

/* Sitting down is a pupil's own move, and all the others are the host's. Strategies have no moves:
 * they choose as the dice land, and the roll's event lists those who sat. */
typedef enum
{
  /* {move: "roll", faces: [5], sat: [3, 7]} */
  SOW_CLASS_MOVE_ROLL,
  /* {seat: 2, move: "sit"} */
  SOW_CLASS_MOVE_SIT,
  /* {move: "sit-all"}: every pupil who stands sits down. */
  SOW_CLASS_MOVE_SIT_ALL,
  /* {move: "stand", player: 2}: a pupil who was marked as seated by mistake has not sat after all.
   */
  SOW_CLASS_MOVE_STAND,
} SowClassMoveKind;

typedef struct
{
  SowClassMoveKind kind;
  /* None but for a roll whose dice have been thrown. */
  guint n_faces;
  guint8 faces[SOW_PIG_MAX_DICE];
  /* The seats of those who sit down, or of the one who stands up. */
  guint n_seats;
  guint8 seats[SOW_MAX_PLAYERS];
} SowClassMove;

/* Moves, as floating references. @faces has one face for each real die, and is otherwise NULL. */
GVariant *sow_class_move_roll (const guint8 *faces, guint n_faces);
GVariant *sow_class_move_sit (void);
GVariant *sow_class_move_sit_all (void);
GVariant *sow_class_move_stand (guint seat);

/* Adds the move's members to an object of data, and reads them from an untrusted one. */
void sow_class_move_write (const SowClassMove *self, GVariantBuilder *object);
gboolean sow_class_move_read (SowClassMove *self,
                              GVariant *object,
                              const SowPigVariant *dice,
                              guint n_players,
                              GError **error);

G_END_DECLS
