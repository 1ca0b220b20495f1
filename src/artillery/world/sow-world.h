/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-flight.h"
#include "artillery/rules/sow-figures.h"
#include "artillery/weapons/sow-shell.h"
#include "artillery/world/sow-sprite.h"
#include "core/game/sow-game.h"

G_BEGIN_DECLS

#define SOW_WORLD_KIND "artillery"

typedef enum
{
  /* Also while a tank drives or its muzzle swings, when the game is busy. */
  SOW_WORLD_AIMING,
  SOW_WORLD_SHELL_IN_AIR,
  SOW_WORLD_EXPLOSION,
  /* Nobody is left to shoot at. The position's phase tells whether another round follows. */
  SOW_WORLD_GAME_OVER,
} SowWorldState;

#define SOW_TYPE_WORLD_STATE (sow_world_state_get_type ())
GType sow_world_state_get_type (void);

/* The artillery game, Classic or Battle: sow_game_new (SOW_TYPE_WORLD, record, &error), with a
 * record of kind SOW_WORLD_KIND whose settings come from sow_world_settings_to_data(). Its moves
 * come from sow_move_to_data().
 *
 * Read-only property: "state".
 *
 * Signals that say what to draw again, also when an event is settled at once:
 *   changed         ()  anything but an aim, a place or the ground: turn, phase, health, stock
 *   aim-changed     ()  the current tank's aim or weapon, by a call below or as its muzzle swings
 *   round-over      (guint winners)  a bit for each seat, none for a draw; the last round too
 *
 * Signals for effects, only as an event plays out in time:
 *   fired      (guint seat, guint weapon)
 *   blast      (const SowBlast *blast)
 *   damaged    (guint seat, guint lost, guint absorbed)  health lost, and what the shield took
 *   healed     (guint seat, guint gained)
 *   used       (guint seat, guint item)  a defence, as it begins to work
 *   deflected  (guint seat)  its deflector has thrown a shell back
 *   teleported (guint seat, const SowPoint *from)  the tank is already in its new place
 *   sunk       (guint seat)  the sea or the lava has hurt it
 */
#define SOW_TYPE_WORLD (sow_world_get_type ())
G_DECLARE_FINAL_TYPE (SowWorld, sow_world, SOW, WORLD, SowGame)

/* The state that is being shown, which lags behind the record while a move plays out. */
SowWorldState sow_world_get_state (SowWorld *self);

/* The position as it is to be shown now: it follows the aim, and an event as it plays out. The
 * world owns it, and it stays at one address. */
const SowPosition *sow_world_get_position (SowWorld *self);

/* The ground as this round began. The world owns it. */
const SowTerrain *sow_world_get_original_ground (SowWorld *self);

/* The SowSprites from back to front, beginning with a tank for each seat. The world owns it. */
GListModel *sow_world_get_sprites (SowWorld *self);

/* These turn the muzzle to the nearest legal aim, and choose a weapon that is in stock. They are
 * refused unless @seat is to fire. They are not moves: nothing is recorded until the shot. */
gboolean sow_world_aim (SowWorld *self, guint seat, SowAim aim, GError **error);
gboolean sow_world_choose_weapon (SowWorld *self, guint seat, SowItem weapon, GError **error);

/* The move that fires as the current tank is now aimed, as a floating reference. */
GVariant *sow_world_get_fire_move (SowWorld *self);

/* The path of @seat's last finished shot in this round, as points a twentieth of a second apart;
 * across wrapping sides it jumps. The world owns it. @n_points is 0 if there is none. */
const SowPoint *sow_world_get_trace (SowWorld *self, guint seat, guint *n_points);

/* That shot itself, or NULL. The world owns it until the seat fires again or the round ends. */
const SowEvent *sow_world_get_last_shot (SowWorld *self, guint seat);

/* The figures of the events that have been settled. The world owns them. */
const SowFigures *sow_world_get_figures (SowWorld *self);

/* These return translated plain text, which the caller frees, or NULL if there is nothing to tell.
 */

/* What the event that was last played did, such as "Ada’s shot fell short by 40." */
char *sow_world_describe_last_event (SowWorld *self);

/* The same, except that drives in one direction, one after another, are told as a single drive. */
char *sow_world_describe_last_action (SowWorld *self);

/* What this round's latest shot did. When a person is to fire, two lines come before that: their
 * own last shot, which they want to correct, and what others have hit since. */
char *sow_world_describe_recent_shots (SowWorld *self);

G_END_DECLS
