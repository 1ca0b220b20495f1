/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-simulation-options.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "core/sow-parse.h"
#include "core/sow-random.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

/* What each study has for itself, so that trying things out never changes a class's results. */
typedef struct
{
  /* As typed. The games are NULL until they have been. */
  char *games;
  char *seed;
} Typed;

struct _SowSimulationOptions
{
  AdwPreferencesGroup parent_instance;

  AdwPreferencesRow *games_row;
  GtkEditable *games_entry;
  GtkEditable *seed_entry;

  Typed typed[SOW_N_STUDIES];
  SowStudy study;
  guint n_seeds;
  gboolean filling_in;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowSimulationOptions, sow_simulation_options, ADW_TYPE_PREFERENCES_GROUP)

/* The studies of a class's entries share the tournament's. */
static Typed *
get_typed (SowSimulationOptions *self)
{
  return &self->typed[sow_study_get_needs (self->study) & SOW_NEEDS_ENTRIES ? SOW_STUDY_TOURNAMENT
                                                                            : self->study];
}

static void
on_edited (SowSimulationOptions *self, GtkEditable *entry)
{
  char **text = entry == self->games_entry ? &get_typed (self)->games : &get_typed (self)->seed;

  if (self->filling_in)
    return;

  g_free (*text);
  *text = g_strdup (gtk_editable_get_text (entry));
  g_signal_emit (self, changed_signal, 0);
}

static char *
make_seed (guint number)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, sow_get_seed (number));
}

static void
show_text (SowSimulationOptions *self, GtkEditable *entry, const char *text)
{
  self->filling_in = TRUE;
  gtk_editable_set_text (entry, text);
  self->filling_in = FALSE;
}

static void
show_number (SowSimulationOptions *self, GtkEditable *entry, guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

  show_text (self, entry, text);
}

static void
sow_simulation_options_finalize (GObject *object)
{
  SowSimulationOptions *self = SOW_SIMULATION_OPTIONS (object);

  for (SowStudy study = 0; study < SOW_N_STUDIES; study++)
    {
      g_free (self->typed[study].games);
      g_free (self->typed[study].seed);
    }

  G_OBJECT_CLASS (sow_simulation_options_parent_class)->finalize (object);
}

static void
sow_simulation_options_class_init (SowSimulationOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_simulation_options_finalize;

  changed_signal = g_signal_new ("changed", SOW_TYPE_SIMULATION_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/form/sow-simulation-options.ui");
  gtk_widget_class_bind_template_child (widget_class, SowSimulationOptions, games_row);
  gtk_widget_class_bind_template_child (widget_class, SowSimulationOptions, games_entry);
  gtk_widget_class_bind_template_child (widget_class, SowSimulationOptions, seed_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
sow_simulation_options_init (SowSimulationOptions *self)
{
  for (SowStudy study = 0; study < SOW_N_STUDIES; study++)
    self->typed[study].seed = make_seed (0);

  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_typed (SowSimulationOptions *self)
{
  show_text (self, self->games_entry,
             get_typed (self)->games != NULL ? get_typed (self)->games : "");
  show_text (self, self->seed_entry, get_typed (self)->seed);
}

void
sow_simulation_options_set_study (SowSimulationOptions *self, SowStudy study)
{
  const char *title =
      study == SOW_STUDY_MULTIPLAYER || study == SOW_STUDY_SOLO ? _ ("Games") : _ ("Games a pair");

  adw_preferences_row_set_title (self->games_row, title);
  sow_set_accessible_label (self->games_entry, title);

  self->study = study;
  show_typed (self);
}

static guint64
suggest_games (const SowQuestion *question)
{
  gboolean is_artillery = question->study == SOW_STUDY_GUNNERS;
  /* The number of games, over all pairs, that takes about a second. */
  guint64 budget = is_artillery ? 5000 : 10000000;
  guint64 n = question->entries != NULL ? sow_entries_get_length (question->entries) : 0;
  guint64 n_pairs = n * (n - 1) / 2;
  guint64 suggestion = is_artillery ? 200 : 100000;

  if (question->study == SOW_STUDY_SOLO)
    n_pairs = n;
  else if (question->study == SOW_STUDY_SWEEP)
    n_pairs = MAX (question->sweep.last - question->sweep.first + 1, 0);

  while (suggestion * n_pairs > budget && suggestion >= 100)
    suggestion /= 10;

  return suggestion;
}

/* People write 100,000, 100.000 or 100 000, as the Lab's own sentences do. */
static char *
dup_ungrouped (GtkEditable *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_auto (GStrv) groups = NULL;

  if (!g_regex_match_simple ("^[1-9][0-9]{0,2}([,.'’\\h][0-9]{3})+$", text, G_REGEX_DEFAULT,
                             G_REGEX_MATCH_DEFAULT))
    return g_steal_pointer (&text);

  groups = g_regex_split_simple ("[^0-9]", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  return g_strjoinv ("", groups);
}

static gboolean
read_number (GtkEditable *entry, gint64 min, gint64 max, guint64 *number, GError **error)
{
  g_autofree char *text = dup_ungrouped (entry);
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (entry), ADW_TYPE_PREFERENCES_ROW);
  const char *title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row));
  gint64 value = 0;
  gboolean valid = sow_parse_int (text, title, min, max, &value, error);

  sow_widget_toggle_class (entry, "error", !valid);
  *number = value;

  return valid;
}

gboolean
sow_simulation_options_read (SowSimulationOptions *self, SowQuestion *question, GError **error)
{
  /* Where there are exact figures, they can be had alone. */
  gboolean has_exact =
      question->study != SOW_STUDY_GUNNERS && question->study != SOW_STUDY_MULTIPLAYER;

  if (get_typed (self)->games == NULL)
    show_number (self, self->games_entry, suggest_games (question));

  return read_number (self->games_entry, has_exact ? 0 : 1, SOW_MAX_GAMES,
                      &question->simulation.games, error) &&
         read_number (self->seed_entry, 0, SOW_MAX_SEED, &question->simulation.seed, error);
}

void
sow_simulation_options_choose_seed (SowSimulationOptions *self)
{
  g_free (get_typed (self)->seed);
  get_typed (self)->seed = make_seed (++self->n_seeds);
  show_typed (self);
  g_signal_emit (self, changed_signal, 0);
}

void
sow_simulation_options_save (SowSimulationOptions *self, SowStudy study, GVariantBuilder *object)
{
  if (self->typed[study].games != NULL)
    sow_data_add_string (object, "games", self->typed[study].games);
  sow_data_add_string (object, "seed", self->typed[study].seed);
}

void
sow_simulation_options_load (SowSimulationOptions *self,
                             SowStudy study,
                             GVariant *object,
                             gboolean with_seed)
{
  Typed *typed = &self->typed[study];

  g_clear_pointer (&typed->games, g_free);
  g_clear_pointer (&typed->seed, g_free);
  g_variant_lookup (object, "games", "s", &typed->games);
  if (!with_seed || !g_variant_lookup (object, "seed", "s", &typed->seed))
    typed->seed = make_seed (0);

  show_typed (self);
}
