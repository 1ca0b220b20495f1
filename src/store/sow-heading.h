/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-record.h"
#include "store/sow-sql.h"

G_BEGIN_DECLS

/* A stored game without its opening and events, as the database has it: still text, and not yet
 * checked. Parsing costs far more than reading, so a long list parses only what is looked at. */
typedef struct
{
  char *id;
  /* What never changes in the game, as JSON. */
  char *json;
  /* A line for each seat, with its place and its name. */
  char *seats;
  gboolean over;
  guint turns;
} SowHeading;

/* A query of the table "games" begins with these columns for sow_heading_read(). */
#define SOW_HEADING_COLUMNS                                                                        \
  "uuid, heading, (SELECT group_concat (place || ' ' || name, char (10))"                          \
  " FROM (SELECT place, name FROM seats WHERE game = games.id ORDER BY seat)), finished, turns"
#define SOW_HEADING_N_COLUMNS 5

void sow_heading_read (SowHeading *self, sqlite3_stmt *row);
void sow_heading_clear (SowHeading *self);

/* A new record with no events, or NULL if the heading is damaged. */
SowRecord *sow_heading_parse (const SowHeading *self);

/* The JSON that stands for @record in a heading. The caller frees it. */
char *sow_heading_write_json (SowRecord *record);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowHeading, sow_heading_clear)

G_END_DECLS
