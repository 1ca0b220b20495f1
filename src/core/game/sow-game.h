/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game-info.h"
#include "core/game/sow-record.h"
#include "core/sow-random.h"

G_BEGIN_DECLS

/* The seat of whoever runs a game that has a host. The game is always waiting for the host, who is
 * a person but not a player, and whose events name no seat. */
#define SOW_HOST SOW_MAX_PLAYERS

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
 * The game waits for one seat, or for several that may move in any order.
 *
 * Read-only properties: "current-seat", "busy", "over".
 * Signals: "played" (GVariant *event), once an event has played out; "stand-in-changed". */
#define SOW_TYPE_GAME (sow_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowGame, sow_game, SOW, GAME, GObject)

struct _SowGameClass
{
  GObjectClass parent_class;

  const SowGameInfo *info;

  /* Optional: checks @settings and draws the opening position, as a full reference. */
  GVariant *(*draw_opening) (SowGame *self, GVariant *settings, SowRandom *random, GError **error);

  /* Checks the settings, the players and the opening, all untrusted, and takes them up. */
  gboolean (*set_up) (SowGame *self, GVariant *settings, GVariant *opening, GError **error);

  /* Refuses the @move of @seat, or adds it and its outcome to the object @event. It changes
   * nothing. */
  gboolean (*judge) (SowGame *self,
                     guint seat,
                     GVariant *move,
                     SowRandom *random,
                     GVariantBuilder *event,
                     GError **error);

  /* Checks an untrusted @event and keeps it to be played out, still showing nothing of it. It
   * brings
   * @result up to date at once, so that the result is saved together with the event. */
  gboolean (
      *accept) (SowGame *self, guint seat, GVariant *event, SowResult *result, GError **error);

  /* Shows @seconds more of the event, and returns whether there is more to come. */
  gboolean (*advance) (SowGame *self, double seconds);

  /* Jumps to the position after the event, from any point in it. It ends every event, and says
   * who is to move next. */
  void (*settle) (SowGame *self);

  /* Copies out what the computer at @seat may know, for think(). */
  gpointer (*observe) (SowGame *self, guint seat);
  GDestroyNotify free_observation;

  /* Chooses a move, on any thread, as a full reference. NULL only if it is cancelled. A game
   * whose strategies choose as part of the host's moves leaves out this and observe(). */
  GVariant *(*think) (gpointer observation, SowRandom *random, GCancellable *cancellable);

  /* The seconds to leave before a computer's or a replay's next move, for people to follow. */
  double (*get_pause) (SowGame *self);

  /* Optional: whether people may take their moves back. That is fair only where a move reports
   * something that happened away from the computer, such as the roll of a real die. */
  gboolean (*allows_taking_back) (SowGame *self);
};

/* A game of @type at the position after all of @record's events. It plays on in a copy of
 * @record, and is still busy with the last event if the record says that it is unseen. Fails if
 * the settings, an event or the result that the record claims are illegal. */
SowGame *sow_game_new (GType type, SowRecord *record, GError **error);

/* The game owns what these return. */
const SowGameInfo *sow_game_get_info (SowGame *self);
SowRecord *sow_game_get_record (SowGame *self);
GListModel *sow_game_get_players (SowGame *self);
SowPlayer *sow_game_get_player (SowGame *self, guint seat);
SowPlayer *sow_game_get_current_player (SowGame *self);

guint sow_game_get_n_players (SowGame *self);
gboolean sow_game_has_person (SowGame *self);
gboolean sow_game_get_busy (SowGame *self);

/* How a computer plays @seat now, or NULL if a person does, and whether one does. That is the
 * player's own strategy, or the game's stand-in for a person who has gone away. A record does not
 * say who stood in, so nothing that is checked in a replay may depend on it. */
const char *sow_game_get_strategy (SowGame *self, guint seat);
gboolean sow_game_is_computer (SowGame *self, guint seat);
void sow_game_set_stand_in (SowGame *self, guint seat, gboolean stand_in);

/* Whether the last event has played out. The record knows the result before that. */
gboolean sow_game_get_over (SowGame *self);

/* The first seat that the game is waiting for, and the first of those that a person or a computer
 * has, or -1. A host comes before every other person. */
guint sow_game_get_current_seat (SowGame *self);
int sow_game_find_person_to_move (SowGame *self);
int sow_game_find_computer_to_move (SowGame *self);

/* Whether @seat is among those to move in the position on show. */
gboolean sow_game_is_waiting_for (SowGame *self, guint seat);

/* The seat that made event number @index of the game's record. */
guint sow_game_get_event_seat (SowGame *self, guint index);

/* The answers of the class's functions of the same names. */
double sow_game_get_pause (SowGame *self);
gboolean sow_game_allows_taking_back (SowGame *self);

/* Refuses unless the game is waiting for a move from @seat. */
gboolean sow_game_check_turn (SowGame *self, guint seat, GError **error);

/* The one way to move, for people and computers alike. Consumes @move if it is floating. */
gboolean sow_game_play (SowGame *self, guint seat, GVariant *move, GError **error);

/* Starts to play out an event from a record. */
gboolean sow_game_replay (SowGame *self, GVariant *event, GError **error);

/* Plays out @seconds more of the current event, or all the rest of it at once. */
void sow_game_advance (SowGame *self, double seconds);
void sow_game_settle (SowGame *self);

/* The move that the first computer to move chooses: at once, or from another thread. */
GVariant *sow_game_think (SowGame *self, GCancellable *cancellable, GError **error);
void sow_game_think_async (SowGame *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
GVariant *sow_game_think_finish (SowGame *self, GAsyncResult *result, GError **error);

/* For subclasses, as they set up and settle: the game waits for @seat, or for every seat that is
 * set in @waiting, which has an item for each player. */
void sow_game_set_turn (SowGame *self, guint seat);
void sow_game_set_turns (SowGame *self, const gboolean *waiting);

G_END_DECLS
