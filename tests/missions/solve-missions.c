/* SPDX-License-Identifier: MIT */

/* Finds a solution for each mission file that is named, and writes it into the file. Run it after a
 * change to the physics or to a mission.
 *
 * At each turn it takes the shot that does most good, out of a grid of aims for every weapon in
 * stock. It does not look ahead, so drives and defences at the start of the stored solution are
 * kept as they are. */

#include "config.h"

#include <stdio.h>

#include "artillery/missions/sow-mission-file.h"
#include "artillery/weapons/sow-firing.h"
#include "core/sow-error.h"

#define ANGLE_STEP 2
#define VELOCITY_STEP 10
#define KILL_WORTH 15

typedef struct
{
  SowMove move;
  int worth;
} Try;

static void
try_shot (const SowPosition *before, SowItem weapon, SowAim aim, Try *best)
{
  const SowTank *own = &before->tanks[SOW_MISSION_SEAT];
  SowPosition after = *before;
  g_auto (SowShot) shot = { 0 };
  int worth = 0;

  aim = sow_aim_snap (aim, sow_world_settings_get_max_aim (&before->settings));
  sow_shot_begin (&shot, &after, aim, weapon, NULL);
  sow_shot_finish (&shot);

  for (guint seat = 0; seat < before->n_tanks; seat++)
    {
      int lost = before->tanks[seat].health - after.tanks[seat].health;

      if (lost > 0 && after.tanks[seat].health == 0)
        lost += KILL_WORTH;
      worth += (own->allies & 1u << seat) != 0 ? -lost : lost;
    }

  /* Of equal shots it takes the one that a person would be likelier to try. */
  if (worth > best->worth ||
      (worth == best->worth && ABS (aim.angle - 45) < ABS (best->move.aim.angle - 45)))
    *best = (Try){ { SOW_MOVE_FIRE, aim, weapon }, worth };
}

static Try
find_aim (const SowPosition *position, SowItem weapon)
{
  SowAim most = sow_world_settings_get_max_aim (&position->settings);
  Try best = { .worth = G_MININT };
  SowAim rough;

  for (int angle = 0; angle <= most.angle; angle += ANGLE_STEP)
    for (int velocity = SOW_MIN_VELOCITY; velocity <= most.velocity; velocity += VELOCITY_STEP)
      try_shot (position, weapon, (SowAim){ angle, velocity }, &best);

  rough = best.move.aim;
  for (int angle = -ANGLE_STEP / 2; angle <= ANGLE_STEP / 2; angle++)
    for (int velocity = -VELOCITY_STEP; velocity <= VELOCITY_STEP; velocity++)
      try_shot (position, weapon, (SowAim){ rough.angle + angle, rough.velocity + velocity },
                &best);

  return best;
}

static SowMove
choose_move (const SowPosition *position)
{
  static const SowItem defences[] = { SOW_ITEM_SHIELD, SOW_ITEM_DEFLECTOR, SOW_ITEM_REPAIR };
  Try best = { .worth = G_MININT };

  for (guint i = 0; i < G_N_ELEMENTS (defences); i++)
    {
      SowMove move = sow_move_for_defence (defences[i], 0);

      if (sow_move_check (&move, position, NULL))
        return move;
    }

  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    if (sow_tank_has (&position->tanks[SOW_MISSION_SEAT], weapon))
      {
        Try found = find_aim (position, weapon);

        if (found.worth >= best.worth)
          best = found;
      }

  return best.move;
}

static void
write_move (GString *text, const SowMove *move)
{
  if (move->kind == SOW_MOVE_FIRE)
    g_string_append_printf (text, "    <fire weapon=\"%s\" angle=\"%.0f\" velocity=\"%.0f\"/>\n",
                            sow_item_get_info (move->item)->id, move->aim.angle,
                            move->aim.velocity);
  else if (move->kind == SOW_MOVE_DRIVE)
    g_string_append_printf (text, "    <drive distance=\"%d\"/>\n", move->distance);
  else if (move->distance != 0)
    g_string_append_printf (text, "    <use defence=\"jump\" distance=\"%d\"/>\n", move->distance);
  else
    g_string_append_printf (
        text, "    <use defence=\"%s\"/>\n",
        sow_item_get_info (move->kind == SOW_MOVE_SHIELD ? SOW_ITEM_SHIELD : move->item)->id);
}

/* Appends the moves to @text, and returns the stars that they win. */
static int
solve (const SowMission *mission, GString *text)
{
  g_autoptr (SowPlayer) person = sow_player_new ("Solver", 0, NULL);
  g_autoptr (SowGame) game = sow_mission_start (mission, person, NULL);
  SowWorld *world = SOW_WORLD (game);
  const SowMove *kept = (const SowMove *) mission->solution->data;

  for (guint i = 0; !sow_game_get_over (game) && sow_mission_count_shots (world) < mission->par;
       i++)
    {
      gboolean keep = sow_mission_count_shots (world) == 0 && i < mission->solution->len &&
                      kept[i].distance != 0;
      SowMove move = keep ? kept[i] : choose_move (sow_world_get_position (world));

      if (!sow_mission_play (game, &move, NULL))
        break;
      write_move (text, &move);
    }

  printf ("%-20s %d shots, par %d, health %d\n", mission->id, sow_mission_count_shots (world),
          mission->par, sow_world_get_position (world)->tanks[SOW_MISSION_SEAT].health);

  return sow_mission_count_stars (mission, world);
}

static gboolean
solve_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  g_autoptr (SowMission) mission = bytes != NULL ? sow_mission_parse (bytes, error) : NULL;
  g_autoptr (GString) text = NULL;
  const char *old;

  if (mission == NULL)
    return FALSE;

  text = g_string_new_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  old = strstr (text->str, "  <solution>");
  g_string_truncate (text, (old != NULL ? old : strstr (text->str, "</mission")) - text->str);
  g_string_append (text, "  <solution>\n");
  if (solve (mission, text) < SOW_MAX_STARS)
    return sow_fail (error, "No way to win within par was found");
  g_string_append (text, "  </solution>\n</mission>\n");

  return g_file_set_contents (path, text->str, -1, error);
}

int
main (int argc, char **argv)
{
  int status = EXIT_SUCCESS;

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GError) error = NULL;

      if (!solve_file (argv[i], &error))
        {
          fprintf (stderr, "%s: %s\n", argv[i], error->message);
          status = EXIT_FAILURE;
        }
    }

  return status;
}
