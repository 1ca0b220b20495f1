/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"

G_BEGIN_DECLS

/* What a seat can do. Each names the members of SowMove that it uses. */
typedef enum
{
  /* @aim and the weapon @item. It ends the turn, unless it is a tracer. */
  SOW_MOVE_FIRE,
  /* Up to @distance toward the right, or the left if negative: as far as fuel, slopes and other
   * tanks allow. It is refused if that is nowhere. */
  SOW_MOVE_DRIVE,
  /* Raises a shield. Parachutes open by themselves. */
  SOW_MOVE_SHIELD,
  /* One @item, in the shop. */
  SOW_MOVE_BUY,
  SOW_MOVE_SELL,
  /* Leaves the standings or the shop. */
  SOW_MOVE_READY,
  /* Uses the repair kit, the deflector or the jump, which @item names. A jump goes up to @distance.
   */
  SOW_MOVE_USE,
  /* Takes the weapon @item from the pool of a draft. */
  SOW_MOVE_PICK,
} SowMoveKind;

/* A move in the artillery game. */
typedef struct
{
  SowMoveKind kind;
  SowAim aim;
  SowItem item;
  int distance;
} SowMove;

/* Its name in records, such as "fire". The result is static. */
const char *sow_move_kind_get_id (SowMoveKind kind);

/* The move that uses the defence @item. Only a jump heeds @distance. */
SowMove sow_move_for_defence (SowItem item, int distance);

/* Whether it is a shot that ends the turn. */
gboolean sow_move_ends_turn (const SowMove *self);

/* A floating reference, for sow_session_play() or sow_game_play(). */
GVariant *sow_move_to_data (const SowMove *self);

/* Reads an untrusted move, or the move of an event, for a match on @field. */
gboolean sow_move_from_data (SowMove *self, GVariant *data, const SowField *field, GError **error);

/* Adds the move's members to an object of data. */
void sow_move_write (const SowMove *self, GVariantBuilder *object);

/* Refuses a move that no version of the game would allow, whatever its prices and slopes. A move
 * in a record is held to this alone. */
gboolean sow_move_check_possible (const SowMove *self, const SowPosition *position, GError **error);

/* Refuses a move that the current seat may not make. */
gboolean sow_move_check (const SowMove *self, const SowPosition *position, GError **error);

G_END_DECLS
