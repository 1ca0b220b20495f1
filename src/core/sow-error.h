/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The domain of everything that is the input's fault. The command line exits with 2 for it. */
#define SOW_ERROR (sow_error_quark ())

typedef enum
{
  SOW_ERROR_INVALID,
  SOW_ERROR_TOO_NEW,

  /* Why a move is refused: the game has ended, the last move is still playing out, it is another
   * seat's turn, the session is paused or the seat is a computer's, or the rules forbid it. */
  SOW_ERROR_GAME_OVER,
  SOW_ERROR_BUSY,
  SOW_ERROR_OUT_OF_TURN,
  SOW_ERROR_NOT_LISTENING,
  SOW_ERROR_ILLEGAL_MOVE,

  /* Checking the input would take longer than is allowed. */
  SOW_ERROR_TOO_SLOW,
} SowError;

GQuark sow_error_quark (void);

/* Sets a SOW_ERROR_INVALID and returns FALSE, so that a check is one statement. */
gboolean sow_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for a move that is refused for the reason @code. */
gboolean sow_refuse (GError **error, SowError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The name of @code for other programs, such as "out-of-turn". Unlike the message, it is the same
 * in every language and every version. */
const char *sow_error_get_name (SowError code);

G_END_DECLS
