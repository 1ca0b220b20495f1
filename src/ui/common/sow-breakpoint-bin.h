/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Tells its child when room is tight, as AdwBreakpointBin does from libadwaita 1.4 on. It asks
 * for no more than its own size request, so the child has to fit that in its tightest layout.
 *
 * Below "narrow-width" or "short-height", which grow with the size of text, the read-only
 * property "narrow" or "short" is set, and so is the style class of the same name. */
#define SOW_TYPE_BREAKPOINT_BIN (sow_breakpoint_bin_get_type ())
G_DECLARE_FINAL_TYPE (SowBreakpointBin, sow_breakpoint_bin, SOW, BREAKPOINT_BIN, AdwBin)

gboolean sow_breakpoint_bin_get_narrow (SowBreakpointBin *self);

G_END_DECLS
