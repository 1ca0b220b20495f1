/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-simulation-options.h"

#include <glib/gi18n.h>

#include "core/sow-parse.h"
#include "core/sow-random.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

/* The number of games to simulate. Pig and artillery each have one, as Pig is far faster. */
typedef struct
{
  guint64 usual;
  /* The number of games, over all pairs, that takes about a second. */
  guint64 budget;
  /* NULL until it has been typed. */
  char *typed;
} Games;

struct _SowSimulationOptions
{
  AdwPreferencesGroup parent_instance;

  AdwPreferencesRow *games_row;
  GtkEditable *games_entry;
  GtkEditable *seed_entry;

  Games pig;
  Games artillery;
  Games *shown;
  guint n_seeds;
  gboolean filling_in;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowSimulationOptions, sow_simulation_options, ADW_TYPE_PREFERENCES_GROUP)

static void
on_edited (SowSimulationOptions *self, GtkEditable *entry)
{
  if (self->filling_in)
    return;

  if (entry == self->games_entry)
    {
      g_free (self->shown->typed);
      self->shown->typed = g_strdup (gtk_editable_get_text (entry));
    }

  g_signal_emit (self, changed_signal, 0);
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

  g_free (self->pig.typed);
  g_free (self->artillery.typed);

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
  self->pig = (Games){ .usual = 100000, .budget = 10000000 };
  self->artillery = (Games){ .usual = 200, .budget = 5000 };
  self->shown = &self->pig;

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_simulation_options_choose_seed (self);
}

void
sow_simulation_options_set_study (SowSimulationOptions *self, SowStudy study)
{
  const char *title = study == SOW_STUDY_MULTIPLAYER ? _ ("Games") : _ ("Games a pair");

  adw_preferences_row_set_title (self->games_row, title);
  sow_set_accessible_label (self->games_entry, title);

  self->shown = study == SOW_STUDY_GUNNERS ? &self->artillery : &self->pig;
  if (self->shown->typed != NULL)
    show_text (self, self->games_entry, self->shown->typed);
  else
    show_number (self, self->games_entry, self->shown->usual);
}

static guint64
suggest_games (const Games *games, const SowQuestion *question)
{
  guint64 n = question->entries != NULL ? sow_entries_get_length (question->entries) : 0;
  guint64 n_pairs = n * (n - 1) / 2;
  guint64 suggestion = games->usual;

  if (question->study == SOW_STUDY_SWEEP)
    n_pairs = MAX (question->sweep.last - question->sweep.first + 1, 0);

  while (suggestion * n_pairs > games->budget && suggestion >= 100)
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

  if (self->shown->typed == NULL)
    show_number (self, self->games_entry, suggest_games (self->shown, question));

  return read_number (self->games_entry, has_exact ? 0 : 1, SOW_MAX_GAMES,
                      &question->simulation.games, error) &&
         read_number (self->seed_entry, 0, SOW_MAX_SEED, &question->simulation.seed, error);
}

void
sow_simulation_options_choose_seed (SowSimulationOptions *self)
{
  show_number (self, self->seed_entry, sow_get_seed (self->n_seeds++));
  g_signal_emit (self, changed_signal, 0);
}
