/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/sow-database.h"

G_BEGIN_DECLS

/* The stars that saved players have won in missions. They follow a player who is renamed, and go
 * with one who is deleted. */

/* A new table from the id of a mission to its stars, as GINT_TO_POINTER(). They are those of the
 * player called @name, or with NULL the most that anyone has won. */
GHashTable *sow_database_list_stars (SowDatabase *self, const char *name, GError **error);

/* Gives @person, who is saved if need be, @stars for @mission, unless they already have more. */
gboolean sow_database_award_stars (SowDatabase *self,
                                   SowPlayer *person,
                                   const char *mission,
                                   int stars,
                                   GError **error);

G_END_DECLS
