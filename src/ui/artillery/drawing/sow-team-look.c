/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-team-look.h"

static const char *const badges[] = {
  "sprites/teams/star",  "sprites/teams/triangle", "sprites/teams/circle", "sprites/teams/diamond",
  "sprites/teams/heart", "sprites/teams/square",   "sprites/teams/moon",   "sprites/teams/cross",
};

const char *
sow_team_get_badge (guint team)
{
  return badges[(team - 1) % G_N_ELEMENTS (badges)];
}
