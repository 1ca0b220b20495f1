/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/sow-disk-task.h"

G_BEGIN_DECLS

/* Says in plain @text what has been deleted, with a button that runs @restore as a disk task on
 * @arguments. */
void sow_show_undo_toast (GtkWidget *widget,
                          const char *text,
                          void (*restore) (SowDiskTask *task),
                          GVariant *arguments);

G_END_DECLS
