/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SOW_SOUND_ROLL,
  SOW_SOUND_BANK,
  SOW_SOUND_BUST,
  SOW_SOUND_FIRE,
  SOW_SOUND_MISS,
  SOW_SOUND_HIT,
  SOW_SOUND_WIN,
  SOW_N_SOUNDS
} SowSound;

/* Plays @sound, unless sound is switched off or the system cannot play it. */
void sow_sound_play (SowSound sound);

/* The same for any sound of data/sounds, by its @name without the ending. */
void sow_sound_play_named (const char *name);

/* Stops and frees whatever has been played. */
void sow_sound_shut_down (void);

G_END_DECLS
