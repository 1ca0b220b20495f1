/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Packs NULL-terminated pairs of a path and its contents into a new zip file, with a @password
 * unless that is NULL. */
GBytes *pack_zip (const char *const *parts, const char *password);

/* Each packs a new workbook around the parts that hold its cells. The .xlsx has two sheets, whose
 * files are numbered against the order of their tabs. */
GBytes *pack_xlsx (const char *strings, const char *first_sheet, const char *second_sheet);
GBytes *pack_ods (const char *content);

G_END_DECLS
