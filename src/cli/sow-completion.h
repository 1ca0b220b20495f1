/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Answers the shell's completion script: prints each way to complete the last of @words on a line
 * of its own. Where a file's name belongs it prints nothing, and the shell completes that. */
void sow_completion_print (const char *const *words);

G_END_DECLS
