/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/sow-recipe.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"

typedef struct
{
  const char *key;
  const char *title;
  GVariant *value;
} Setting;

struct _SowRecipe
{
  GArray *settings;
};

static void
setting_clear (gpointer data)
{
  g_variant_unref (((Setting *) data)->value);
}

static const Setting *
get_setting (SowRecipe *self, guint index)
{
  return &g_array_index (self->settings, Setting, index);
}

/* Numbers get no separators, so that a seed can be typed in again as it is shown. */
static char *
format_value (GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return sow_text_printable (g_variant_get_string (value, NULL));

  return g_variant_is_of_type (value, G_VARIANT_TYPE_INT64)
             ? g_strdup_printf ("%" G_GINT64_FORMAT, g_variant_get_int64 (value))
             : g_variant_print (value, FALSE);
}

SowRecipe *
sow_recipe_new (void)
{
  SowRecipe *self = g_new (SowRecipe, 1);

  self->settings = g_array_new (FALSE, FALSE, sizeof (Setting));
  g_array_set_clear_func (self->settings, setting_clear);

  return self;
}

void
sow_recipe_free (SowRecipe *self)
{
  g_array_unref (self->settings);
  g_free (self);
}

void
sow_recipe_add (SowRecipe *self, const char *key, const char *title, GVariant *value)
{
  Setting setting = { key, title, g_variant_ref_sink (value) };

  g_array_append_val (self->settings, setting);
}

void
sow_recipe_add_int (SowRecipe *self, const char *key, const char *title, gint64 value)
{
  sow_recipe_add (self, key, title, g_variant_new_int64 (value));
}

void
sow_recipe_add_text (SowRecipe *self, const char *key, const char *title, const char *value)
{
  sow_recipe_add (self, key, title, g_variant_new_take_string (g_utf8_make_valid (value, -1)));
}

guint
sow_recipe_get_n_settings (SowRecipe *self)
{
  return self->settings->len;
}

const char *
sow_recipe_get_key (SowRecipe *self, guint index)
{
  return get_setting (self, index)->key;
}

GVariant *
sow_recipe_get_value (SowRecipe *self, guint index)
{
  return get_setting (self, index)->value;
}

char *
sow_recipe_describe (SowRecipe *self)
{
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < self->settings->len; i++)
    {
      const Setting *setting = get_setting (self, i);
      g_autofree char *value = format_value (setting->value);

      if (setting->title == NULL)
        continue;
      if (line->len > 0)
        g_string_append (line, " · ");
      /* Translators: a setting and its value, such as "Goal: 100". */
      g_string_append_printf (line, C_ ("setting", "%s: %s"), setting->title, value);
    }

  return g_string_free (line, FALSE);
}
