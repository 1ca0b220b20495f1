/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The seed and settings that reproduce a report, in the order in which they were added. */
typedef struct _SowRecipe SowRecipe;

/* An empty list, which the caller frees. */
SowRecipe *sow_recipe_new (void);
void sow_recipe_free (SowRecipe *self);

/* @key names the setting in CSV and JSON. @title is translated, or NULL to leave the setting out
 * of the description. Both are static. @value is a boolean, a number or text (see sow-data.h), and
 * is consumed if it is floating. */
void sow_recipe_add (SowRecipe *self, const char *key, const char *title, GVariant *value);
void sow_recipe_add_int (SowRecipe *self, const char *key, const char *title, gint64 value);
void sow_recipe_add_text (SowRecipe *self, const char *key, const char *title, const char *value);

/* The settings one by one. @self owns the key and the value. */
guint sow_recipe_get_n_settings (SowRecipe *self);
const char *sow_recipe_get_key (SowRecipe *self, guint index);
GVariant *sow_recipe_get_value (SowRecipe *self, guint index);

/* One line, such as "Variant: pig · Goal: 100 · Seed: 42". The caller frees it. */
char *sow_recipe_describe (SowRecipe *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowRecipe, sow_recipe_free)

G_END_DECLS
