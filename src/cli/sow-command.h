/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-output.h"
#include "core/sow-catalog.h"

G_BEGIN_DECLS

#define SOW_CLI_NAME "sowitzer-cli"

/* The NULL-terminated list for a command's @options. */
#define SOW_OPTIONS(...) ((const SowOption *const[]){ __VA_ARGS__, NULL })

/* The list of all commands is in sow-command.c. */
typedef struct
{
  /* "pig" or "artillery", or NULL for a command of one word. */
  const char *game;
  const char *name;
  /* What follows the name in --help. */
  const char *usage;
  /* Marked with N_(): a few words for the list of commands, and a paragraph for its own help. */
  const char *summary;
  const char *description;
  const char *example;
  const SowOption *const *options;
  guint min_operands;
  guint max_operands;
  /* Set if it takes strategies or gunners. */
  const SowCatalog *(*get_catalog) (void);
  /* A command has one of these: it makes a report, or it prints for itself. */
  SowReportFunc report;
  gboolean (*run) (SowArguments *arguments, GError **error);
} SowCommand;

/* Command number @index, or NULL past the last. */
const SowCommand *sow_command_get (guint index);

/* The command that @words begin with. If there is none, the error names those that there are. */
const SowCommand *sow_command_find (const char *const *words, GError **error);

/* A new list of the words that can follow @game, or begin a command line if it is NULL. */
GStrv sow_command_list_names (const char *game);

/* Its words, such as "pig play", which the caller frees, and how many they are. */
char *sow_command_get_full_name (const SowCommand *self);
guint sow_command_count_words (const SowCommand *self);

/* Runs it with the @words that follow its name. */
gboolean sow_command_run (const SowCommand *self, const char *const *words, GError **error);

G_END_DECLS
