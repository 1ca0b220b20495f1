/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-lineup.h"

#include <glib/gi18n.h>
#include <math.h>

#include "pig/strategy/sow-pig-reading.h"

struct _SowLineup
{
  GObject parent_instance;

  char *title;
  SowPigSettings settings;
  guint length;
  SowContestant contestants[SOW_MAX_ENTRIES];
  guint ranking[SOW_MAX_ENTRIES];
  gboolean names_hidden;
};

enum
{
  PROP_NAMES_HIDDEN = 1,
};

G_DEFINE_FINAL_TYPE (SowLineup, sow_lineup, G_TYPE_OBJECT)

static double
read_number (SowTable *table, guint row, const char *key)
{
  return sow_table_get_number (table, row, sow_table_find_column (table, key));
}

static void
read_ranking (SowLineup *self, SowTable *table)
{
  guint name_column = sow_table_find_column (table, "name");

  for (guint row = 0; row < self->length; row++)
    for (guint i = 0; i < self->length; i++)
      if (g_str_equal (self->contestants[i].name, sow_table_get_text (table, row, name_column)))
        {
          double place = read_number (table, row, "rank");
          double exact = read_number (table, row, "exact");

          self->ranking[row] = i;
          self->contestants[i].place = isnan (place) ? 0 : place;
          self->contestants[i].rate = isnan (exact) ? read_number (table, row, "rate") : exact;
        }
}

static void
sow_lineup_finalize (GObject *object)
{
  SowLineup *self = SOW_LINEUP (object);

  for (guint i = 0; i < self->length; i++)
    {
      g_free (self->contestants[i].name);
      g_free (self->contestants[i].alias);
      g_free (self->contestants[i].strategy);
      g_free (self->contestants[i].words);
    }
  g_free (self->title);

  G_OBJECT_CLASS (sow_lineup_parent_class)->finalize (object);
}

static void
sow_lineup_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SOW_LINEUP (object)->names_hidden);
}

static void
sow_lineup_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SOW_LINEUP (object)->names_hidden = g_value_get_boolean (value);
}

static void
sow_lineup_class_init (SowLineupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = sow_lineup_finalize;
  object_class->get_property = sow_lineup_get_property;
  object_class->set_property = sow_lineup_set_property;

  g_object_class_install_property (
      object_class, PROP_NAMES_HIDDEN,
      g_param_spec_boolean ("names-hidden", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
sow_lineup_init (SowLineup *self)
{
}

SowLineup *
sow_lineup_new (const char *title,
                const SowPigSettings *settings,
                SowEntries *entries,
                SowReport *report)
{
  SowLineup *self = g_object_new (SOW_TYPE_LINEUP, NULL);

  self->title = g_strdup (title != NULL ? title : _ ("Pig tournament"));
  self->settings = *settings;
  self->length = sow_entries_get_length (entries);
  for (guint i = 0; i < self->length; i++)
    self->contestants[i] = (SowContestant){
      .name = g_strdup (sow_entries_get_name (entries, i)),
      .alias = g_strdup_printf (_ ("Player %u"), i + 1),
      .strategy = g_strdup (sow_entries_get_strategy (entries, i)),
      .words = sow_pig_describe (sow_entries_get_strategy (entries, i)),
    };
  read_ranking (self, sow_report_find_figure (report, "ranking")->table);

  return self;
}

guint
sow_lineup_get_length (SowLineup *self)
{
  return self->length;
}

gboolean
sow_lineup_get_names_hidden (SowLineup *self)
{
  return self->names_hidden;
}

const char *
sow_lineup_get_title (SowLineup *self)
{
  return self->title;
}

const SowPigSettings *
sow_lineup_get_settings (SowLineup *self)
{
  return &self->settings;
}

const SowContestant *
sow_lineup_get (SowLineup *self, guint index)
{
  g_return_val_if_fail (index < self->length, NULL);

  return &self->contestants[index];
}

const char *
sow_lineup_get_name (SowLineup *self, guint index)
{
  const SowContestant *contestant = sow_lineup_get (self, index);

  return self->names_hidden ? contestant->alias : contestant->name;
}

guint
sow_lineup_find_ranked (SowLineup *self, guint row)
{
  g_return_val_if_fail (row < self->length, 0);

  return self->ranking[row];
}
