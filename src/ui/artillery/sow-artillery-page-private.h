/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/controls/sow-gun-bar.h"
#include "ui/artillery/controls/sow-hud.h"
#include "ui/artillery/controls/sow-repeater.h"
#include "ui/artillery/controls/sow-shop.h"
#include "ui/artillery/controls/sow-standings.h"
#include "ui/artillery/sow-artillery-page.h"
#include "ui/artillery/sow-saved-aim.h"
#include "ui/artillery/stage/sow-battlefield.h"
#include "ui/common/sow-breakpoint-bin.h"

G_BEGIN_DECLS

/* What is changed by holding a key. Each has a repeater, so that several can be held at once. */
typedef enum
{
  SOW_HELD_ANGLE,
  SOW_HELD_VELOCITY,
  SOW_HELD_DRIVE,
  SOW_N_HELD
} SowHeld;

struct _SowArtilleryPage
{
  SowGamePage parent_instance;

  SowBreakpointBin *bin;
  SowBattlefield *field;
  SowHud *hud;
  SowGunBar *gun_bar;
  SowShop *shop;
  SowStandings *standings;
  GtkWidget *skip_button;

  SowWorld *world;
  const SowPosition *position;

  /* The card or the field that was last given the focus, and for which seat. */
  GtkWidget *scene;
  guint scene_seat;
  /* When that was, or when Space was last ignored since. It is 0 for the page's first scene. */
  gint64 unsettled_time;

  SowSavedAim saved_aim;
  SowRepeater repeaters[SOW_N_HELD];
  /* The SowMoves that wait their turn in the shop. */
  GArray *orders;
};

/* In sow-artillery-actions.c */
void sow_artillery_page_install_actions (GtkWidgetClass *widget_class);
void sow_artillery_page_update_actions (SowArtilleryPage *self);
void sow_artillery_page_serve_orders (SowArtilleryPage *self);

/* In sow-artillery-keys.c */
void sow_artillery_page_attach_keys (SowArtilleryPage *self);
void sow_artillery_page_release_keys (SowArtilleryPage *self);

G_END_DECLS
