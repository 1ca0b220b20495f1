/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/rules/sow-event.h"
#include "artillery/world/sow-sprite-private.h"
#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

typedef enum
{
  SOW_WORLD_SIGNAL_CHANGED,
  SOW_WORLD_SIGNAL_AIM_CHANGED,
  SOW_WORLD_SIGNAL_ROUND_OVER,
  SOW_WORLD_SIGNAL_FIRED,
  SOW_WORLD_SIGNAL_BLAST,
  SOW_WORLD_SIGNAL_DAMAGED,
  SOW_WORLD_SIGNAL_HEALED,
  SOW_WORLD_SIGNAL_USED,
  SOW_WORLD_SIGNAL_DEFLECTED,
  SOW_WORLD_SIGNAL_TELEPORTED,
  SOW_WORLD_SIGNAL_SUNK,
  SOW_WORLD_N_SIGNALS
} SowWorldSignal;

/* The parts of playing an event out. */
typedef enum
{
  SOW_PLAYBACK_WAITING,
  SOW_PLAYBACK_DRIVE,
  SOW_PLAYBACK_JUMP,
  SOW_PLAYBACK_SWING,
  SOW_PLAYBACK_SHOT,
  /* Today's physics would not fly the shot as the record has it, so it follows the record. */
  SOW_PLAYBACK_RETRACE,
  SOW_PLAYBACK_AFTERMATH,
  SOW_PLAYBACK_DONE,
} SowPlaybackPart;

/* How far an event has played out. A shot has already been worked out whole, so that it could be
 * saved first. Here it is run again, a step at a time, on the position that views see. */
typedef struct
{
  SowPlaybackPart part;
  /* Since the part began, and the part of one more that time has run on by. */
  int steps;
  double blend;
  SowAim swing_from;
  SowShot shot;
  /* The shells that have sprites so far, and the mines and damage that have been signalled. */
  guint n_shells_shown;
  guint n_mines_shown;
  SowTankDamage damage_shown[SOW_MAX_TANKS];
} SowPlayback;

struct _SowWorld
{
  SowGame parent_instance;

  /* After the last event that was settled: what moves are judged by, and gunners see. */
  SowPosition position;
  /* What views see, which follows the aim and the event that is playing out. */
  SowPosition shown;
  /* The ground as this round began. */
  SowTerrain original;
  SowWorldState state;
  GListStore *sprites;

  /* The event that is playing out, and the one before it. */
  SowEvent *event;
  SowEvent *last_event;
  /* Each seat's last shot in this round, or NULL. */
  SowEvent *last_shots[SOW_MAX_TANKS];
  /* The x at which the current tank began its last unbroken series of drives in one direction. */
  double drive_start;
  SowFigures figures;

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
