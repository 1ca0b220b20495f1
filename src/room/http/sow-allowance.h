/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Limits how often something happens. It is a plain value that starts as zeroes. */
typedef struct
{
  /* When all that has been spent will have been earned back, on the monotonic clock. */
  gint64 full_at;
} SowAllowance;

/* An allowance holds @burst and earns @per_second. This says whether any of it is left, */
gboolean sow_allowance_remains (const SowAllowance *self, guint per_second, guint burst);

/* and this spends one, or returns FALSE if there is none. */
gboolean sow_allowance_spend (SowAllowance *self, guint per_second, guint burst);

G_END_DECLS
