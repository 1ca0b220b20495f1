/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/missions/sow-missions.h"

#include <stdlib.h>

#include "artillery/missions/sow-mission-file.h"
#include "mission-resources.h"

#define FOLDER "/org/sowitzer/Sowitzer/missions/"

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static gpointer
read_missions (gpointer data)
{
  GResource *resource = sow_missions_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, FOLDER, 0, NULL);
  GPtrArray *missions = g_ptr_array_new ();

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (FOLDER, names[i], NULL);
      g_autoptr (GBytes) text = g_resource_lookup_data (resource, path, 0, NULL);
      g_autoptr (GError) error = NULL;
      SowMission *mission = sow_mission_parse (text, &error);

      if (mission == NULL)
        g_error ("%s: %s", names[i], error->message);
      g_ptr_array_add (missions, mission);
    }

  return missions;
}

static GPtrArray *
get_missions (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_missions, NULL);
}

const SowMission *
sow_missions_get (guint index)
{
  GPtrArray *missions = get_missions ();

  return index < missions->len ? missions->pdata[index] : NULL;
}

guint
sow_missions_get_number (const SowMission *mission)
{
  guint index = 0;

  g_ptr_array_find (get_missions (), mission, &index);

  return index + 1;
}

const SowMission *
sow_missions_find (const char *id)
{
  const SowMission *mission;

  for (guint i = 0; (mission = sow_missions_get (i)) != NULL; i++)
    if (g_str_equal (mission->id, id))
      return mission;

  return NULL;
}

const SowMission *
sow_missions_find_for_game (SowGame *game)
{
  const char *id = sow_world_get_position (SOW_WORLD (game))->settings.mission;

  return *id != '\0' ? sow_missions_find (id) : NULL;
}
