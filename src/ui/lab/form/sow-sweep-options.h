/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/sow-reader.h"
#include "lab/studies/sow-sweep.h"

G_BEGIN_DECLS

/* The kind of strategy whose best number is looked for, and the numbers to try.
 *
 * Signal: "changed". */
#define SOW_TYPE_SWEEP_OPTIONS (sow_sweep_options_get_type ())
G_DECLARE_FINAL_TYPE (SowSweepOptions, sow_sweep_options, SOW, SWEEP_OPTIONS, AdwPreferencesGroup)

SowSweep sow_sweep_options_get (SowSweepOptions *self);

/* As members of an object. Loading changes nothing if they are missing. */
void sow_sweep_options_save (SowSweepOptions *self, GVariantBuilder *object);
void sow_sweep_options_load (SowSweepOptions *self, SowReader *reader);

G_END_DECLS
