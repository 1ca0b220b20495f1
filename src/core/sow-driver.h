/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-game.h"

G_BEGIN_DECLS

/* Keeps a game going in real time, on the main loop: it passes frame time on, asks computer
 * players for their moves at a pace that people can follow, and feeds in a replay's events.
 *
 * Properties:
 *   game       read-only; another object after each sow_driver_seek()
 *   script     read-only; the record that is being replayed, or NULL in live play
 *   paused     stops time, computers and people's moves
 *   speed      1 is real time; it never changes a result
 *   pace       the same for the pauses between moves alone
 *   moving     read-only; sow_driver_tick() is wanted on every frame while it is set
 *   listening  read-only; a person may move now
 */
#define SOW_TYPE_DRIVER (sow_driver_get_type ())
G_DECLARE_FINAL_TYPE (SowDriver, sow_driver, SOW, DRIVER, GObject)

SowDriver *sow_driver_new (void);

/* Plays @game on from where it is. */
void sow_driver_start (SowDriver *self, SowGame *game);

/* Replays what has happened in @game, from its beginning, and paused. */
void sow_driver_start_replay (SowDriver *self, SowGame *game);

/* The driver owns what these return. */
SowGame *sow_driver_get_game (SowDriver *self);
SowRecord *sow_driver_get_script (SowDriver *self);

gboolean sow_driver_get_paused (SowDriver *self);
void sow_driver_set_paused (SowDriver *self, gboolean paused);
double sow_driver_get_speed (SowDriver *self);
void sow_driver_set_speed (SowDriver *self, double speed);
gboolean sow_driver_get_moving (SowDriver *self);
gboolean sow_driver_get_listening (SowDriver *self);

/* A move by the person whose turn it is. Consumes @move if it is floating. */
gboolean sow_driver_play (SowDriver *self, GVariant *move, GError **error);

/* Passes on a frame's time, in microseconds. A long stall is dropped, not caught up. */
void sow_driver_tick (SowDriver *self, gint64 frame_time);

/* Keeps an event from playing out, as while it is being saved. Holds nest. */
void sow_driver_hold (SowDriver *self);
void sow_driver_release (SowDriver *self);

/* In a replay: jumps to the position after @n_events, or plays one more event and pauses. */
void sow_driver_seek (SowDriver *self, guint n_events);
void sow_driver_step (SowDriver *self);

G_END_DECLS
