/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/career/sow-faces.h"

#include <glib/gi18n.h>
#include <math.h>

#include "chart/kinds/sow-bar-chart.h"
#include "lab/report/sow-format.h"
#include "lab/statistics/sow-statistics.h"

/* Below this many of each face, Pearson's test is not to be trusted. */
#define LEAST_EXPECTED 5

static const SowColumn columns[] = {
  /* Translators: a side of a die or a coin. */
  { "face", N_ ("Face"), SOW_CELL_TEXT },
  { "count", N_ ("Came up"), SOW_CELL_COUNT },
  { "expected", N_ ("If fair"), SOW_CELL_NUMBER },
};

static double
count_rolls (const double *counts, guint n_faces)
{
  double total = 0;

  for (guint face = 0; face < n_faces; face++)
    total += counts[face];

  return total;
}

static char *
judge (double expected, double p_value)
{
  g_autofree char *percent = sow_format_percent (p_value, p_value < SOW_SIGNIFICANCE ? 1 : 0);

  if (expected < LEAST_EXPECTED)
    return g_strdup (_ ("It is too early to tell anything from these counts."));

  if (p_value > SOW_SIGNIFICANCE)
    /* Translators: %s is a percentage. */
    return g_strdup_printf (
        _ ("Nothing is amiss: pure chance gives counts at least this uneven %s of the time."),
        percent);

  /* Translators: %s is a percentage. */
  return g_strdup_printf (_ ("Pure chance gives counts this uneven only %s of the time. If it is "
                             "just luck, they will even out over more games."),
                          percent);
}

static GStrv
list_faces (const SowMeasure *measure, guint n_faces)
{
  gboolean named =
      measure->face_titles != NULL && g_strv_length ((GStrv) measure->face_titles) == n_faces;
  GStrv labels = g_new0 (char *, n_faces + 1);

  for (guint face = 0; face < n_faces; face++)
    labels[face] =
        named ? g_strdup (_ (measure->face_titles[face])) : g_strdup_printf ("%u", face + 1);

  return labels;
}

static void
add_figure (SowReport *report, const SowMeasure *measure, const double *counts, guint n_faces)
{
  g_auto (GStrv) labels = list_faces (measure, n_faces);
  g_autofree double *expected = g_new (double, n_faces);
  double total = count_rolls (counts, n_faces);
  SowTable *table = sow_table_new (measure->key, columns, G_N_ELEMENTS (columns));
  /* Translators: the title of a chart's axis. A die has from 2 to 20 faces. */
  g_autofree char *die = g_strdup_printf (_ ("Face of a die with %u faces"), n_faces);
  SowBarChart *chart =
      sow_bar_chart_new (_ (measure->title), measure->face_titles != NULL ? _ ("Face") : die,
                         (const char **) labels, &(SowAxis){ _ ("Came up"), SOW_UNIT_COUNT });
  /* A coin has an exact test. */
  g_autofree char *caption =
      judge (total / n_faces,
             n_faces == 2 ? sow_p_value (counts[0], total) : sow_die_p_value (counts, n_faces));

  for (guint face = 0; face < n_faces; face++)
    {
      expected[face] = total / n_faces;
      sow_table_add_text (table, labels[face]);
      sow_table_add (table, counts[face], expected[face]);
    }

  sow_bar_chart_add_series (chart, NULL, counts, expected);
  sow_bar_chart_set_expected_name (chart, _ (measure->fair_title));
  sow_report_add (report, _ (measure->title), caption, table, SOW_CHART (chart), SOW_FIGURE_PLAIN);
}

/* Adds up the totals of dice with @n_faces, and returns the next larger size that there is, or 0.
 */
static guint
add_size (SowReport *report, const SowMeasure *measure, GPtrArray *totals, guint n_faces)
{
  g_autofree double *counts = g_new0 (double, n_faces);
  guint next = 0;

  for (guint i = 0; i < totals->len; i++)
    {
      GArray *values = ((const SowTotal *) totals->pdata[i])->values;

      if (values->len > n_faces && (next == 0 || values->len < next))
        next = values->len;
      for (guint face = 0; values->len == n_faces && face < n_faces; face++)
        counts[face] += g_array_index (values, double, face);
    }

  if (count_rolls (counts, n_faces) > 0)
    add_figure (report, measure, counts, n_faces);

  return next;
}

void
sow_report_add_faces (SowReport *self, const SowMeasure *measure, GPtrArray *totals)
{
  for (guint n_faces = 2; n_faces != 0;)
    n_faces = add_size (self, measure, totals, n_faces);
}

double
sow_die_p_value (const double *counts, guint n_faces)
{
  double expected = count_rolls (counts, n_faces) / n_faces;
  guint freedom = n_faces - 1;
  double x = 0, tail, term;

  for (guint face = 0; face < n_faces; face++)
    x += pow (counts[face] - expected, 2) / expected;

  /* The tail of the chi-squared distribution is known for 0 and 1 degrees of freedom, and every two
   * more add one term to it. */
  tail = freedom % 2 == 1 ? erfc (sqrt (x / 2)) : 0;
  term = exp (-x / 2) * (freedom % 2 == 1 ? sqrt (2 * x / G_PI) : 1);
  for (guint degrees = freedom % 2 + 2; degrees <= freedom; degrees += 2)
    {
      tail += term;
      term *= x / degrees;
    }

  return tail;
}
