/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SOW_PALETTE_N_SERIES 8

/* A chart's colours, each as 0xRRGGBB. */
typedef struct
{
  guint32 paper;
  guint32 ink;
  guint32 faint_ink;
  guint32 grid;
  /* The first two are a cool and a warm colour, which stand for opposites. */
  guint32 series[SOW_PALETTE_N_SERIES];
} SowPalette;

/* The light palette is also the one for print. */
const SowPalette *sow_palette_get (gboolean dark, gboolean high_contrast);

/* The colours repeat past the last. */
guint32 sow_palette_get_series (const SowPalette *self, guint series);

/* @color thinned with paper, from none of it at a @strength of 0 to all of it at 1. */
guint32 sow_palette_tint (const SowPalette *self, guint32 color, double strength);

/* Black or white, whichever is easier to read on @background. */
guint32 sow_palette_get_ink_on (guint32 background);

G_END_DECLS
