/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/raw/sow-raw-data-dialog.h"

#include <glib/gi18n.h>

#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-file-chooser.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define PROGRESS_MILLISECONDS 100

struct _SowRawDataDialog
{
  AdwWindow parent_instance;

  GtkWidget *form;
  GtkWidget *save_button;
  GtkProgressBar *progress_bar;
  GtkWidget *everyone_row;
  GtkSwitch *everyone_switch;
  AdwComboRow *first_row;
  AdwComboRow *second_row;
  AdwComboRow *level_row;
  GtkLabel *columns_label;
  GtkSpinButton *games_spin;

  /* Where the toast goes once the dialog has closed. */
  GtkWidget *opener;
  SowPigArena *arena;
  SowEntries *entries;
  guint64 seed;

  /* Both are set while a file is being written. */
  SowJob *job;
  guint progress_source;
};

/* All that the other thread needs, which it shares with nobody but the job. */
typedef struct
{
  SowRawGames games;
  SowJob *job;
} Export;

G_DEFINE_FINAL_TYPE (SowRawDataDialog, sow_raw_data_dialog, ADW_TYPE_WINDOW)

static void
free_export (gpointer data)
{
  Export *export = data;

  g_object_unref (export->games.arena);
  sow_entries_free (export->games.entries);
  g_object_unref (export->job);
  g_free (export);
}

static void
write_export (SowDiskTask *task)
{
  Export *export = task->result;

  sow_raw_games_save (&export->games, task->object, export->job, &task->error);
}

static void
set_working (SowRawDataDialog *self, gboolean working)
{
  gtk_widget_set_sensitive (self->form, !working);
  gtk_widget_set_sensitive (self->save_button, !working);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), working);
}

static void
on_written (gpointer owner, SowDiskTask *task)
{
  SowRawDataDialog *self = owner;

  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_object (&self->job);
  set_working (self, FALSE);

  if (task->error != NULL)
    {
      sow_show_error (GTK_WIDGET (self), _ ("Could Not Save the Raw Data"), task->error->message);
      return;
    }

  sow_show_toast (self->opener, sow_toast_new (_ ("Raw data saved")));
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
show_progress (gpointer data)
{
  SowRawDataDialog *self = data;

  gtk_progress_bar_set_fraction (self->progress_bar, sow_job_get_fraction (self->job));

  return G_SOURCE_CONTINUE;
}

static SowEntries *
choose_players (SowRawDataDialog *self)
{
  AdwComboRow *rows[] = { self->first_row, self->second_row };
  SowEntries *players;

  if (gtk_switch_get_active (self->everyone_switch))
    return sow_entries_copy (self->entries);

  players = sow_entries_new (sow_entries_get_catalog (self->entries));
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    sow_entries_add_from (players, self->entries, adw_combo_row_get_selected (rows[i]));

  return players;
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  SowRawDataDialog *self = SOW_RAW_DATA_DIALOG (widget);
  Export *export = g_new (Export, 1);

  self->job = sow_job_new (0, NULL);
  export->job = g_object_ref (self->job);
  export->games = (SowRawGames){
    .arena = g_object_ref (self->arena),
    .entries = choose_players (self),
    .simulation = { gtk_spin_button_get_value_as_int (self->games_spin), self->seed },
    .level = adw_combo_row_get_selected (self->level_row),
  };

  set_working (self, TRUE);
  show_progress (self);
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  sow_disk_task_run (self, &(SowDiskTask){ write_export, on_written, .object = file,
                                           .cancellable = sow_job_get_cancellable (self->job),
                                           .result = export, .free_result = free_export });
}

static void
on_save (SowRawDataDialog *self)
{
  /* Translators: names of files. Keep ".csv". */
  const char *const names[] = { _ ("Pig games.csv"), _ ("Pig turns.csv"), _ ("Pig rolls.csv") };

  gtk_spin_button_update (self->games_spin);
  sow_choose_file_to_save (GTK_WIDGET (self), _ ("Save Raw Data"),
                           names[adw_combo_row_get_selected (self->level_row)], on_file_chosen);
}

static void
explain_level (SowRawDataDialog *self)
{
  static const char *const explanations[] = {
    [SOW_RAW_GAMES] =
        N_ ("Each row says who began, who won, how many turns it took, and the scores."),
    [SOW_RAW_TURNS] =
        N_ ("Each row says whose turn it was, how often they rolled, and what they banked."),
    [SOW_RAW_ROLLS] =
        N_ ("Each row says what came up, the turn total, and what the player did next."),
  };

  gtk_label_set_text (self->columns_label,
                      _ (explanations[adw_combo_row_get_selected (self->level_row)]));
}

static void
give_up (SowRawDataDialog *self)
{
  g_clear_handle_id (&self->progress_source, g_source_remove);
  if (self->job != NULL)
    g_cancellable_cancel (sow_job_get_cancellable (self->job));
  g_clear_object (&self->job);
}

/* The task keeps the dialog alive, so the work must be given up as it leaves the screen. */
static void
sow_raw_data_dialog_unrealize (GtkWidget *widget)
{
  give_up (SOW_RAW_DATA_DIALOG (widget));

  GTK_WIDGET_CLASS (sow_raw_data_dialog_parent_class)->unrealize (widget);
}

static void
sow_raw_data_dialog_finalize (GObject *object)
{
  SowRawDataDialog *self = SOW_RAW_DATA_DIALOG (object);

  g_object_unref (self->opener);
  g_object_unref (self->arena);
  sow_entries_free (self->entries);

  G_OBJECT_CLASS (sow_raw_data_dialog_parent_class)->finalize (object);
}

static void
sow_raw_data_dialog_class_init (SowRawDataDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_raw_data_dialog_finalize;
  widget_class->unrealize = sow_raw_data_dialog_unrealize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/raw/sow-raw-data-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, everyone_row);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, everyone_switch);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, second_row);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, level_row);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, columns_label);
  gtk_widget_class_bind_template_child (widget_class, SowRawDataDialog, games_spin);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sow_raw_data_dialog_init (SowRawDataDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (self->level_row, "notify::selected", G_CALLBACK (explain_level), self,
                           G_CONNECT_SWAPPED);
  explain_level (self);
}

void
sow_raw_data_dialog_show (GtkWidget *parent, SowPigArena *arena, SowEntries *entries, guint64 seed)
{
  SowRawDataDialog *self = g_object_new (SOW_TYPE_RAW_DATA_DIALOG, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint n_entries = sow_entries_get_length (entries);

  self->opener = g_object_ref (parent);
  self->arena = g_object_ref (arena);
  self->entries = sow_entries_copy (entries);
  self->seed = seed;

  for (guint i = 0; i < n_entries; i++)
    gtk_string_list_append (names, sow_entries_get_name (entries, i));
  adw_combo_row_set_model (self->first_row, G_LIST_MODEL (names));
  adw_combo_row_set_model (self->second_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->second_row, 1);
  gtk_widget_set_visible (self->everyone_row, n_entries > 2 && n_entries <= SOW_PIG_MAX_PLAYERS);

  sow_present_dialog (parent, GTK_WINDOW (self));
}
