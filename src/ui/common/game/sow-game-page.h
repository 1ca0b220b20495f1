/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/session/sow-session.h"
#include "room/sow-room.h"

G_BEGIN_DECLS

/* What the pages of all games have in common: a view of a SowSession. It gives the session the
 * frame clock's ticks, tells it when nobody can see the game, and shows the replay bar and the
 * cover of a paused game. A subclass sets the property "content" to its view of the game.
 *
 * Its actions, which the window offers as "game.*":
 *   new, play-again   a new game: from the setup dialog, or with the next player starting
 *   new-with-guests   the setup dialog, with the room's guests as the players
 *   pause, fast       toggles
 *   take-back         a person's last move, where the game allows it
 *   replay, export    the game that is being shown
 *   review            the same, where the game has a review
 *   play-on           leaves a replay for a new game from that position
 *   close-replay      goes back to the game that was being played
 */
#define SOW_TYPE_GAME_PAGE (sow_game_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowGamePage, sow_game_page, SOW, GAME_PAGE, AdwBin)

struct _SowGamePageClass
{
  AdwBinClass parent_class;

  const SowGameInfo *game;
  /* A subclass of SowSetupDialog. */
  GType setup_dialog_type;

  /* For a first launch: adds SowPlayers to @players, and returns settings as a full reference. */
  GVariant *(*get_default_setup) (GListStore *players);

  /* Optional: the game for a launch and for New Game, in place of the one that was last set up. */
  SowGame *(*propose_game) (SowGamePage *self, guint64 seed);

  /* Optional: a new game for Play Again, or NULL for the usual one with the next seat starting.
   * It is for games that are meant to be the same every time, so a room leaves their seeds alone.
   */
  SowGame *(*create_rematch) (SowGamePage *self);

  /* Shows @game, which takes the place of any before it. That is also how a replay jumps. */
  void (*show_game) (SowGamePage *self, SowGame *game);

  /* What should have the focus during play. */
  GtkWidget *(*get_focus_widget) (SowGamePage *self);

  /* Optional: called on each frame in which the game has moved on. */
  void (*ticked) (SowGamePage *self);

  /* For a game that has a review: a new dialog with that of @record. */
  GtkWindow *(*create_review) (SowRecord *record);
};

/* The page owns what these return. There is a game from the time that it is first shown. */
SowSession *sow_game_page_get_session (SowGamePage *self);
SowGame *sow_game_page_get_game (SowGamePage *self);
GActionMap *sow_game_page_get_actions (SowGamePage *self);

/* Plays @game on, or replays it from its beginning. */
void sow_game_page_play (SowGamePage *self, SowGame *game);
void sow_game_page_replay (SowGamePage *self, SowGame *game);

/* Has the guests of @room take part in the page's games. NULL says that the room has closed. */
void sow_game_page_set_room (SowGamePage *self, SowRoom *room);

/* The seed for the next game that the page begins: a secret, unless the launch gave one. */
guint64 sow_game_page_take_seed (SowGamePage *self);

/* Keeps the game still while the page shows something else in its place. */
void sow_game_page_set_away (SowGamePage *self, gboolean away);

/* Presents @dialog over the page's window, and keeps the game still while it is open. */
void sow_game_page_present_dialog (SowGamePage *self, GtkWindow *dialog);

G_END_DECLS
