/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/career/sow-faces.h"

#include <glib/gi18n.h>
#include <math.h>

#include "chart/sow-bar-chart.h"
#include "lab/sow-format.h"
#include "lab/sow-statistics.h"

#define COIN_FACES 2

/* Below this many of each face, Pearson's test is not to be trusted. */
#define LEAST_EXPECTED 5

/* Indexed as the counts are. */
static const struct
{
  const char *key;
  const char *title;
} sorts[2][2] = {
  { { "dice", N_ ("Faces Rolled") }, { "coin", N_ ("Coin Tosses") } },
  { { "real_dice", N_ ("Faces Rolled with Real Dice") },
    { "real_coin", N_ ("Tosses of a Real Coin") } },
};

static const SowColumn columns[] = {
  /* Translators: a side of a die or a coin. */
  { "face", N_ ("Face"), SOW_CELL_TEXT },
  { "count", N_ ("Came up"), SOW_CELL_COUNT },
  { "expected", N_ ("If fair"), SOW_CELL_NUMBER },
};

static guint64
count_rolls (const guint64 *counts)
{
  guint64 total = 0;

  for (guint face = 0; face < SOW_DIE_FACES; face++)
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

static void
add_figure (SowReport *report, const guint64 *counts, gboolean real, gboolean coin)
{
  const char *const coin_labels[] = { _ ("Tails"), _ ("Heads"), NULL };
  const char *const die_labels[] = { "1", "2", "3", "4", "5", "6", NULL };
  const char *const *labels = coin ? coin_labels : die_labels;
  const char *title = _ (sorts[real][coin].title);
  guint n_faces = coin ? COIN_FACES : SOW_DIE_FACES;
  guint64 total = count_rolls (counts);
  double values[SOW_DIE_FACES], expected[SOW_DIE_FACES];
  SowTable *table = sow_table_new (sorts[real][coin].key, columns, G_N_ELEMENTS (columns));
  SowBarChart *chart =
      sow_bar_chart_new (title, _ ("Face"), labels, &(SowAxis){ _ ("Came up"), SOW_UNIT_COUNT });
  g_autofree char *caption = judge ((double) total / n_faces, coin ? sow_p_value (counts[0], total)
                                                                   : sow_die_p_value (counts));

  for (guint face = 0; face < n_faces; face++)
    {
      values[face] = counts[face];
      expected[face] = (double) total / n_faces;
      sow_table_add_text (table, labels[face]);
      sow_table_add (table, values[face], expected[face]);
    }

  sow_bar_chart_add_series (chart, NULL, values, expected);
  sow_bar_chart_set_expected_name (chart, coin ? _ ("Fair coin") : _ ("Fair dice"));
  sow_report_add (report, title, caption, table, SOW_CHART (chart), SOW_FIGURE_PLAIN);
}

void
sow_faces_add_game (SowFaces *self, SowPigGame *game, guint seat)
{
  const SowPigSettings *settings = sow_pig_game_get_settings (game);
  guint64 *counts =
      self->counts[!!settings->real_dice][sow_pig_variant_is_coin (settings->variant)];
  guint n_entries;
  const SowPigEntry *log = sow_pig_game_get_log (game, &n_entries);

  for (guint i = 0; i < n_entries; i++)
    for (guint die = 0; log[i].seat == seat && die < log[i].n_faces; die++)
      counts[log[i].faces[die] - 1]++;
}

void
sow_report_add_faces (SowReport *self, const SowFaces *faces)
{
  for (int real = FALSE; real <= TRUE; real++)
    for (int coin = FALSE; coin <= TRUE; coin++)
      if (count_rolls (faces->counts[real][coin]) > 0)
        add_figure (self, faces->counts[real][coin], real, coin);
}

double
sow_die_p_value (const guint64 counts[SOW_DIE_FACES])
{
  double expected = (double) count_rolls (counts) / SOW_DIE_FACES;
  double x = 0;

  for (guint face = 0; face < SOW_DIE_FACES; face++)
    x += pow (counts[face] - expected, 2) / expected;

  /* The tail of the chi-squared distribution with five degrees of freedom has this closed form. */
  return erfc (sqrt (x / 2)) + sqrt (2 * x / G_PI) * exp (-x / 2) * (1 + x / 3);
}
