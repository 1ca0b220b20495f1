/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/sow-chart-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "chart/sow-export-file.h"

#define FONT_SIZE 14
/* In ems. */
#define USUAL_WIDTH 54
/* The usual width then fits between the margins of an A4 or Letter page. */
#define POINTS_PER_PIXEL 0.625
/* A PNG is drawn this much finer than a screen, as far as its number of pixels allows. */
#define PNG_SCALE 2.5
#define MAX_PNG_PIXELS 25e6

typedef enum
{
  FORMAT_PNG,
  FORMAT_SVG,
  FORMAT_PDF,
} Format;

static gboolean
find_format (const char *name, Format *format, GError **error)
{
  static const char *const endings[] = { ".png", ".svg", ".pdf" };
  const char *ending = strrchr (name, '.');

  for (guint i = 0; ending != NULL && i < G_N_ELEMENTS (endings); i++)
    if (g_ascii_strcasecmp (ending, endings[i]) == 0)
      {
        *format = i;
        return TRUE;
      }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                       _ ("The name of a chart’s file must end in .png, .svg or .pdf"));
  return FALSE;
}

gboolean
sow_chart_check_file_name (const char *name, GError **error)
{
  Format format;

  return find_format (name, &format, error);
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (Format format, const char *title, double width, double height, GByteArray *bytes)
{
  cairo_surface_t *surface;

  if (format == FORMAT_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
  if (format == FORMAT_SVG)
    return cairo_svg_surface_create_for_stream (append, bytes, width, height);

  surface = cairo_pdf_surface_create_for_stream (append, bytes, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  return surface;
}

static SowChartStyle
get_print_style (void)
{
  return (SowChartStyle){ sow_palette_get (FALSE, FALSE), SOW_PRINT_FONT, FONT_SIZE,
                          .scalable = TRUE };
}

static int
get_print_width (SowChart *chart)
{
  SowChartClass *klass = SOW_CHART_GET_CLASS (chart);
  double wanted = klass->get_print_width != NULL ? klass->get_print_width (chart) : 0;

  return (int) (FONT_SIZE * MAX (wanted, USUAL_WIDTH));
}

static GBytes *
render (SowChart *chart, Format format, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  SowChartStyle style = get_print_style ();
  int width = get_print_width (chart);
  int height = sow_chart_get_height (chart, &style, width);
  double scale = format == FORMAT_PNG ? fmin (PNG_SCALE, sqrt (MAX_PNG_PIXELS / width / height))
                                      : POINTS_PER_PIXEL;
  cairo_surface_t *surface = create_surface (format, sow_chart_get_title (chart),
                                             ceil (width * scale), ceil (height * scale), bytes);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  sow_chart_draw (chart, cr, &style, width);
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS && format == FORMAT_PNG)
    status = cairo_surface_write_to_png_stream (surface, append, bytes);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The chart could not be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

GBytes *
sow_chart_to_png (SowChart *chart, GError **error)
{
  return render (chart, FORMAT_PNG, error);
}

void
sow_chart_draw_to_fit (SowChart *chart, cairo_t *cr, double width, double height)
{
  SowChartStyle style = get_print_style ();
  int own_width = get_print_width (chart);
  double scale = fmin (width / own_width, height / sow_chart_get_height (chart, &style, own_width));

  cairo_save (cr);
  cairo_translate (cr, (width - scale * own_width) / 2, 0);
  cairo_scale (cr, scale, scale);
  sow_chart_draw (chart, cr, &style, own_width);
  cairo_restore (cr);
}

gboolean
sow_chart_export_as (SowChart *chart, GFile *file, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  Format format;

  if (!find_format (name, &format, error))
    return FALSE;

  bytes = render (chart, format, error);

  return bytes != NULL && sow_export_file_write (file, g_bytes_get_data (bytes, NULL),
                                                 g_bytes_get_size (bytes), error);
}

gboolean
sow_chart_export (SowChart *chart, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  return sow_chart_export_as (chart, file, name, error);
}
