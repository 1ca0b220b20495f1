/* SPDX-License-Identifier: MIT */

/* Synthesises one of the game's sounds as a WAV file. It runs on the build machine, so it uses the
 * C library alone. */

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "battle-sounds.h"

#define RATE 32000
#define MAX_SECONDS 2
#define ATTACK_SECONDS 0.002
#define FADE_SECONDS 0.06
#define TAU (2 * M_PI)
#define N_ELEMENTS(array) (sizeof (array) / sizeof (array)[0])

/* Pitches, in hertz. */
#define G3 196.00
#define C4 261.63
#define E_FLAT4 311.13
#define C5 523.25
#define E5 659.26
#define G5 783.99
#define C6 1046.50

typedef struct
{
  double samples[RATE * MAX_SECONDS];
  int length;
  uint32_t noise;
} Track;

typedef struct
{
  const char *name;
  void (*compose) (Track *track);
  double seconds;
  /* In decibels below full scale. The sounds that are heard most often are the quietest. */
  double peak;
} Sound;

static double
ease (double fraction)
{
  return fraction >= 1 ? 1 : (1 - cos (M_PI * fraction)) / 2;
}

static double
level_at (Envelope envelope, double age)
{
  return envelope.level * ease (age / ATTACK_SECONDS) * exp (-age / envelope.decay);
}

static double
glide (double from, double to, double age, Envelope envelope)
{
  return to + (from - to) * exp (-age / envelope.decay);
}

static double
next_noise (Track *track)
{
  track->noise = track->noise * 1664525U + 1013904223U;

  return track->noise / 2147483648.0 - 1;
}

/* A sine whose pitch slides from @from toward @to as it dies. */
static void
add_tone (Track *track, Envelope envelope, double from, double to)
{
  int first = (int) (envelope.start * RATE);
  double phase = 0;

  for (int i = first; i < track->length; i++)
    {
      double age = (double) (i - first) / RATE;

      track->samples[i] += level_at (envelope, age) * sin (phase);
      phase += TAU * glide (from, to, age, envelope) / RATE;
    }
}

/* Noise through a two-pole low-pass filter whose cutoff slides from @from toward @to. */
static void
add_noise (Track *track, Envelope envelope, double from, double to)
{
  int first = (int) (envelope.start * RATE);
  double inner = 0;
  double outer = 0;

  for (int i = first; i < track->length; i++)
    {
      double age = (double) (i - first) / RATE;
      double pull = 1 - exp (-TAU * glide (from, to, age, envelope) / RATE);

      inner += pull * (next_noise (track) - inner);
      outer += pull * (inner - outer);
      /* A narrower band holds less power, which the root makes up for. */
      track->samples[i] += level_at (envelope, age) * outer / sqrt (pull);
    }
}

/* Something hard on wood: a few partials that are out of tune with each other. */
static void
add_knock (Track *track, double start, double level, double pitch)
{
  add_tone (track, (Envelope){ start, level, 0.012 }, pitch, pitch);
  add_tone (track, (Envelope){ start, level * 0.6, 0.007 }, pitch * 2.31, pitch * 2.31);
  add_tone (track, (Envelope){ start, level * 0.4, 0.020 }, 240, 220);
  add_noise (track, (Envelope){ start, level * 0.9, 0.004 }, 4500, 2500);
}

/* A struck bar, whose upper partials die first. */
static void
add_chime (Track *track, Envelope envelope, double pitch)
{
  for (int partial = 1; partial <= 4; partial++)
    add_tone (track,
              (Envelope){ envelope.start, envelope.level / (partial * partial),
                          envelope.decay / sqrt (partial) },
              pitch * partial, pitch * partial);
}

/* A reedy note that sags to @sag of its pitch. */
static void
add_groan (Track *track, Envelope envelope, double pitch, double sag)
{
  for (int partial = 1; partial <= 6; partial++)
    add_tone (track,
              (Envelope){ envelope.start, envelope.level / pow (partial, 1.4), envelope.decay },
              pitch * partial, pitch * partial * sag);
}

static void
compose_roll (Track *track)
{
  static const double pitches[] = { 880, 1040, 790, 970, 850 };
  double start = 0;

  /* Each bounce is lower than the last, so it comes sooner and softer. */
  for (size_t i = 0; i < N_ELEMENTS (pitches); i++)
    {
      add_knock (track, start, pow (0.72, i), pitches[i]);
      start += 0.085 * pow (0.76, i);
    }
}

static void
compose_bank (Track *track)
{
  add_chime (track, (Envelope){ 0, 0.8, 0.06 }, G5);
  add_chime (track, (Envelope){ 0.08, 1, 0.10 }, C6);
}

static void
compose_bust (Track *track)
{
  add_groan (track, (Envelope){ 0, 0.9, 0.06 }, E_FLAT4, 0.95);
  add_groan (track, (Envelope){ 0.16, 1, 0.12 }, C4, G3 / C4);
}

static void
compose_fire (Track *track)
{
  add_tone (track, (Envelope){ 0, 1, 0.06 }, 260, 70);
  add_noise (track, (Envelope){ 0, 1.6, 0.03 }, 4000, 900);
  add_noise (track, (Envelope){ 0.01, 0.5, 0.10 }, 1200, 300);
}

static void
compose_miss (Track *track)
{
  add_tone (track, (Envelope){ 0, 0.8, 0.07 }, 150, 60);
  add_noise (track, (Envelope){ 0, 1.4, 0.11 }, 900, 200);

  /* Earth patters down. */
  for (int i = 0; i < 6; i++)
    add_noise (track,
               (Envelope){ 0.18 + 0.055 * i + 0.02 * next_noise (track), 0.12 - 0.015 * i, 0.012 },
               2200, 1200);
}

