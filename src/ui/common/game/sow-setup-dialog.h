/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"
#include "room/sow-room.h"
#include "ui/common/game/sow-player-editor.h"

G_BEGIN_DECLS

/* The dialog behind New Game. It edits the players; a subclass adds its game's settings as the
 * widgets in the properties "lead-in", above the players, and "options", below them.
 *
 * It checks the choices by setting up a game, so the model alone says what is allowed.
 *
 * Signal: "started" (SowGame *game). */
#define SOW_TYPE_SETUP_DIALOG (sow_setup_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowSetupDialog, sow_setup_dialog, SOW, SETUP_DIALOG, AdwWindow)

struct _SowSetupDialogClass
{
  AdwWindowClass parent_class;

  /* Shows @settings, which are legal, and tells the player editor what to offer. */
  void (*load_settings) (SowSetupDialog *self, GVariant *settings);

  /* The settings as they are now shown, as a full reference. */
  GVariant *(*save_settings) (SowSetupDialog *self);

  /* Optional, for a game with more players than the editor can show: these two take its place.
   * Saving returns a new list, or refuses. */
  void (*load_players) (SowSetupDialog *self, GListModel *players);
  GListStore *(*save_players) (SowSetupDialog *self, GError **error);

  /* Optional: adds people with @names, as far as the game has seats. */
  void (*add_people) (SowSetupDialog *self, GStrv names);
};

/* Starts from the players and settings of @game, and gives the new one its seed. */
void sow_setup_dialog_load (SowSetupDialog *self, SowGame *game);

/* Offers to add whichever guests of @room are not among the players. With @in_place, the guests
 * first take the place of those that were loaded. */
void sow_setup_dialog_offer_guests (SowSetupDialog *self, SowRoom *room, gboolean in_place);

/* For subclasses, whenever a setting changes. */
void sow_setup_dialog_check (SowSetupDialog *self);

/* The dialog owns what these return. The game is the one that Start would begin, or NULL while a
 * choice is wrong; it is also the read-only property "game". */
SowPlayerEditor *sow_setup_dialog_get_editor (SowSetupDialog *self);
SowGame *sow_setup_dialog_get_game (SowSetupDialog *self);

G_END_DECLS
