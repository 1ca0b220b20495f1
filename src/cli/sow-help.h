/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-command.h"

G_BEGIN_DECLS

void sow_help_print_overview (void);
void sow_help_print_command (const SowCommand *command);

G_END_DECLS
