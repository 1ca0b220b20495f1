/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-speech.h"

#include <glib/gi18n.h>

#include "core/sow-random.h"

#define MAX_LINES 4

static const struct
{
  /* Of a hundred such occasions, on how many it speaks. */
  guint chance;
  const char *lines[MAX_LINES];
} speeches[] = {
  /* Translators: the lines in this file are said by pigs in tanks. Keep them short, funny and kind;
   * a joke of your own is better than a close translation. */
  [SOW_OCCASION_FIRING] = { 18,
                            { N_ ("Special delivery!"), N_ ("Pigs can fly!"), N_ ("Catch!"),
                              N_ ("I did the maths. I think.") } },
  [SOW_OCCASION_MISSED] = { 40,
                            { N_ ("Missed me!"), N_ ("Ooh, that was close!"),
                              N_ ("Thanks for the breeze!"), N_ ("Digging for truffles?") } },
  [SOW_OCCASION_HURT] = { 45,
                          { N_ ("Oink! That tickles!"), N_ ("Hey, I just washed this!"),
                            N_ ("Good shot!"), N_ ("My poor snout!") } },
  [SOW_OCCASION_HURT_ITSELF] = { 100,
                                 { N_ ("Oops."), N_ ("I meant to do that."),
                                   N_ ("Nobody saw that, right?") } },
  [SOW_OCCASION_BLOCKED] = { 70, { N_ ("Not a scratch!"), N_ ("Boing!") } },
  [SOW_OCCASION_MENDED] = { 40, { N_ ("Good as new!"), N_ ("Much better!") } },
  [SOW_OCCASION_SUNK] = { 100,
                          { N_ ("Is it bath time already?"), N_ ("I forgot my rubber duck!") } },
  [SOW_OCCASION_OUT] = { 100,
                         { N_ ("Wheee!"), N_ ("Time for a mud bath."), N_ ("Well played!"),
                           N_ ("I’ll be back after lunch!") } },
  [SOW_OCCASION_WON] = { 100,
                         { N_ ("Hog heaven!"), N_ ("Good game, everyone!"),
                           N_ ("Apples for all!") } },
};

const char *
sow_speech_choose (SowOccasion occasion, guint64 seed)
{
  guint64 bits = sow_seed_derive (seed, occasion);
  guint n_lines = 1;

  if (bits % 100 >= speeches[occasion].chance)
    return NULL;

  while (n_lines < MAX_LINES && speeches[occasion].lines[n_lines] != NULL)
    n_lines++;

  return _ (speeches[occasion].lines[bits / 100 % n_lines]);
}
