/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/missions/sow-star-keeping.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-missions.h"
#include "store/sow-saved-stars.h"
#include "ui/common/sow-disk-task.h"

static void
save_stars (SowDiskTask *task)
{
  const char *mission;
  int stars;

  g_variant_get (task->arguments, "(&si)", &mission, &stars);
  sow_database_award_stars (task->database, task->object, mission, stars, &task->error);
}

static void
on_round_over (GtkWidget *widget, guint winners, SowGame *game)
{
  const SowMission *mission = sow_missions_find_for_game (game);
  int stars = sow_mission_count_stars (mission, SOW_WORLD (game));
  SowPlayer *player = sow_game_get_player (game, SOW_MISSION_SEAT);
  /* The other thread gets a copy, since the game's own player can be renamed. */
  g_autoptr (SowPlayer) copy =
      sow_player_new (sow_player_get_name (player), sow_player_get_color (player), NULL);

  if (stars > 0)
    sow_disk_task_run (widget, &(SowDiskTask){ save_stars, NULL, _ ("Could Not Save the Stars"),
                                               g_variant_new ("(si)", mission->id, stars), copy });
}

void
sow_keep_stars_of (SowGame *game, GtkWidget *widget)
{
  g_signal_connect_object (game, "round-over", G_CALLBACK (on_round_over), widget,
                           G_CONNECT_SWAPPED);
}
