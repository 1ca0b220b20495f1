/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/lab/present/sow-lineup.h"

G_BEGIN_DECLS

/* One part of a presentation, which goes forward and back in steps. Its one child is laid out for
 * a large screen and then scaled to the slide's size, so it looks the same on every projector.
 *
 * Property: "controls", the slide's own choices, which the window puts in its bottom bar. */
#define SOW_TYPE_SLIDE (sow_slide_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowSlide, sow_slide, SOW, SLIDE, GtkWidget)

struct _SowSlideClass
{
  GtkWidgetClass parent_class;

  /* Called once, when the slide has its lineup. */
  void (*begin) (SowSlide *self);

  /* Called after that, and whenever names have been hidden or shown. */
  void (*refresh) (SowSlide *self);

  /* Each takes a step, or returns FALSE if there is none left. */
  gboolean (*forward) (SowSlide *self);
  gboolean (*back) (SowSlide *self);
};

/* A slide of a subclass's @type, which keeps a reference to @lineup. */
SowSlide *sow_slide_new (GType type, SowLineup *lineup);

/* The slide owns what these return. */
SowLineup *sow_slide_get_lineup (SowSlide *self);
GtkWidget *sow_slide_get_controls (SowSlide *self);

gboolean sow_slide_go_forward (SowSlide *self);
gboolean sow_slide_go_back (SowSlide *self);

/* For subclasses: a label of plain @text in a style class, cut short after @n_lines. */
GtkWidget *sow_slide_label_new (const char *text, const char *css_class, int n_lines, float xalign);

G_END_DECLS
