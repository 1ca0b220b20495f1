/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-palette.h"

#include <math.h>

/* Above this relative luminance black has more contrast than white, by WCAG 2's formula. */
#define MIDDLE_LUMINANCE 0.179

/* The hues are Okabe and Ito's, which people with any common colour blindness can tell apart.
 * Each is made darker or lighter until it has a contrast of 3 to 1 with its paper. */
#define ON_LIGHT 0x0072b2, 0xd55e00, 0x009e73, 0xb8608f, 0xb57c00, 0x3596cc, 0x3d3846, 0x857d00
#define ON_DARK 0x56b4e9, 0xff9142, 0x2ec99c, 0xe59cc4, 0xf0e442, 0x8c93ff, 0xdeddda, 0xc49a5a

static const SowPalette palettes[2][2] = {
  {
      { 0xffffff, 0x241f31, 0x5e5c64, 0xe4e3e1, { ON_LIGHT } },
      { 0xffffff, 0x000000, 0x000000, 0xa8a7a3, { ON_LIGHT } },
  },
  {
      { 0x1e1e1e, 0xffffff, 0xc0bfbc, 0x3d3d3d, { ON_DARK } },
      { 0x1e1e1e, 0xffffff, 0xffffff, 0x77767b, { ON_DARK } },
  },
};

const SowPalette *
sow_palette_get (gboolean dark, gboolean high_contrast)
{
  return &palettes[dark != FALSE][high_contrast != FALSE];
}

guint32
sow_palette_get_series (const SowPalette *self, guint series)
{
  return self->series[series % SOW_PALETTE_N_SERIES];
}

guint32
sow_palette_tint (const SowPalette *self, guint32 color, double strength)
{
  guint32 tint = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    {
      double from = (self->paper >> shift) & 0xff;
      double to = (color >> shift) & 0xff;

      tint |= (guint32) lround (from + (to - from) * strength) << shift;
    }

  return tint;
}

static double
to_linear (guint32 channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

guint32
sow_palette_get_ink_on (guint32 background)
{
  double luminance = 0.2126 * to_linear (background >> 16) + 0.7152 * to_linear (background >> 8) +
                     0.0722 * to_linear (background);

  return luminance > MIDDLE_LUMINANCE ? 0x000000 : 0xffffff;
}
