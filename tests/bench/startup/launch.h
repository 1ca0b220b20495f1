/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define N_LAUNCHES 51

typedef struct
{
  GSubprocess *process;
  double wall_ms;
  double processor_ms;
} Launch;

/* Starts a probe, and returns at its first frame. */
Launch launch (const char *program, const char *page);
void end_launch (GSubprocess *process);

double get_processor_ms (GSubprocess *process);

/* Prints the median of the baseline's @times, that of the others, and their ratio. */
void print_medians (const char *what, double times[2][N_LAUNCHES]);

G_END_DECLS
