/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "room/sow-room.h"

G_BEGIN_DECLS

/* The one window. It makes each of its pages, "pig", "artillery", "lab" and "players", when it is
 * first shown, and offers a game page's actions as "game.*". Its own actions, "win.*":
 *
 *   page (name)                              with state
 *   fullscreen, help, help-topic (page name), open-record
 *   resume-game, replay-game, review-game    each with the id of a saved game
 *   play-against (kind, name, strategy, settings)   a new game against one computer
 *   room, close-room                         see sow_window_toggle_room()
 *   play-with-guests (kind)                  New Game, with the room's guests as the players
 */
#define SOW_TYPE_WINDOW (sow_window_get_type ())
G_DECLARE_FINAL_TYPE (SowWindow, sow_window, SOW, WINDOW, AdwApplicationWindow)

SowWindow *sow_window_new (GtkApplication *application);

/* Returns the page, which the window owns. */
GtkWidget *sow_window_show_page (SowWindow *self, const char *name);

/* The name of the page that is being shown. */
const char *sow_window_get_page_name (SowWindow *self);

/* Replays the record in @file, or plays it on if it is unfinished. */
void sow_window_open_file (SowWindow *self, GFile *file);

/* Any game waits while @dialog is open. */
void sow_window_present_dialog (SowWindow *self, GtkWindow *dialog);

/* The type of the page @name. A game's page has the name of its kind. */
GType sow_window_get_page_type (const char *name);

/* The room that is open, which the window owns, or NULL. */
SowRoom *sow_window_get_room (SowWindow *self);

/* Shows the room's screen, and first opens a room if none is open. From that screen it goes back
 * to the page before. */
void sow_window_toggle_room (SowWindow *self);

void sow_window_close_room (SowWindow *self);

G_END_DECLS
