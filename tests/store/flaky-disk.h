/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes one of SQLite's calls to the system fail, beneath all of SQLite's own code. */

typedef enum
{
  FLAKY_OPEN,
  FLAKY_STAT,
  FLAKY_LOCK,
  FLAKY_READ,
  FLAKY_WRITE,
  FLAKY_SYNC,
  FLAKY_TRUNCATE,
  FLAKY_UNLINK,
} FlakyCall;

/* Of the calls of the kind @call from here on, number @position, from 1, fails with @error_number.
 */
void flaky_disk_arm (FlakyCall call, guint position, int error_number);

/* Lets every call succeed again, and returns whether one has failed. */
gboolean flaky_disk_disarm (void);

G_END_DECLS
