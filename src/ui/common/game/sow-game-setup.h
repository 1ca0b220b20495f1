/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-game-page.h"

G_BEGIN_DECLS

/* The players and settings that were last chosen for each game, which GSettings keeps. */

void sow_game_setup_remember (SowGame *game);

/* Passes on the renaming of a saved player. Otherwise the next game would begin under the old name,
 * and make a new player of it. */
void sow_game_setup_rename_player (const char *old_name, const char *new_name);

/* A new game as it was last set up, or else as the page offers it on a first launch. */
SowGame *sow_game_setup_recall (const SowGamePageClass *page_class, guint64 seed);

/* A new game with @settings, in which the person who last played meets a computer that is called
 * @name and plays @strategy. */
SowGame *sow_game_setup_against (const SowGamePageClass *page_class,
                                 const char *name,
                                 const char *strategy,
                                 GVariant *settings,
                                 guint64 seed,
                                 GError **error);

G_END_DECLS
