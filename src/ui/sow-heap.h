/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Drawing a page takes megabytes of scratch surfaces, which glibc keeps after they are freed. This
 * returns them to the system, once each time that @clock has stopped painting. */
void sow_trim_heap_when_still (GdkFrameClock *clock);

G_END_DECLS
