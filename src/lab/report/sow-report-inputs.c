/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/report/sow-report-inputs.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"

typedef struct
{
  const char *key;
  const char *title;
  GVariant *value;
} Setting;

struct _SowReportInputs
{
  GArray *settings;
};

static void
setting_clear (gpointer data)
{
  g_variant_unref (((Setting *) data)->value);
}

static const Setting *
get_setting (SowReportInputs *self, guint index)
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

SowReportInputs *
sow_report_inputs_new (void)
{
  SowReportInputs *self = g_new (SowReportInputs, 1);

  self->settings = g_array_new (FALSE, FALSE, sizeof (Setting));
  g_array_set_clear_func (self->settings, setting_clear);

  return self;
}

void
sow_report_inputs_free (SowReportInputs *self)
{
  g_array_unref (self->settings);
  g_free (self);
}

void
sow_report_inputs_add (SowReportInputs *self, const char *key, const char *title, GVariant *value)
{
  Setting setting = { key, title, g_variant_ref_sink (value) };

  g_array_append_val (self->settings, setting);
}

void
sow_report_inputs_add_int (SowReportInputs *self, const char *key, const char *title, gint64 value)
{
  sow_report_inputs_add (self, key, title, g_variant_new_int64 (value));
}

void
sow_report_inputs_add_text (SowReportInputs *self,
                            const char *key,
                            const char *title,
                            const char *value)
{
  sow_report_inputs_add (self, key, title,
                         g_variant_new_take_string (g_utf8_make_valid (value, -1)));
}

guint
sow_report_inputs_get_n_settings (SowReportInputs *self)
{
  return self->settings->len;
}

const char *
sow_report_inputs_get_key (SowReportInputs *self, guint index)
{
  return get_setting (self, index)->key;
}

GVariant *
sow_report_inputs_get_value (SowReportInputs *self, guint index)
{
  return get_setting (self, index)->value;
}

char *
sow_report_inputs_describe (SowReportInputs *self)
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
