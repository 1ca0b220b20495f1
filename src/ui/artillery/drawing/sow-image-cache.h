/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/sow-art.h"

G_BEGIN_DECLS

/* The SVGs of data/sprites, each rasterised once for a size, a colour and a scale factor. */
typedef struct _SowImageCache SowImageCache;

/* An empty cache, which the caller frees. Set its resolution before painting. */
SowImageCache *sow_image_cache_new (void);
void sow_image_cache_free (SowImageCache *self);

/* Sets the logical pixels to a unit, and the device pixels to a logical one. */
void sow_image_cache_set_resolution (SowImageCache *self, double zoom, int scale);

/* Paints the image @name, such as "sprites/shell", centred on @cr's origin. Its size is in units.
 */
void sow_image_cache_paint (SowImageCache *self,
                            cairo_t *cr,
                            const char *name,
                            int color,
                            double width,
                            double height,
                            double alpha);

G_END_DECLS
