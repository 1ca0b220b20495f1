/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/form/sow-entry-list.h"

G_BEGIN_DECLS

/* Asks for a class's CSV file, and puts its entries in place of those in @list. A file with a bad
 * row changes nothing, and a dialog says what is wrong with it. */
void sow_import_class (SowEntryList *list);

G_END_DECLS
