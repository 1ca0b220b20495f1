/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/room/sow-qr-code.h"

#include <qrencode.h>

/* The standard's margin, in squares. */
#define QUIET_ZONE 4

struct _SowQrCode
{
  GtkDrawingArea parent_instance;

  QRcode *code;
};

G_DEFINE_FINAL_TYPE (SowQrCode, sow_qr_code, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const QRcode *code = SOW_QR_CODE (area)->code;
  int square, left, top;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (code == NULL)
    return;

  square = MIN (width, height) / (code->width + 2 * QUIET_ZONE);
  left = (width - square * code->width) / 2;
  top = (height - square * code->width) / 2;
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, left + x * square, top + y * square, square, square);

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
}

static void
sow_qr_code_finalize (GObject *object)
{
  g_clear_pointer (&SOW_QR_CODE (object)->code, QRcode_free);

  G_OBJECT_CLASS (sow_qr_code_parent_class)->finalize (object);
}

static void
sow_qr_code_class_init (SowQrCodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_qr_code_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "qr-code");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sow_qr_code_init (SowQrCode *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

/* A screen does not get smudged or torn, so the least error correction will do, and gives the
 * largest squares. */
void
sow_qr_code_set_text (SowQrCode *self, const char *text)
{
  g_clear_pointer (&self->code, QRcode_free);
  self->code = QRcode_encodeString (text, 0, QR_ECLEVEL_L, QR_MODE_8, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
