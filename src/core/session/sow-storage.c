/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/session/sow-storage.h"

G_DEFINE_INTERFACE (SowStorage, sow_storage, G_TYPE_OBJECT)

static void
sow_storage_default_init (SowStorageInterface *iface)
{
  g_signal_new ("emptied", SOW_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("player-renamed", SOW_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}
