/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-random.h"
#include "core/sow-record.h"

G_BEGIN_DECLS

/* A game of turns. A move, which is data (see sow-data.h), passes through two stages:
 *
 * 1. It is judged. The game refuses it, or works out all that comes of it as an event, which goes
 *    into the record. Nothing that people can see has changed yet, so the event can be saved first.
 * 2. The event plays out as time is advanced: the die tumbles, the shell flies. The game is busy
 *    until it has, and takes no other move.
 *
 * A replay or a resumed game is stage 2 alone, so it needs neither dice nor computer players.
 * Each move has a random stream of its own, derived from the seed and the number of events so far:
 * those two are the generator's whole state.
 *
 * Read-only properties: "current-seat", "busy", "over".
 * Signal: "played" (GVariant *event), once an event has played out. */
#define SOW_TYPE_GAME (sow_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowGame, sow_game, SOW, GAME, GObject)

struct _SowGameClass
{
  GObjectClass parent_class;

  /* The name of the game in records. */
  const char *kind;

  /* Optional: checks @settings and draws the opening position, as a full reference. */
  GVariant *(*deal) (SowGame *self, GVariant *settings, SowRandom *random, GError **error);

  /* Checks the settings, the players and the opening, all untrusted, and takes them up. */
  gboolean (*set_up) (SowGame *self, GVariant *settings, GVariant *opening, GError **error);

  /* Refuses @move, or adds it and its outcome to the object @event. It changes nothing. */
  gboolean (*judge) (SowGame *self,
                     GVariant *move,
                     SowRandom *random,
                     GVariantBuilder *event,
                     GError **error);

  /* Checks an untrusted @event and keeps it to be played out, still showing nothing of it. */
  gboolean (*accept) (SowGame *self, GVariant *event, GError **error);

  /* Shows @seconds more of the event, and returns whether there is more to come. */
  gboolean (*advance) (SowGame *self, double seconds);

  /* Jumps to the position after the event, from any point in it. It ends every event. */
  void (*settle) (SowGame *self);

  /* Copies out what the computer in the current seat may know, for think(). */
  gpointer (*observe) (SowGame *self);
  GDestroyNotify free_observation;

  /* Chooses a move, on any thread, as a full reference. NULL only if it is cancelled. */
  GVariant *(*think) (gpointer observation, SowRandom *random, GCancellable *cancellable);

  /* The seconds to leave before a computer's or a replay's next move, for people to follow. */
  double (*get_pause) (SowGame *self);
};

/* The name that records give a game of @type. */
const char *sow_game_type_get_kind (GType type);

/* A game of @type at the position after all of @record's events. It plays on in a copy of
 * @record. Fails if the settings, an event or the result that the record claims are illegal. */
SowGame *sow_game_new (GType type, SowRecord *record, GError **error);

/* The game owns what these return. */
SowRecord *sow_game_get_record (SowGame *self);
GListModel *sow_game_get_players (SowGame *self);
SowPlayer *sow_game_get_player (SowGame *self, guint seat);
SowPlayer *sow_game_get_current_player (SowGame *self);

guint sow_game_get_n_players (SowGame *self);
guint sow_game_get_current_seat (SowGame *self);
gboolean sow_game_get_busy (SowGame *self);
gboolean sow_game_get_over (SowGame *self);

/* Refuses unless the game is waiting for a move from @seat. */
gboolean sow_game_check_turn (SowGame *self, guint seat, GError **error);

/* The one way to move, for people and computers alike. Consumes @move if it is floating. */
gboolean sow_game_play (SowGame *self, guint seat, GVariant *move, GError **error);

/* Starts to play out an event from a record. */
gboolean sow_game_replay (SowGame *self, GVariant *event, GError **error);

/* Plays out @seconds more of the current event, or all the rest of it at once. */
void sow_game_advance (SowGame *self, double seconds);
void sow_game_settle (SowGame *self);

/* The move that the computer in the current seat chooses: at once, or from another thread. */
GVariant *sow_game_think (SowGame *self, GCancellable *cancellable, GError **error);
void sow_game_think_async (SowGame *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
GVariant *sow_game_think_finish (SowGame *self, GAsyncResult *result, GError **error);

/* For subclasses, as they set up and settle. @turns counts the turns that are complete. */
void sow_game_set_turn (SowGame *self, guint seat, guint turns);
void sow_game_end (SowGame *self, guint winners, guint turns);

G_END_DECLS
