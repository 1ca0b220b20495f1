/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/sow-driver.h"

G_BEGIN_DECLS

/* What the pages of both games have in common. It owns the driver and the one tick callback,
 * opens on the saved game, saves every move, pauses while it is hidden or under a dialog, and shows
 * the replay bar. A subclass sets the property "content" to its view of the game.
 *
 * Its actions, which the window offers as "game.*":
 *   new, play-again   a new game: from the setup dialog, or with the next player starting
 *   pause, fast       toggles
 *   replay, export    the game that is being shown
 *   play-on           leaves a replay for a new game from that position
 *   close-replay      goes back to the game that was being played
 */
#define SOW_TYPE_GAME_PAGE (sow_game_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowGamePage, sow_game_page, SOW, GAME_PAGE, AdwBin)

struct _SowGamePageClass
{
  AdwBinClass parent_class;

  /* A subclass of SowGame, and one of SowSetupDialog. */
  GType game_type;
  GType setup_dialog_type;

  /* For a first launch: adds SowPlayers to @players, and returns settings as a full reference. */
  GVariant *(*get_default_setup) (GListStore *players);

  /* Shows @game, which takes the place of any before it. That is also how a replay jumps. */
  void (*show_game) (SowGamePage *self, SowGame *game);

  /* What should have the focus during play. */
  GtkWidget *(*get_focus_widget) (SowGamePage *self);

  /* Optional: called on each frame in which the game has moved on. */
  void (*ticked) (SowGamePage *self);
};

/* The page owns what these return. There is a game from the time that it is first shown. */
SowDriver *sow_game_page_get_driver (SowGamePage *self);
SowGame *sow_game_page_get_game (SowGamePage *self);
GActionMap *sow_game_page_get_actions (SowGamePage *self);

/* The record of the game that is shown: in a replay, all of it. */
SowRecord *sow_game_page_get_record (SowGamePage *self);

/* Plays @game on, or replays it from its beginning. */
void sow_game_page_play (SowGamePage *self, SowGame *game);
void sow_game_page_replay (SowGamePage *self, SowGame *game);

/* Races through computers' moves, until it is unset, a person is to move or the game ends. */
void sow_game_page_set_skipping (SowGamePage *self, gboolean skipping);

/* Presents @dialog over the page's window, and keeps the game still while it is open. */
void sow_game_page_present_dialog (SowGamePage *self, GtkWindow *dialog);

G_END_DECLS
