/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/weapons/sow-shell.h"

SowShell *
sow_shell_new (SowItem weapon, SowBody body)
{
  SowShell *self = g_rc_box_new (SowShell);

  *self = (SowShell){ .weapon = weapon,
                      .body = body,
                      .origin = body.place,
                      .way = body.velocity.x < 0 ? -1 : 1,
                      .struck = -1 };

  return self;
}

void
sow_shell_set_motion (SowShell *self, SowMotion motion)
{
  self->motion = motion;
  self->steps = 0;
}

void
sow_shell_end (SowShell *self, double radius)
{
  self->motion = SOW_MOTION_GONE;
  self->blast = (SowBlast){ self->body.place, radius, self->weapon, self->struck >= 0 };
}
