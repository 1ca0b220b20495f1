/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"

G_BEGIN_DECLS

/* How a match and each of its rounds begin. @settings and @players have been checked, and NULL
 * @players stands for two people. */

/* Fills in what the settings and the players alone decide. The ground is flat, and no round has
 * begun. */
void sow_position_init (SowPosition *self,
                        const SowWorldSettings *settings,
                        GListModel *players,
                        guint first_seat);

/* Begins the next round, or opens the shop before it: new ground, new wind and fresh tanks. */
void sow_position_begin_round (SowPosition *self, SowRandom *random);

/* Does both of those, and so gives the opening that a SowWorld with this @seed has. */
void sow_position_begin_match (SowPosition *self,
                               const SowWorldSettings *settings,
                               GListModel *players,
                               guint first_seat,
                               guint64 seed);

/* The seat that begins this round. They take it in turns. */
guint sow_position_get_starter (const SowPosition *self);

G_END_DECLS
