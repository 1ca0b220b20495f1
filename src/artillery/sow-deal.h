/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-position.h"

G_BEGIN_DECLS

/* What follows from the settings and the players alone, before chance has dealt a round.
 * @players is as for sow_position_deal(). */
void sow_position_init (SowPosition *self,
                        const SowWorldSettings *settings,
                        GListModel *players,
                        guint first_seat);

/* Begins the next round, or opens the shop before it: new ground, new wind and fresh tanks. */
void sow_position_deal_round (SowPosition *self, SowRandom *random);

/* The seat that begins this round. They take it in turns. */
guint sow_position_get_starter (const SowPosition *self);

G_END_DECLS
