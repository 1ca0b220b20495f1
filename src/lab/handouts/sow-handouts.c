/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "chart/sow-export-file.h"
#include "core/sow-text.h"
#include "lab/handouts/sow-handouts-private.h"

#define MARGIN 48
#define FOOTER_SIZE 8

static const struct
{
  double width;
  double height;
} papers[] = {
  [SOW_PAPER_A4] = { 595.276, 841.89 },
  [SOW_PAPER_LETTER] = { 612, 792 },
};

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
add_bookmark (cairo_surface_t *surface, const char *title, guint page)
{
  g_autofree char *link = g_strdup_printf ("page=%u", page);

  cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, title, link, 0);
}

static void
draw_pages (const SowHandouts *self)
{
  cairo_surface_t *surface = cairo_get_target (self->cr);
  guint n_pupils = sow_class_feedback_get_length (self->feedback);

  for (guint i = 0; i < n_pupils; i++)
    {
      const SowFeedback *pupil = sow_class_feedback_get (self->feedback, i);

      sow_handouts_draw_pupil (self, pupil);
      add_bookmark (surface, pupil->name, i + 1);
    }

  sow_handouts_draw_summary (self);
  add_bookmark (surface, _ ("Summary for the teacher"), n_pupils + 1);
}

SowCanvas
sow_handouts_open_canvas (const SowHandouts *self,
                          SowChartStyle *style,
                          double em,
                          gboolean drawing)
{
  SowCanvas canvas;

  *style = (SowChartStyle){ sow_palette_get (FALSE, FALSE), SOW_PRINT_FONT, em, .scalable = TRUE };
  canvas = sow_canvas_open (drawing ? self->cr : NULL, style, 0, 0);
  canvas.page = canvas.area = self->area;

  return canvas;
}

void
sow_handouts_write_text (SowCanvas *canvas, const char *text, SowTextFlags flags, guint32 color)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (SowLabel) label =
          sow_canvas_lay_out (canvas, lines[i], flags, sow_canvas_get_width (canvas));

      sow_canvas_show (canvas, &label, color, canvas->area.left, canvas->area.top, 0, 0);
      canvas->area.top += label.height + 0.1 * canvas->em;
    }
}

void
sow_handouts_end_page (const SowHandouts *self)
{
  SowReport *report = sow_class_feedback_get_report (self->feedback);
  g_autofree char *settings = sow_report_inputs_describe (sow_report_get_inputs (report));
  SowChartStyle style;
  g_auto (SowCanvas) canvas = sow_handouts_open_canvas (self, &style, FOOTER_SIZE, TRUE);

  canvas.area.top = self->area.bottom + FOOTER_SIZE;
  sow_handouts_write_text (&canvas, settings, SOW_TEXT_PLAIN, canvas.palette->faint_ink);
  cairo_show_page (self->cr);
}

gboolean
sow_handouts_write (SowClassFeedback *feedback,
                    const char *title,
                    SowPaper paper,
                    GFile *file,
                    GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree char *heading = sow_text_printable (title != NULL ? title : _ ("Pig tournament"));
  double width = papers[paper].width, height = papers[paper].height;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append, bytes, width, height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, heading);
  draw_pages (
      &(SowHandouts){ feedback, heading, cr, { MARGIN, MARGIN, width - MARGIN, height - MARGIN } });

  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return sow_export_file_write (file, bytes->data, bytes->len, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The handouts could not be drawn: %s"),
               cairo_status_to_string (status));
  return FALSE;
}
