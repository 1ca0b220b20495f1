/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-heap.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define STILL_MS 500

static guint timeout_id;

static void
trim (gpointer user_data)
{
  timeout_id = 0;
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static void
on_painted (GdkFrameClock *clock)
{
  g_clear_handle_id (&timeout_id, g_source_remove);
  timeout_id = g_timeout_add_once (STILL_MS, trim, NULL);
}

void
sow_trim_heap_when_still (GdkFrameClock *clock)
{
  g_signal_connect (clock, "after-paint", G_CALLBACK (on_painted), NULL);
}
