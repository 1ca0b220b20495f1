/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"
#include "core/session/sow-storage.h"

G_BEGIN_DECLS

/* A session runs one game after another on the main loop, and knows nothing of how they are shown.
 * It takes people's moves, asks computers for theirs at a pace that people can follow, saves each
 * move before it is shown, and pauses, resumes and replays. A page of the window and a game in the
 * terminal are both views of one.
 *
 * Properties:
 *   game       read-only; the game on show, which is another object after every jump
 *   script     read-only; the record that is being replayed, or NULL in live play
 *   paused     stops time, computers and people's moves
 *   pace       divides the pauses before computers' moves
 *   moving     read-only; sow_session_tick() is wanted on every frame while it is set
 *   listening  read-only; a person may move now
 * Signal:
 *   failed     (GError *error)  the last game could not be resumed, or a computer's move was
 *              refused, which pauses the session
 */
#define SOW_TYPE_SESSION (sow_session_get_type ())
G_DECLARE_FINAL_TYPE (SowSession, sow_session, SOW, SESSION, GObject)

typedef enum
{
  SOW_SESSION_PLAIN = 0,
  /* Events play out as sow_session_tick() is called. Without it they play out at once. */
  SOW_SESSION_ANIMATED = 1 << 0,
  /* The game in play is remembered as the one that sow_session_resume() finds. */
  SOW_SESSION_RESUMABLE = 1 << 1,
} SowSessionFlags;

/* Without a @storage, nothing is saved. */
SowSession *sow_session_new (SowStorage *storage, SowSessionFlags flags);

/* The session owns what these return. The record is that of the game on show: in a replay, all of
 * it. The id is the one under which the live game was last saved, or NULL. */
SowGame *sow_session_get_game (SowSession *self);
SowRecord *sow_session_get_script (SowSession *self);
SowRecord *sow_session_get_record (SowSession *self);
const char *sow_session_get_saved_id (SowSession *self);

/* The game that is being played, which waits behind a replay. NULL before the first. */
SowGame *sow_session_get_live_game (SowSession *self);

/* Choosing the game */

/* Plays @game on from where it is. */
void sow_session_start (SowSession *self, SowGame *game);

/* Looks, on another thread, for the unfinished game of the kind of @fresh, and plays it on. @fresh
 * is shown meanwhile, and is played if there is no such game or if a person moves in it first. */
void sow_session_resume (SowSession *self, SowGame *fresh);

/* Whether sow_session_resume() is still looking. */
gboolean sow_session_is_resuming (SowSession *self);

/* These start a new game with the luck of @seed: with the players of the game on show and the next
 * of them starting, or from the position on show. */
gboolean sow_session_play_again (SowSession *self, guint64 seed, GError **error);
gboolean sow_session_play_on (SowSession *self, guint64 seed, GError **error);

/* Goes back to just before the last move that a person made, in a game that allows it. */
gboolean sow_session_can_take_back (SowSession *self);
void sow_session_take_back (SowSession *self);

/* Replays what has happened in @game, from its beginning and paused. The live game waits until the
 * replay is closed. */
void sow_session_start_replay (SowSession *self, SowGame *game);
void sow_session_close_replay (SowSession *self);

/* In a replay: jumps to the position after @n_events, or plays one more event and pauses. */
void sow_session_seek (SowSession *self, guint n_events);
void sow_session_step (SowSession *self);

/* Running it */

/* A move by the person at @seat, or by the first person whom the game is waiting for. Both consume
 * @move if it is floating. */
gboolean sow_session_play_as (SowSession *self, guint seat, GVariant *move, GError **error);
gboolean sow_session_play (SowSession *self, GVariant *move, GError **error);

/* Calls back once every move so far is saved, or has failed to be. */
void sow_session_await_save_async (SowSession *self,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean sow_session_await_save_finish (GAsyncResult *result, GError **error);

/* Has a computer play for the person at @seat of the live game, or gives them their seat back. */
void sow_session_set_stand_in (SowSession *self, guint seat, gboolean stand_in);

/* Gives the person at @seat of the live game another name, in that game alone. */
gboolean sow_session_rename (SowSession *self, guint seat, const char *name, GError **error);

/* Whether the live game stands still: it is paused, hidden or behind a replay. */
gboolean sow_session_is_on_hold (SowSession *self);

/* Passes on a frame's time, in microseconds. A long stall is dropped, not caught up. */
void sow_session_tick (SowSession *self, gint64 frame_time);

gboolean sow_session_get_moving (SowSession *self);
gboolean sow_session_get_listening (SowSession *self);

/* A replay that has come to its end starts over when it is unpaused. */
gboolean sow_session_get_paused (SowSession *self);
void sow_session_set_paused (SowSession *self, gboolean paused);

/* Keeps the game still while nobody can see it. A replay stays paused afterwards. */
void sow_session_set_hidden (SowSession *self, gboolean hidden);

/* A speed of 1 is real time, and no speed changes a result. Skipping races through computers'
 * moves until it is unset, a person is to move or the game ends, and counts in the speed. */
double sow_session_get_speed (SowSession *self);
void sow_session_set_speed (SowSession *self, double speed);
void sow_session_set_skipping (SowSession *self, gboolean skipping);

/* Runs the main loop until all has been saved, or has failed to be. Call it before the program
 * ends. */
gboolean sow_session_flush (SowSession *self, GError **error);

G_END_DECLS
