/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/missions/sow-mission.h"

G_BEGIN_DECLS

/* Reads an untrusted mission from XML, as docs/missions.md describes it. A fault is a SOW_ERROR
 * that names the cause, and the line if it has one. The solution is read, but not played. */
SowMission *sow_mission_parse (GBytes *text, GError **error);

/* The same for the text of @file. It waits for the disk. */
SowMission *sow_mission_load (GFile *file, GError **error);

G_END_DECLS