static void
compose_hit (Track *track)
{
  static const double armour[] = { 417, 689, 1103, 1571 };

  add_tone (track, (Envelope){ 0, 1, 0.16 }, 140, 45);
  add_noise (track, (Envelope){ 0, 1.4, 0.05 }, 5000, 1200);
  add_noise (track, (Envelope){ 0.02, 1.5, 0.24 }, 1400, 130);

  for (size_t i = 0; i < N_ELEMENTS (armour); i++)
    add_tone (track, (Envelope){ 0, 0.2, 0.12 - 0.02 * i }, armour[i], armour[i]);
}

static void
compose_win (Track *track)
{
  static const double chord[] = { C5, E5, G5, C6 };

  for (size_t i = 0; i < N_ELEMENTS (chord); i++)
    {
      add_chime (track, (Envelope){ 0.11 * i, 0.9, 0.10 }, chord[i]);
      add_chime (track, (Envelope){ 0.52 + 0.012 * i, 0.45, 0.24 }, chord[i]);
    }
  add_chime (track, (Envelope){ 0.52, 0.5, 0.26 }, C4);
}

static void
add_voice (Track *track, Voice voice)
{
  for (int i = 0; i == 0 || i < voice.count; i++)
    {
      if (voice.timbre == TONE)
        add_tone (track, voice.envelope, voice.from, voice.to);
      else if (voice.timbre == NOISE)
        add_noise (track, voice.envelope, voice.from, voice.to);
      else if (voice.timbre == CHIME)
        add_chime (track, voice.envelope, voice.from);
      else
        add_groan (track, voice.envelope, voice.from, voice.to / voice.from);

      voice.envelope.start += voice.gap;
      voice.envelope.level *= 1 - 1.0 / (voice.count + 1);
      voice.from *= voice.ratio;
      voice.to *= voice.ratio;
    }
}

static const Sound sounds[] = {
  { "roll", compose_roll, 0.35, -10 }, { "bank", compose_bank, 0.6, -12 },
  { "bust", compose_bust, 0.75, -11 }, { "fire", compose_fire, 0.5, -6 },
  { "miss", compose_miss, 0.65, -8 },  { "hit", compose_hit, 1.25, -4 },
  { "win", compose_win, 1.7, -8 },
};

/* Takes out any offset, fades the end so that it cannot click, and scales to @peak decibels. */
static void
master (Track *track, double peak)
{
  double offset = 0;
  double highest = 0;

  for (int i = 0; i < track->length; i++)
    {
      offset += (track->samples[i] - offset) * TAU * 25 / RATE;
      track->samples[i] -= offset;
      track->samples[i] *= ease ((track->length - 1 - i) / (FADE_SECONDS * RATE));
      highest = fmax (highest, fabs (track->samples[i]));
    }

  for (int i = 0; i < track->length; i++)
    track->samples[i] *= pow (10, peak / 20) / highest;
}

static void
put_little_endian (FILE *file, uint32_t value, int n_bytes)
{
  for (int i = 0; i < n_bytes; i++)
    fputc ((int) (value >> (8 * i) & 0xff), file);
}

static void
write_wav (const Track *track, FILE *file)
{
  enum
  {
    PCM = 1,
    CHANNELS = 1,
    SAMPLE_BYTES = 2,
    FORMAT_BYTES = 16,
    HEADER_BYTES = 36,
  };

  fputs ("RIFF", file);
  put_little_endian (file, HEADER_BYTES + track->length * SAMPLE_BYTES, 4);
  fputs ("WAVEfmt ", file);
  put_little_endian (file, FORMAT_BYTES, 4);
  put_little_endian (file, PCM, 2);
  put_little_endian (file, CHANNELS, 2);
  put_little_endian (file, RATE, 4);
  put_little_endian (file, RATE * SAMPLE_BYTES, 4);
  put_little_endian (file, SAMPLE_BYTES, 2);
  put_little_endian (file, SAMPLE_BYTES * 8, 2);
  fputs ("data", file);
  put_little_endian (file, track->length * SAMPLE_BYTES, 4);

  for (int i = 0; i < track->length; i++)
    put_little_endian (file, (uint32_t) lround (track->samples[i] * INT16_MAX), SAMPLE_BYTES);
}

/* Returns whether there is a sound of that @name. */
static bool
compose (Track *track, const char *name)
{
  for (size_t i = 0; i < N_ELEMENTS (sounds); i++)
    if (strcmp (name, sounds[i].name) == 0)
      {
        track->length = (int) (sounds[i].seconds * RATE);
        sounds[i].compose (track);
        master (track, sounds[i].peak);
        return true;
      }

  for (const Score *score = battle_sounds; score->name != NULL; score++)
    if (strcmp (name, score->name) == 0)
      {
        track->length = (int) (score->seconds * RATE);
        for (int i = 0; i < MAX_VOICES && score->voices[i].envelope.level > 0; i++)
          add_voice (track, score->voices[i]);
        master (track, score->peak);
        return true;
      }

  return false;
}

int
main (int argc, char **argv)
{
  static Track track;

  if (argc != 2 || !compose (&track, argv[1]))
    {
      fputs ("Usage: generate-sounds NAME > FILE.wav\n", stderr);
      return EXIT_FAILURE;
    }

  write_wav (&track, stdout);

  return fflush (stdout) == 0 && !ferror (stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
