/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-command.h"

G_BEGIN_DECLS

/* Prints the program's --help, which lists the commands. */
void sow_help_print_overview (void);

/* Prints one command's --help: its usage, options, strategies and an example. */
void sow_help_print_command (const SowCommand *command);

G_END_DECLS
