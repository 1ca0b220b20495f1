/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/physics/sow-landscape-kind.h"

G_BEGIN_DECLS

#define SOW_N_PROPS 3

/* How a landscape is drawn. The images are names for sow_art_render(). */
typedef struct
{
  /* The sky and the distance. */
  const char *day;
  const char *night;
  /* The inside of the earth, which repeats. */
  const char *ground;
  /* What stands on ground that no blast has touched. */
  const char *props[SOW_N_PROPS];

  /* What shows the wind: a streamer that is tied to a stand at @tie_height. In a calm it hangs at
   * @calm_angle degrees below the horizontal, or rises if that is negative. */
  const char *stand;
  const char *streamer;
  int tie_height;
  int calm_angle;

  /* The grass, sand or snow that covers the earth, the shade under it, and its outline. */
  guint32 cover;
  guint32 cover_shade;
  guint32 outline;
  gboolean tufts;
  /* Earth that a blast has thrown or piled up. */
  guint32 soil;
} SowLandscapeLook;

/* The result is static. */
const SowLandscapeLook *sow_landscape_get_look (SowLandscapeKind kind);

G_END_DECLS
