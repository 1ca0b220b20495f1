/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/classroom/sheet/sow-sheet.h"

G_BEGIN_DECLS

/* Who sent each row of a form's sheet. An e-mail address serves only to tell that a pupil has
 * handed in twice, so addresses are taken out of the sheet before anything else can show them. */
typedef struct _SowSenders SowSenders;

/* Removes every address from the cells of @sheet, which must outlive the result. */
SowSenders *sow_senders_take (SowSheet *sheet);
void sow_senders_free (SowSenders *self);

/* The number of the last row from the same sender as the row at @index, or 0 if that is the last.
 */
guint sow_senders_find_later_row (SowSenders *self, guint index);

/* A new copy of @text without its addresses, and without spaces around it. */
char *sow_strip_addresses (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowSenders, sow_senders_free)

G_END_DECLS
