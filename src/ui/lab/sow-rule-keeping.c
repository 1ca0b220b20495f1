/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/sow-rule-keeping.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"
#include "store/sow-kept-rules.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"

#define NAME_KEY "sow-rule-name"
#define TEXT_KEY "sow-rule-text"

char *
sow_find_kept_name (const char *strategy)
{
  g_autoptr (GPtrArray) rules = NULL;

  if (!g_str_has_prefix (strategy, SOW_RULE_PREFIX))
    return NULL;

  rules = sow_database_list_rules (sow_get_database ());
  for (guint i = 0; i < rules->len; i++)
    {
      const SowKeptRule *rule = rules->pdata[i];

      if (g_str_equal (rule->text, strategy + strlen (SOW_RULE_PREFIX)))
        return g_strdup (rule->name);
    }

  return NULL;
}

static char *
find_kept_text (const char *name)
{
  g_autoptr (GPtrArray) rules = sow_database_list_rules (sow_get_database ());

  for (guint i = 0; i < rules->len; i++)
    {
      const SowKeptRule *rule = rules->pdata[i];

      if (sow_text_alike (rule->name, name))
        return g_strdup (rule->text);
    }

  return NULL;
}

static gboolean
write_rule (GtkWidget *widget, const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (text != NULL ? sow_database_keep_rule (sow_get_database (), name, text, &error)
                   : sow_database_delete_rule (sow_get_database (), name, &error))
    return TRUE;

  sow_show_error (widget, _ ("Could Not Change the Kept Rules"), error->message);
  return FALSE;
}

static void
on_undo (GtkWidget *widget, GObject *toast)
{
  write_rule (widget, g_object_get_data (toast, NAME_KEY), g_object_get_data (toast, TEXT_KEY));
}

void
sow_change_kept_rule (GtkWidget *widget, const char *name, const char *text)
{
  g_autofree char *own_name = g_strdup (name);
  g_autofree char *quoted = sow_text_quote (name);
  g_autofree char *previous = find_kept_text (name);
  g_autofree char *message = NULL;
  AdwToast *toast;

  if (!write_rule (widget, own_name, text))
    return;

  if (text == NULL)
    message = g_strdup_printf (_ ("Rule %s deleted"), quoted);
  else if (previous != NULL)
    message = g_strdup_printf (_ ("Rule %s replaced"), quoted);
  else
    message = g_strdup_printf (_ ("Rule %s kept"), quoted);

  toast = sow_undo_toast_new (message);
  g_object_set_data_full (G_OBJECT (toast), NAME_KEY, g_steal_pointer (&own_name), g_free);
  g_object_set_data_full (G_OBJECT (toast), TEXT_KEY, g_steal_pointer (&previous), g_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), widget,
                           G_CONNECT_SWAPPED);
  sow_show_toast (widget, toast);
}
