/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"
#include "core/sow-reader.h"

G_BEGIN_DECLS

/* Its name in records, such as "shop". The result is static. */
const char *sow_phase_get_id (SowPhase phase);

/* The position as an object of data, as a floating reference. Of the ground and the pool it holds
 * only what differs from @before, and unless it is to be @whole the same goes for everything else.
 */
GVariant *sow_position_to_data (const SowPosition *self, const SowPosition *before, gboolean whole);

/* Changes @self by what sow_position_to_data() wrote. Check the result before using it. */
void sow_position_read (SowPosition *self, SowReader *reader, gboolean whole);

G_END_DECLS
