/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-event.h"
#include "artillery/sow-sprite-private.h"
#include "artillery/sow-world.h"

G_BEGIN_DECLS

typedef enum
{
  SOW_WORLD_SIGNAL_CHANGED,
  SOW_WORLD_SIGNAL_AIM_CHANGED,
  SOW_WORLD_SIGNAL_ROUND_OVER,
  SOW_WORLD_SIGNAL_FIRED,
  SOW_WORLD_SIGNAL_BLAST,
  SOW_WORLD_SIGNAL_DAMAGED,
  SOW_WORLD_N_SIGNALS
} SowWorldSignal;

/* The parts of playing an event out. */
typedef enum
{
  SOW_SCENE_WAITING,
  SOW_SCENE_DRIVE,
  SOW_SCENE_SWING,
  SOW_SCENE_SHOT,
  /* Today's physics would not fly the shot as the record has it, so it follows the record. */
  SOW_SCENE_RETRACE,
  SOW_SCENE_AFTERMATH,
  SOW_SCENE_DONE,
} SowScene;

typedef struct
{
  SowScene scene;
  /* Since the scene began, and the part of one more that time has run on by. */
  int steps;
  double blend;
  SowAim swing_from;
  SowShot shot;
  /* How much of the shot views have heard of. */
  guint n_shells_shown;
  SowToll tolls_shown[SOW_MAX_PLAYERS];
} SowPlayback;

struct _SowWorld
{
  SowGame parent_instance;

  /* After the last event that was settled: what moves are judged by, and gunners see. */
  SowPosition position;
  SowPosition shown;
  SowTerrain unspoilt;
  SowWorldState state;
  GListStore *sprites;

  /* The event that is playing out, and the one before it. */
  SowEvent *event;
  SowEvent *last_event;
  /* Each seat's last shot in this round, or NULL. */
  SowEvent *last_shots[SOW_MAX_PLAYERS];
  /* The x at which the current tank began its last unbroken series of drives in one direction. */
  double drive_start;

  SowPlayback playback;
};

void sow_world_emit (SowWorld *self, SowWorldSignal signal, ...);
void sow_world_set_state (SowWorld *self, SowWorldState state);

/* Plays out @seconds of the event, and returns whether there is more. */
gboolean sow_world_play_out (SowWorld *self, double seconds);

/* Leaves a tank at rest for each seat of the shown position, and no other sprite. */
void sow_world_reset_sprites (SowWorld *self);

/* Takes away all but the first @n_kept sprites. */
void sow_world_remove_sprites (SowWorld *self, guint n_kept);

G_END_DECLS
