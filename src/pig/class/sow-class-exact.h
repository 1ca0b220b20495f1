/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "pig/class/sow-class-strategy.h"

G_BEGIN_DECLS

/* The total that @strategy can expect after all the rounds of @rules, good to nine decimals. It is
 * NAN for one that reads "opponent", since that depends on who else plays, and once @cancellable is
 * cancelled. */
double sow_class_expect_total (const SowClassRules *rules,
                               SowClassStrategy *strategy,
                               GCancellable *cancellable);

G_END_DECLS
