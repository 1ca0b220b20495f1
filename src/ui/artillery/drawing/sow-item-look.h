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

/* How a shell is drawn in flight. */
typedef struct
{
  /* An image in data/sprites, and its size in the world. */
  const char *image;
  int size;
  SowPose pose;
} SowShellLook;

/* What makes an item recognisable in a list, in flight and on impact. */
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
  /* In place of the usual images of a hit and a miss. */
  const char *explosion;
} SowItemLook;

/* The result is static. */
const SowItemLook *sow_item_get_look (SowItem item);

G_END_DECLS
