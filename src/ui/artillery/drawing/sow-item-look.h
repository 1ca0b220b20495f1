/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-item.h"

G_BEGIN_DECLS

/* How something that flies is turned. */
typedef enum
{
  SOW_POSE_POINTING,
  SOW_POSE_SPINNING,
  SOW_POSE_UPRIGHT,
} SowPose;

/* What it leaves behind it. */
typedef enum
{
  SOW_TRAIL_SMOKE,
  SOW_TRAIL_STREAK,
  SOW_TRAIL_SPARKS,
  SOW_TRAIL_RINGS,
} SowTrail;

/* How a shell is drawn in flight. */
typedef struct
{
  /* An image, and its size in the world. */
  const char *image;
  int size;
  SowPose pose;
  SowTrail trail;
} SowShellLook;

/* What makes an item recognisable in a list, in flight, on impact and by ear. */
typedef struct
{
  /* Names for SowArtView: a square icon, and a picture of what it does, 8 wide to 5 high. */
  const char *icon;
  const char *picture;
  SowShellLook shell;
  /* For what it breaks into, if that looks different. */
  SowShellLook fragment;
  /* The colour of its trail, and of its blast's ring and sparks. */
  guint32 color;
  /* The image of its blast. The plain shell has none: it shows the usual hit or miss. */
  const char *explosion;
  /* Names for sow_sound_play_named(): as it leaves the muzzle, and as it takes effect. */
  const char *launch_sound;
  const char *sound;
} SowItemLook;

/* The result is static. */
const SowItemLook *sow_item_get_look (SowItem item);

G_END_DECLS
