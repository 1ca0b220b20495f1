/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/session/sow-activity.h"

static guint changed_signal;

G_DEFINE_INTERFACE (SowActivity, sow_activity, G_TYPE_OBJECT)

static void
sow_activity_default_init (SowActivityInterface *iface)
{
  changed_signal = g_signal_new ("changed", SOW_TYPE_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

void
sow_activity_emit_changed (SowActivity *self, gboolean new_position)
{
  g_return_if_fail (SOW_IS_ACTIVITY (self));

  g_signal_emit (self, changed_signal, 0, new_position);
}
