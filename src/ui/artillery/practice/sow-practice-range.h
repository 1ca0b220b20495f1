/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/session/sow-session.h"

G_BEGIN_DECLS

/* Where every weapon can be fired at targets, on any ground and in any wind, with the path of a
 * plain shell drawn in advance. It runs a game of its own, which is never saved. */
#define SOW_TYPE_PRACTICE_RANGE (sow_practice_range_get_type ())
G_DECLARE_FINAL_TYPE (SowPracticeRange, sow_practice_range, SOW, PRACTICE_RANGE, AdwBin)

/* A floating reference. The tank has the name and colour of @person. The range pauses and hurries
 * with @page_session, which is the one that the window's buttons act on. */
SowPracticeRange *sow_practice_range_new (SowPlayer *person, SowSession *page_session);

void sow_practice_range_set_narrow (SowPracticeRange *self, gboolean narrow);

G_END_DECLS
