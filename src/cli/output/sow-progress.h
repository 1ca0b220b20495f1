/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-job.h"

G_BEGIN_DECLS

/* Shows how far a job has come, as a bar on standard error if that is a terminal. The bar appears
 * after a moment, so quick jobs never show one. */
typedef struct _SowProgress SowProgress;

/* Begins to follow @job on a thread of its own. The caller frees the result. */
SowProgress *sow_progress_new (SowJob *job);

/* Erases the bar. */
void sow_progress_free (SowProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowProgress, sow_progress_free)

G_END_DECLS
