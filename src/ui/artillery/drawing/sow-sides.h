/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>

#include "artillery/match/sow-position.h"

G_BEGIN_DECLS

/* The post that marks an open side reaches this far above the ground. */
#define SOW_POST_HEIGHT 46

/* Marks the two sides of the field in the part that @cr's clip shows, in world units, so that one
 * can tell what they do to a shell. */
void sow_sides_draw (const SowPosition *position, cairo_t *cr);

G_END_DECLS
