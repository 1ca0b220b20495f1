/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sentence/sow-read-back.h"

#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define SETTINGS_KEY "sow-read-back-settings"

struct _SowReadBack
{
  AdwBin parent_instance;

  GtkLabel *words_label;
  GtkLabel *warning_label;
  GtkLabel *fault_label;
  GtkWidget *suggestion_button;

  SowPigReading *reading;
  /* One check for warnings runs at a time. What is typed meanwhile is checked after it. */
  gboolean checking;
  gboolean outdated;
};

typedef struct
{
  char *strategy;
  SowPigSettings settings;
} Check;

static guint suggested_signal;

G_DEFINE_FINAL_TYPE (SowReadBack, sow_read_back, ADW_TYPE_BIN)

/* Each label stands beside its icon in a box, which is hidden while there is no @text. */
static void
show_line (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (label)), text != NULL);
}

/* Only the one that is being worked on speaks, since a list may have hundreds. */
static void
announce (SowReadBack *self, const char *text)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (text != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (gtk_widget_get_state_flags (parent) & GTK_STATE_FLAG_FOCUS_WITHIN))
    sow_announce (GTK_WIDGET (self), text);
}

static void
free_check (gpointer check)
{
  g_free (((Check *) check)->strategy);
  g_free (check);
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Check *check = data;

  g_task_return_int (task, sow_pig_find_warnings (check->strategy, &check->settings));
}

static SowPigSettings
find_settings (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      const SowPigSettings *settings = g_object_get_data (G_OBJECT (widget), SETTINGS_KEY);

      if (settings != NULL)
        return *settings;
    }

  return sow_pig_settings_default (NULL);
}

static void check_for_warnings (SowReadBack *self);

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SowReadBack) self = data;
  g_autofree char *warning =
      sow_pig_warnings_describe (g_task_propagate_int (G_TASK (result), NULL));

  self->checking = FALSE;
  if (adw_bin_get_child (ADW_BIN (self)) == NULL)
    return;

  if (self->outdated)
    check_for_warnings (self);
  else
    {
      show_line (self->warning_label, warning);
      announce (self, warning);
    }
}

static void
check_for_warnings (SowReadBack *self)
{
  g_autoptr (GTask) task = NULL;
  Check check = { NULL, find_settings (GTK_WIDGET (self)) };

  self->outdated = self->checking;
  if (self->reading->strategy == NULL)
    show_line (self->warning_label, NULL);
  if (self->reading->strategy == NULL || self->checking ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* The widget is not the task's source, whose last reference could go on the other thread. */
  self->checking = TRUE;
  check.strategy = g_strdup (self->reading->strategy);
  task = g_task_new (NULL, NULL, on_checked, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&check, sizeof check), free_check);
  g_task_run_in_thread (task, check_in_thread);
}

static void
on_suggestion_clicked (SowReadBack *self)
{
  g_autofree char *suggestion = g_strdup (self->reading->fault.suggestion);

  g_signal_emit (self, suggested_signal, 0, suggestion);
}

static void
sow_read_back_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_read_back_parent_class)->map (widget);
  check_for_warnings (SOW_READ_BACK (widget));
}

static void
sow_read_back_finalize (GObject *object)
{
  sow_pig_reading_free (SOW_READ_BACK (object)->reading);

  G_OBJECT_CLASS (sow_read_back_parent_class)->finalize (object);
}

static void
sow_read_back_class_init (SowReadBackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_read_back_finalize;
  widget_class->map = sow_read_back_map;

  suggested_signal = g_signal_new ("suggested", SOW_TYPE_READ_BACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "read-back");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/sentence/sow-read-back.ui");
  gtk_widget_class_bind_template_child (widget_class, SowReadBack, words_label);
  gtk_widget_class_bind_template_child (widget_class, SowReadBack, warning_label);
  gtk_widget_class_bind_template_child (widget_class, SowReadBack, fault_label);
  gtk_widget_class_bind_template_child (widget_class, SowReadBack, suggestion_button);
  gtk_widget_class_bind_template_callback (widget_class, on_suggestion_clicked);
}

static void
sow_read_back_init (SowReadBack *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_read_back_set_text (self, "");
}

void
sow_read_back_set_text (SowReadBack *self, const char *typed)
{
  SowPigReading *reading = sow_pig_reading_new (typed);

  g_clear_pointer (&self->reading, sow_pig_reading_free);
  self->reading = reading;

  show_line (self->words_label, reading->words);
  show_line (self->fault_label, reading->problem);
  gtk_widget_set_visible (self->suggestion_button, reading->fault.suggestion != NULL);
  if (reading->fault.suggestion != NULL)
    sow_label_printf (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->suggestion_button))),
                      _ ("Use “%s”"), reading->fault.suggestion);

  announce (self, reading->words != NULL ? reading->words : reading->problem);
  check_for_warnings (self);
}

const SowPigReading *
sow_read_back_get_reading (SowReadBack *self)
{
  return self->reading;
}

static void
check_all_inside (GtkWidget *widget)
{
  if (SOW_IS_READ_BACK (widget))
    check_for_warnings (SOW_READ_BACK (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_all_inside (child);
}

void
sow_read_back_set_settings (gpointer widget, const SowPigSettings *settings)
{
  g_object_set_data_full (widget, SETTINGS_KEY, g_memdup2 (settings, sizeof *settings), g_free);
  check_all_inside (widget);
}
