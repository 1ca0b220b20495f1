/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

#define SOW_MAX_STARS 3

/* The seat of the person who plays a mission. */
#define SOW_MISSION_SEAT 0

/* A target never fires, but it takes a gunner to keep it from being a person. */
#define SOW_TARGET_GUNNER "random"

typedef enum
{
  SOW_CHAPTER_BASICS,
  SOW_CHAPTER_TRICKS,
  SOW_CHAPTER_FIGHTS,
} SowChapter;

/* A set task for one person. It is an ordinary Battle of one round whose seed and settings are
 * fixed, so it is saved, resumed and replayed like any other. sow-mission-file.h reads one. */
typedef struct
{
  /* The name under which stars are saved. Its settings have it too, which marks its games. */
  char *id;
  /* In English. Whoever shows them translates them. */
  char *title;
  char *hint;
  SowChapter chapter;
  /* The most shots that still earn every star. */
  int par;

  guint64 seed;
  /* It has a place and a setup for each tank. */
  SowWorldSettings settings;
  /* The person is shown the beginning of the shell's path. */
  gboolean aided;
  /* The gunner of each other seat, and a bit for each that is on the person's side. */
  char *gunners[SOW_MAX_TANKS];
  guint allies;

  /* The SowMoves of a way to win every star. */
  GArray *solution;
} SowMission;

void sow_mission_free (SowMission *self);

/* What a mission's settings begin from: a calm Battle in which any shot can destroy a tank, and
 * which goes on for as long as it takes. */
SowWorldSettings sow_mission_get_usual_settings (void);

/* The translated title. */
const char *sow_chapter_get_title (SowChapter chapter);

/* A new game of the mission, with the name and the colour of @person. It cannot fail for a mission
 * that has been read from a file. */
SowGame *sow_mission_start (const SowMission *self, SowPlayer *person, GError **error);

/* The most shots that earn @n_stars, which is two or three. */
int sow_mission_get_allowed_shots (const SowMission *self, int n_stars);

/* The stars for a win with so many @shots. */
int sow_mission_rate (const SowMission *self, int shots);

/* The shots that the person has taken in @world, and the stars that they have won by them: none
 * unless the game is over and they have won it. */
int sow_mission_count_shots (SowWorld *world);
int sow_mission_count_stars (const SowMission *self, SowWorld *world);

/* Makes the person's @move in @game, and then the gunners' moves, all with no time passing. */
gboolean sow_mission_play (SowGame *game, const SowMove *move, GError **error);

/* Plays the stored solution, and fails with the cause unless it wins every star. */
gboolean sow_mission_check_solution (const SowMission *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowMission, sow_mission_free)

G_END_DECLS
