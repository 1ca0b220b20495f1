/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A QR code, as large as its room allows with squares of whole pixels. It is black on white in any
 * style, with the margin that scanners need. */
#define SOW_TYPE_QR_CODE (sow_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (SowQrCode, sow_qr_code, SOW, QR_CODE, GtkDrawingArea)

void sow_qr_code_set_text (SowQrCode *self, const char *text);

G_END_DECLS
