/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/lab/classes/sow-classes.h"

G_BEGIN_DECLS

/* Chooses which class is open, and makes, renames and deletes classes.
 *
 * Signals: "opened", when another class or none is to be shown, and "renamed". */
#define SOW_TYPE_CLASS_BAR (sow_class_bar_get_type ())
G_DECLARE_FINAL_TYPE (SowClassBar, sow_class_bar, SOW, CLASS_BAR, AdwBin)

/* Call it once, before anything else. */
void sow_class_bar_set_classes (SowClassBar *self, SowClasses *classes);

/* The open class, or NULL. It is valid until the classes next change. */
const SowSavedClass *sow_class_bar_get_open (SowClassBar *self);

/* An @id that is NULL or unknown opens none. */
void sow_class_bar_open (SowClassBar *self, const char *id);

/* Makes an empty class and opens it. A @name that is taken gets a number. */
void sow_class_bar_create (SowClassBar *self, const char *name);

G_END_DECLS
