/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/sow-driver.h"

G_BEGIN_DECLS

/* Play, pause, step and a scrubber. It is visible only while its driver is replaying. */
#define SOW_TYPE_REPLAY_BAR (sow_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (SowReplayBar, sow_replay_bar, SOW, REPLAY_BAR, AdwBin)

/* Call it once. */
void sow_replay_bar_set_driver (SowReplayBar *self, SowDriver *driver);

/* Playing at the end begins again. */
void sow_replay_bar_set_playing (SowReplayBar *self, gboolean playing);

G_END_DECLS
