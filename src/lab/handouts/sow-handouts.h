/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/handouts/sow-class-feedback.h"

G_BEGIN_DECLS

typedef enum
{
  SOW_PAPER_A4,
  SOW_PAPER_LETTER,
} SowPaper;

/* Writes one PDF: a page for each pupil in the order of the class list, and then a summary for the
 * teacher. @title names the class, and may be NULL. It blocks, and treats the file as
 * sow_export_file_write() does. */
gboolean sow_handouts_write (SowClassFeedback *feedback,
                             const char *title,
                             SowPaper paper,
                             GFile *file,
                             GError **error);

G_END_DECLS
