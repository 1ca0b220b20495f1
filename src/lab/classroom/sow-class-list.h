/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "lab/classroom/sow-class-layout.h"

G_BEGIN_DECLS

/* Reads the names and strategies that a class has handed in, from a workbook or from text in any of
 * the ways that docs/class-lists.md gives. Nothing that it returns holds an e-mail address. */

#define SOW_MAX_CLASS_FILE_SIZE (2 * 1024 * 1024)

/* What the user has chosen. Whatever is left at NULL is told from the file. */
typedef struct
{
  /* As iconv names it. A workbook has no need of one. */
  const char *encoding;
  /* Each is a heading, or a number from 1. For a list without names, @names is empty. */
  const char *names;
  const char *strategies;
  /* A first row that might be a header is a pupil's. */
  gboolean trust_first_row;
} SowClassChoices;

/* One row of the list. */
typedef struct
{
  guint row;
  /* Either may be empty. */
  char *name;
  char *text;
  /* The row's text opens a quotation mark and never closes it. */
  gboolean unclosed;
  /* The later row that came from the same address, or 0. */
  guint replaced_by;
} SowHandIn;

typedef struct
{
  /* SowHandIn items, in the file's order, except that a row follows those that it replaces. */
  GPtrArray *hand_ins;

  /* The title of each column, or NULL for one that has nothing to offer. Columns count from 0. */
  GPtrArray *columns;
  guint name_column;
  guint strategy_column;

  /* The encoding that was taken, or NULL for a workbook. */
  char *encoding;

  /* What the user should be told, since it may be wrong: that the encoding was a guess, another
   * column of strategies or SOW_NO_COLUMN, and a row that may or may not be the header or 0. */
  gboolean encoding_in_doubt;
  guint rival_column;
  guint row_in_doubt;
} SowClassList;

/* Reads a file or a pipe, and stops just past the limit. It blocks. */
GBytes *sow_class_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* A new list. It fails, with a SOW_ERROR, only if the file as a whole cannot be used or a choice is
 * wrong. A row that is wrong is in the list like any other. */
SowClassList *sow_class_list_read (GBytes *bytes, const SowClassChoices *choices, GError **error);
void sow_class_list_free (SowClassList *self);

/* The strategy that was handed in, as a new string. For a wrong row it is NULL, and the error gives
 * the cause and what to write instead. */
char *sow_hand_in_read (const SowHandIn *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowClassList, sow_class_list_free)

G_END_DECLS
