/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-chart-tip.h"

#define MIN_OUTLINE 12
#define RADIUS 6
#define PADDING 8
#define GAP 8

static GdkRGBA
to_rgba (guint32 color)
{
  return (GdkRGBA){ ((color >> 16) & 0xff) / 255.0f, ((color >> 8) & 0xff) / 255.0f,
                    (color & 0xff) / 255.0f, 1 };
}

static void
append_outline (GtkSnapshot *snapshot, const graphene_rect_t *bounds, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, bounds, RADIUS);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1.5f, 1.5f, 1.5f, 1.5f },
                              (GdkRGBA[]){ color, color, color, color });
}

static PangoLayout *
lay_out (GtkWidget *widget, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = strcspn (text, "\n");
  pango_attr_list_insert (attributes, bold);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, (gtk_widget_get_width (widget) - 4 * PADDING) * PANGO_SCALE);

  return layout;
}

/* Beside the spot if there is room there, or else above or below it. */
static void
place (graphene_rect_t *tip, const graphene_rect_t *spot, float width, float height)
{
  float left = spot->origin.x - GAP - tip->size.width;
  float right = spot->origin.x + spot->size.width + GAP;
  float above = spot->origin.y - GAP - tip->size.height;
  graphene_point_t middle;

  graphene_rect_get_center (spot, &middle);
  if (right + tip->size.width <= width || left >= 0)
    tip->origin = GRAPHENE_POINT_INIT (right + tip->size.width <= width ? right : left,
                                       middle.y - tip->size.height / 2);
  else
    tip->origin =
        GRAPHENE_POINT_INIT (middle.x - tip->size.width / 2,
                             above >= 0 ? above : spot->origin.y + spot->size.height + GAP);

  tip->origin.x = roundf (MAX (MIN (tip->origin.x, width - tip->size.width), 0));
  tip->origin.y = roundf (MAX (MIN (tip->origin.y, height - tip->size.height), 0));
}

void
sow_chart_tip_snapshot (GtkWidget *widget,
                        GtkSnapshot *snapshot,
                        const SowPalette *palette,
                        SowBox spot,
                        const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (widget, text);
  graphene_rect_t outline =
      GRAPHENE_RECT_INIT (spot.left, spot.top, spot.right - spot.left, spot.bottom - spot.top);
  GdkRGBA background = to_rgba (palette->ink);
  GdkRGBA foreground = to_rgba (palette->paper);
  PangoRectangle extents;
  GskRoundedRect tip;

  graphene_rect_inset (&outline, MIN (0, (outline.size.width - MIN_OUTLINE) / 2),
                       MIN (0, (outline.size.height - MIN_OUTLINE) / 2));
  append_outline (snapshot, &outline, background);

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  gsk_rounded_rect_init_from_rect (
      &tip, &GRAPHENE_RECT_INIT (0, 0, extents.width + 2 * PADDING, extents.height + 2 * PADDING),
      RADIUS);
  place (&tip.bounds, &outline, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  gtk_snapshot_push_rounded_clip (snapshot, &tip);
  gtk_snapshot_append_color (snapshot, &background, &tip.bounds);
  gtk_snapshot_pop (snapshot);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (tip.bounds.origin.x + PADDING - extents.x,
                                                          tip.bounds.origin.y + PADDING));
  gtk_snapshot_append_layout (snapshot, layout, &foreground);
  gtk_snapshot_restore (snapshot);
}
