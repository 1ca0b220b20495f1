/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/session/sow-session.h"
#include "ui/artillery/stage/sow-stage.h"

G_BEGIN_DECLS

/* An artillery game as people play it: the field, its controls, and the panels and cards that come
 * between rounds. Keys, buttons and the pointer all come to its actions, "artillery.*":
 *
 *   aim (dd)                   sets the angle and the velocity
 *   angle, velocity (d)        change the aim by so much
 *   recall                     returns to the aim of the tank's last shot
 *   drive, jump (d)            toward the right, or the left if negative
 *   weapon, defend (u)         choose or use a SowItem
 *   buy, sell, pick (u)        the same in the shop and in a draft
 *   fire, shield, ready        make those moves
 *   skip                       races to the end of a round that has no person left in it
 *   describe                   says where everyone is
 */
#define SOW_TYPE_BATTLE_VIEW (sow_battle_view_get_type ())
G_DECLARE_FINAL_TYPE (SowBattleView, sow_battle_view, SOW, BATTLE_VIEW, AdwBin)

/* Shows the game of @session, which is a SowWorld. Call it before the view is mapped, and whenever
 * the session has another game. */
void sow_battle_view_show (SowBattleView *self, SowSession *session);

/* Catches up with the game, on each frame in which it has moved on. */
void sow_battle_view_tick (SowBattleView *self);

void sow_battle_view_set_narrow (SowBattleView *self, gboolean narrow);

/* For the practice range, which shows no standings, draws on the stage, and has plain text of its
 * own for the mascot to say. The view owns the stage. */
void sow_battle_view_use_for_practice (SowBattleView *self);
SowStage *sow_battle_view_get_stage (SowBattleView *self);
void sow_battle_view_set_hint (SowBattleView *self, const char *hint);

G_END_DECLS
