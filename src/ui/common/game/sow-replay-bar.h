/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/session/sow-session.h"

G_BEGIN_DECLS

/* Play, pause, step and a scrubber. It is visible only while its session is replaying. */
#define SOW_TYPE_REPLAY_BAR (sow_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (SowReplayBar, sow_replay_bar, SOW, REPLAY_BAR, AdwBin)

/* Call it once. */
void sow_replay_bar_set_session (SowReplayBar *self, SowSession *session);

G_END_DECLS
