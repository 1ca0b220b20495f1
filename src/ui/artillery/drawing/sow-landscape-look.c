/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-landscape-look.h"

/* Each landscape has a folder of images. */
#define IMAGES(folder, a, b, c)                                                                    \
  .day = "sprites/" folder "/day", .night = "sprites/" folder "/night",                            \
  .ground = "sprites/" folder "/ground", .stand = "sprites/" folder "/stand",                      \
  .streamer = "sprites/" folder "/streamer",                                                       \
  .props = { "sprites/" folder "/" a, "sprites/" folder "/" b, "sprites/" folder "/" c }

static const SowLandscapeLook looks[SOW_N_LANDSCAPES] = {
  [SOW_LANDSCAPE_FARM] = {
    IMAGES ("farm", "tree", "fence", "sunflowers"),
    .tie_height = 88,
    .calm_angle = 80,
    .cover = 0x57d06f,
    .cover_shade = 0x26a269,
    .outline = 0x1d7d52,
    .tufts = TRUE,
    .soil = 0x8d6240,
  },
  [SOW_LANDSCAPE_DESERT] = {
    IMAGES ("desert", "cactus", "rocks", "pear"),
    .tie_height = 80,
    .calm_angle = 80,
    .cover = 0xfbd36f,
    .cover_shade = 0xe8a33d,
    .outline = 0xa8602f,
    .soil = 0xb9733c,
  },
  [SOW_LANDSCAPE_SNOW] = {
    IMAGES ("snow", "pine", "igloo", "penguin"),
    .tie_height = 56,
    .calm_angle = 75,
    .cover = 0xffffff,
    .cover_shade = 0xc4dcf7,
    .outline = 0x5b78b0,
    .soil = 0xdbe9fa,
  },
  [SOW_LANDSCAPE_VOLCANO] = {
    IMAGES ("volcano", "snag", "crystals", "egg"),
    .tie_height = 34,
    .calm_angle = -90,
    .cover = 0x7a6673,
    .cover_shade = 0x2d222b,
    .outline = 0x241f31,
    .soil = 0x66525e,
  },
  [SOW_LANDSCAPE_MOON] = {
    IMAGES ("moon", "dish", "crystals", "alien"),
    .tie_height = 76,
    .calm_angle = 70,
    .cover = 0xecebf5,
    .cover_shade = 0xc9c7dc,
    .outline = 0x4f4d78,
    .soil = 0x8f8da8,
  },
  [SOW_LANDSCAPE_COAST] = {
    IMAGES ("coast", "palm", "parasol", "crab"),
    .tie_height = 88,
    .calm_angle = 80,
    .cover = 0xfdf0c0,
    .cover_shade = 0xefd494,
    .outline = 0xb08a4e,
    .soil = 0xc9a46a,
  },
};

const SowLandscapeLook *
sow_landscape_get_look (SowLandscapeKind kind)
{
  g_return_val_if_fail (kind < SOW_N_LANDSCAPES, NULL);

  return &looks[kind];
}
