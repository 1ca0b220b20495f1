/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Prints, one on each line, what the last of @words could be the beginning of. It prints nothing
 * where a file's name belongs, which a shell finds better. */
void sow_completion_print (const char *const *words);

G_END_DECLS
