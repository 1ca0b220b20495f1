/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-job.h"

G_BEGIN_DECLS

/* A bar on standard error, if that is a terminal, from a moment after it is made until it is
 * freed. */
typedef struct _SowProgress SowProgress;

SowProgress *sow_progress_new (SowJob *job);
void sow_progress_free (SowProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowProgress, sow_progress_free)

G_END_DECLS
