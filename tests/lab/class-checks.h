/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/classroom/sow-class-list.h"

G_BEGIN_DECLS

/* Reads a class list, and returns as a new string either the error or all its rows: a right one as
 * "name=strategy|", a wrong one as "row name: problem|", and a replaced one as "row>later row|". */
char *summarize_class (GBytes *bytes, const SowClassChoices *choices);

/* Asserts that the summary matches @pattern, which may hold the wildcards * and ?. */
void assert_class (GBytes *bytes, const SowClassChoices *choices, const char *pattern);

G_END_DECLS
