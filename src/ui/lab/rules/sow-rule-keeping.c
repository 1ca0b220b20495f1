/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/rules/sow-rule-keeping.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"
#include "pig/strategy/sow-pig-typed.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"

#define UNDO_KEY "sow-undo"

char *
sow_find_kept_name (const char *strategy)
{
  GPtrArray *rules = sow_saved_lists_get_rules (sow_get_saved_lists ());

  if (!g_str_has_prefix (strategy, SOW_PIG_RULE_PREFIX))
    return NULL;

  for (guint i = 0; i < rules->len; i++)
    {
      const SowKeptRule *rule = rules->pdata[i];

      if (g_str_equal (rule->text, strategy + strlen (SOW_PIG_RULE_PREFIX)))
        return g_strdup (rule->name);
    }

  return NULL;
}

static const char *
find_kept_text (const char *name)
{
  GPtrArray *rules = sow_saved_lists_get_rules (sow_get_saved_lists ());

  for (guint i = 0; i < rules->len; i++)
    {
      const SowKeptRule *rule = rules->pdata[i];

      if (sow_text_alike (rule->name, name))
        return rule->text;
    }

  return NULL;
}

/* A change is a rule's name, its new text and its old one. Either text may be missing. */
static void
write_change (SowDiskTask *task)
{
  const char *name, *text;

  g_variant_get (task->arguments, "(&sm&sm&s)", &name, &text, NULL);
  if (text != NULL)
    sow_database_keep_rule (task->database, name, text, &task->error);
  else
    sow_database_delete_rule (task->database, name, &task->error);
}

static void
run_change (GtkWidget *widget, GVariant *change, void (*done) (gpointer, SowDiskTask *))
{
  sow_disk_task_run (
      widget, &(SowDiskTask){ write_change, done, _ ("Could Not Change the Kept Rules"), change });
}

static void
on_undo (GtkWidget *widget, GObject *toast)
{
  run_change (widget, g_object_get_data (toast, UNDO_KEY), NULL);
}

static void
offer_undo (gpointer widget, SowDiskTask *task)
{
  const char *name, *text, *previous;
  g_autofree char *quoted = NULL;
  g_autofree char *message = NULL;
  AdwToast *toast;

  g_variant_get (task->arguments, "(&sm&sm&s)", &name, &text, &previous);
  quoted = sow_text_quote (name);
  if (text == NULL)
    message = g_strdup_printf (_ ("Rule %s deleted"), quoted);
  else if (previous != NULL)
    message = g_strdup_printf (_ ("Rule %s replaced"), quoted);
  else
    message = g_strdup_printf (_ ("Rule %s kept"), quoted);

  toast = sow_undo_toast_new (message);
  g_object_set_data_full (G_OBJECT (toast), UNDO_KEY,
                          g_variant_ref_sink (g_variant_new ("(smsms)", name, previous, text)),
                          (GDestroyNotify) g_variant_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), widget,
                           G_CONNECT_SWAPPED);
  sow_show_toast (widget, toast);
}

void
sow_change_kept_rule (GtkWidget *widget, const char *name, const char *text)
{
  run_change (widget, g_variant_new ("(smsms)", name, text, find_kept_text (name)), offer_undo);
}
