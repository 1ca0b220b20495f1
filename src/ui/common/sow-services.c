/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-services.h"

#include "core/sow-install.h"
#include "core/sow-random.h"
#include "ui/common/sow-disk-task.h"

static GSettings *settings;
static SowDatabase *database;
static SowSavedLists *saved_lists;
static gboolean has_launch_seed;
static guint64 launch_seed;

static GSettingsSchema *
find_schema_near_program (void)
{
  g_autofree char *folder = sow_install_find_folder ("data", "share/glib-2.0/schemas");
  g_autoptr (GSettingsSchemaSource) source = NULL;

  if (folder != NULL)
    source = g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;
}

void
sow_services_start (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema_near_program ();

  settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
  database = sow_database_new (NULL);
  saved_lists = sow_saved_lists_new (database);
  sow_saved_lists_reload (saved_lists);
}

void
sow_services_stop (void)
{
  sow_disk_tasks_wait ();
  g_clear_object (&saved_lists);
  g_clear_object (&settings);
  g_clear_object (&database);
  has_launch_seed = FALSE;
}

GSettings *
sow_get_settings (void)
{
  return settings;
}

SowDatabase *
sow_get_database (void)
{
  return database;
}

SowSavedLists *
sow_get_saved_lists (void)
{
  return saved_lists;
}

void
sow_set_launch_seed (guint64 seed)
{
  has_launch_seed = TRUE;
  launch_seed = seed;
}

gboolean
sow_has_launch_seed (void)
{
  return has_launch_seed;
}

guint64
sow_get_seed (guint number)
{
  return has_launch_seed ? (launch_seed + number) & SOW_MAX_SEED : sow_seed_choose ();
}
