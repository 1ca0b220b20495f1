/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/controls/sow-gun-bar.h"
#include "ui/artillery/controls/sow-hud.h"
#include "ui/artillery/controls/sow-repeater.h"
#include "ui/artillery/ending/sow-mission-result.h"
#include "ui/artillery/ending/sow-standings.h"
#include "ui/artillery/stage/sow-battlefield.h"
#include "ui/artillery/supply/sow-supply-panel.h"
#include "ui/artillery/view/sow-battle-view.h"

G_BEGIN_DECLS

/* What is changed by holding a key. Each has a repeater, so that several can be held at once. */
typedef enum
{
  SOW_HELD_ANGLE,
  SOW_HELD_VELOCITY,
  SOW_HELD_DRIVE,
  SOW_N_HELD
} SowHeld;

struct _SowBattleView
{
  AdwBin parent_instance;

  SowBattlefield *field;
  SowHud *hud;
  SowGunBar *gun_bar;
  SowSupplyPanel *supply_panel;
  SowStandings *standings;
  SowMissionResult *mission_result;
  GtkWidget *skip_button;

  SowSession *session;
  SowWorld *world;
  const SowPosition *position;
  /* The mission that is being played, or NULL. */
  const SowMission *mission;
  SowSeries series;
  /* The game is only practice, and no card comes up at its end. */
  gboolean practice;

  /* The card or the field that was last given the focus, and for which seat. */
  GtkWidget *scene;
  guint scene_seat;
  /* When that was, or when Space was last ignored since. It is 0 for the view's first scene. */
  gint64 unsettled_time;

  SowRepeater repeaters[SOW_N_HELD];
  /* The SowMoves that wait their turn in the shop. */
  GArray *orders;
};

/* In sow-battle-view-actions.c */
void sow_battle_view_install_actions (GtkWidgetClass *widget_class);
void sow_battle_view_update_actions (SowBattleView *self);
void sow_battle_view_serve_orders (SowBattleView *self);

/* Shows and says @text, such as why a move is refused. */
void sow_battle_view_tell (SowBattleView *self, const char *text);

/* In sow-battle-view-keys.c */
void sow_battle_view_attach_keys (SowBattleView *self);
void sow_battle_view_release_keys (SowBattleView *self);

G_END_DECLS
