/* SPDX-License-Identifier: MIT */

#pragma once

/* Exact chances of a against b, going first and second, from a separate value iteration. They are
 * good to 1e-9. */
static const struct
{
  const char *variant;
  int goal;
  const char *a;
  const char *b;
  double first;
  double second;
} reference[] = {
  { "pig", 100, "optimal", "optimal", 0.530592725274, 0.469407274726 },
  { "pig", 10, "optimal", "optimal", 0.709424322598, 0.290575677402 },
  { "pig", 50, "optimal", "optimal", 0.546150844167, 0.453849155833 },
  { "pig", 100, "optimal", "hold-at:20", 0.571498430277, 0.508342064547 },
  { "pig", 100, "optimal", "hold-at:25", 0.551273833124, 0.490864725686 },
  { "pig", 100, "optimal", "keep-pace", 0.535051942577, 0.474160804109 },
  { "pig", 100, "best-response", "hold-at:20", 0.587367621237, 0.522381972391 },
  { "pig", 100, "hold-at:20", "hold-at:20", 0.534698326165, 0.465301673835 },
  { "pig", 100, "hold-at:20", "hold-at:25", 0.520033915842, 0.456517577915 },
  { "pig", 100, "hold-at:20", "rolls:5", 0.556920517599, 0.487465488228 },
  { "pig", 100, "keep-pace", "hold-at:25", 0.554074828717, 0.492992528744 },
  { "piglet", 2, "optimal", "optimal", 0.571428571429, 0.428571428571 },
  { "piglet", 10, "optimal", "optimal", 0.522479407949, 0.477520592051 },
  { "two-dice", 100, "optimal", "optimal", 0.519558893861, 0.480441106139 },
  { "two-dice", 100, "optimal", "hold-at:23", 0.544592310859, 0.506043844592 },
  { "big-pig", 100, "optimal", "optimal", 0.535963070534, 0.464036929466 },
  { "piggy", 100, "optimal", "optimal", 0.540693236944, 0.459306763056 },
};
