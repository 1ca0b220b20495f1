/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/classroom/sow-class-list.h"

G_BEGIN_DECLS

/* Shows which columns and encoding a class list was read with and what is in doubt about them, and
 * lets the user choose others.
 *
 * Signal: "changed". */
#define SOW_TYPE_IMPORT_CHOICES (sow_import_choices_get_type ())
G_DECLARE_FINAL_TYPE (SowImportChoices, sow_import_choices, SOW, IMPORT_CHOICES, AdwBin)

/* What has been chosen so far. Its strings are valid until the next change. */
SowClassChoices sow_import_choices_get (SowImportChoices *self);

/* @list is NULL if the file could not be read. Only a text file @has_encoding. */
void sow_import_choices_show (SowImportChoices *self,
                              const SowClassList *list,
                              gboolean has_encoding);

G_END_DECLS
