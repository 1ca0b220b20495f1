/* SPDX-License-Identifier: MIT */

#pragma once

#include "field.h"
#include "ui-test.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/common/sow-notify.h"

/* What the artillery page's tests and its benchmark share. */

/* Launches the application on that page, with a game among @gunners such as "person ace". */
void table_start (const SowWorldSettings *settings, const char *gunners, guint64 seed);

/* Flat ground and no wind, with two people at 112 and 912. */
void table_start_duel (SowMode mode);

/* The page owns what these return. */
SowGamePage *table_get_page (void);
SowGame *table_get_game (void);
const SowPosition *table_get_position (void);
const SowTank *table_get_tank (guint seat);

SowWorldState table_get_state (void);
guint table_count_events (void);

/* Waits until a person may move. */
void table_await_person (void);

/* Jumps to the end of the move that is playing out. */
void table_cut_short (void);

/* Sets the current tank's aim, as dragging does. */
void table_aim (SowAim aim);

/* Aims so that a plain shell comes down on the tank at @seat. */
void table_aim_at (guint seat);

/* Fails unless what a screen reader was last told matches @pattern. */
#define table_assert_said(pattern) g_assert_cmpstr (table_match_announcement (pattern), ==, pattern)

const char *table_match_announcement (const char *pattern);
