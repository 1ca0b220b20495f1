/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A saved player's wins, opponents and charts, worked out on another thread while it is on show. */
#define SOW_TYPE_CAREER_VIEW (sow_career_view_get_type ())
G_DECLARE_FINAL_TYPE (SowCareerView, sow_career_view, SOW, CAREER_VIEW, AdwBin)

/* Shows the saved player @name, as their games are now. */
void sow_career_view_load (SowCareerView *self, const char *name);

G_END_DECLS
