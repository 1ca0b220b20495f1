/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/report/sow-report.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "lab/report/sow-table-writers.h"

/* In the text, a longer table would push the first one off the screen. */
#define MAX_LATER_ROWS 66

typedef struct
{
  SowFigure figure;
  SowFigureFlags flags;
} Part;

struct _SowReport
{
  GObject parent_instance;

  SowReportInputs *inputs;
  GString *verdict;
  /* How much of the verdict comes before its details. */
  gsize plain_length;
  GPtrArray *parts;
};

G_DEFINE_FINAL_TYPE (SowReport, sow_report, G_TYPE_OBJECT)

static void
part_free (gpointer data)
{
  Part *part = data;

  g_free (part->figure.caption);
  g_free (part->figure.verdict);
  g_object_unref (part->figure.table);
  g_clear_object (&part->figure.chart);
  g_free (part);
}

static const SowFigure *
get_main_figure (SowReport *self)
{
  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = self->parts->pdata[i];

      if (part->flags & SOW_FIGURE_MAIN)
        return &part->figure;
    }

  return sow_report_get_figure (self, 0);
}

static void
append_part (const Part *part, guint max_rows, GString *text)
{
  guint n_rows = sow_table_get_n_rows (part->figure.table);
  g_autofree char *table = NULL;

  if ((part->flags & SOW_FIGURE_CHART_DATA) || n_rows == 0)
    return;

  g_string_append_printf (text, "\n%s\n", part->figure.title);
  if (n_rows > max_rows)
    {
      g_string_append_printf (text,
                              ngettext ("Add --figure %s to see its %u row.",
                                        "Add --figure %s to see its %u rows.", n_rows),
                              part->figure.key, n_rows);
      g_string_append_c (text, '\n');
      return;
    }

  table = sow_table_to_text (part->figure.table);
  g_string_append (text, table);
  if (part->figure.caption != NULL)
    g_string_append_printf (text, "%s\n", part->figure.caption);
}

static void
add_members (GVariantBuilder *object, GVariant *rows)
{
  g_autoptr (GVariant) row = NULL;
  GVariantIter members;
  const char *key;
  GVariant *value;

  g_variant_get_child (rows, 0, "v", &row);
  g_variant_iter_init (&members, row);
  while (g_variant_iter_loop (&members, "{&sv}", &key, &value))
    sow_data_add (object, key, value);
}

static void
sow_report_finalize (GObject *object)
{
  SowReport *self = SOW_REPORT (object);

  sow_report_inputs_free (self->inputs);
  g_string_free (self->verdict, TRUE);
  g_ptr_array_unref (self->parts);

  G_OBJECT_CLASS (sow_report_parent_class)->finalize (object);
}

static void
sow_report_class_init (SowReportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_report_finalize;
}

static void
sow_report_init (SowReport *self)
{
  self->verdict = g_string_new (NULL);
  self->parts = g_ptr_array_new_with_free_func (part_free);
}

SowReport *
sow_report_new (SowReportInputs *inputs)
{
  SowReport *self = g_object_new (SOW_TYPE_REPORT, NULL);

  self->inputs = inputs;

  return self;
}

void
sow_report_say (SowReport *self, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (self->plain_length > 0 ? "\n" : "");
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (line, format, arguments);
  va_end (arguments);

  g_string_insert (self->verdict, self->plain_length, line->str);
  self->plain_length += line->len;
}

void
sow_report_say_detail (SowReport *self, const char *format, ...)
{
  va_list arguments;

  g_string_append (self->verdict, self->verdict->len > self->plain_length ? "\n" : "\n\n");

  va_start (arguments, format);
  g_string_append_vprintf (self->verdict, format, arguments);
  va_end (arguments);
}

void
sow_report_add (SowReport *self,
                const char *title,
                const char *caption,
                SowTable *table,
                SowChart *chart,
                SowFigureFlags flags)
{
  g_autofree char *footnote = sow_report_inputs_describe (self->inputs);
  Part *part = g_new (Part, 1);

  *part = (Part){ { sow_table_get_key (table), title, g_strdup (caption), table, chart }, flags };
  g_ptr_array_add (self->parts, part);

  if (chart != NULL)
    sow_chart_set_footnote (chart, footnote);
}

void
sow_report_set_figure_verdict (SowReport *self, const char *key, const char *verdict)
{
  SowFigure *figure = (SowFigure *) sow_report_find_figure (self, key);

  g_return_if_fail (figure != NULL && figure->verdict == NULL);

  figure->verdict = g_strdup (verdict);
}

const char *
sow_report_get_verdict (SowReport *self)
{
  return self->verdict->str;
}

SowReportInputs *
sow_report_get_inputs (SowReport *self)
{
  return self->inputs;
}

const SowFigure *
sow_report_get_figure (SowReport *self, guint index)
{
  return index < self->parts->len ? &((Part *) self->parts->pdata[index])->figure : NULL;
}

const SowFigure *
sow_report_find_figure (SowReport *self, const char *key)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (g_str_equal (sow_report_get_figure (self, i)->key, key))
      return sow_report_get_figure (self, i);

  return NULL;
}

char *
sow_report_to_text (SowReport *self)
{
  g_autofree char *settings = sow_report_inputs_describe (self->inputs);
  GString *text = g_string_new (settings);

  g_string_append_c (text, '\n');
  for (guint i = 0; i < self->parts->len; i++)
    append_part (self->parts->pdata[i], i == 0 ? G_MAXUINT : MAX_LATER_ROWS, text);

  /* The verdict comes last, where a terminal leaves it in view. */
  g_string_append_printf (text, "\n%s\n", self->verdict->str);

  return g_string_free (text, FALSE);
}

char *
sow_report_to_csv (SowReport *self, const SowFigure *figure)
{
  return sow_table_to_csv ((figure != NULL ? figure : get_main_figure (self))->table, self->inputs);
}

GVariant *
sow_report_to_data (SowReport *self)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;

  for (guint i = 0; i < sow_report_inputs_get_n_settings (self->inputs); i++)
    sow_data_add (&object, sow_report_inputs_get_key (self->inputs, i),
                  sow_report_inputs_get_value (self->inputs, i));

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = self->parts->pdata[i];
      g_autoptr (GVariant) rows = g_variant_ref_sink (sow_table_to_data (part->figure.table));

      if (part->flags & SOW_FIGURE_FLAT)
        add_members (&object, rows);
      else
        sow_data_add (&object, part->figure.key, rows);
    }

  return sow_data_end (&object);
}
