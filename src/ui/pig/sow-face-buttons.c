/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-face-buttons.h"

#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/dice/sow-dice-art.h"
#include "ui/pig/sow-pig-turn.h"

struct _SowFaceButtons
{
  GtkBox parent_instance;

  GtkLabel *prompt_label;
  GtkGrid *grid;

  const SowPigVariant *variant;
  guint8 faces[SOW_PIG_MAX_DICE];
  guint n_faces;
  /* The first digit of a face that may have two, or 0. */
  guint digit;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE (SowFaceButtons, sow_face_buttons, GTK_TYPE_BOX)

static void
update_prompt (SowFaceButtons *self)
{
  if (self->digit > 0)
    sow_label_printf (self->prompt_label, _ ("%u… Type the next digit, or press Enter"),
                      self->digit);
  else if (self->n_faces > 0)
    sow_label_printf (self->prompt_label, _ ("The first die shows %d. And the second?"),
                      self->faces[0]);
  else
    gtk_label_set_text (self->prompt_label, _ ("Throw, then click or type what came up"));
}

static void
enter (SowFaceButtons *self, guint face)
{
  self->digit = 0;
  self->faces[self->n_faces++] = face;
  if (self->n_faces == self->variant->n_dice)
    {
      self->n_faces = 0;
      g_signal_emit (self, entered_signal, 0, self->faces, self->variant->n_dice);
    }

  update_prompt (self);
}

static void
draw_face (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer die)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  sow_die_draw_flat (die, cr, MIN (width, height));
}

static void
activate_enter (GtkWidget *widget, const char *action, GVariant *face)
{
  enter (SOW_FACE_BUTTONS (widget), g_variant_get_uint32 (face));
}

static GtkWidget *
create_button (SowFaceButtons *self, guint face)
{
  SowDie die = { .variant = self->variant,
                 .face = face,
                 .fatal = sow_pig_variant_is_plain (self->variant) &&
                          self->variant->outcomes[face - 1] == SOW_PIG_BUST };
  g_autofree char *name = sow_pig_name_face (face, self->variant);
  GtkDrawingArea *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "face", "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", picture, "tooltip-text", name, "focus-on-click", FALSE,
      "action-target", g_variant_new_uint32 (face), "action-name", "faces.enter", NULL);

  gtk_drawing_area_set_draw_func (picture, draw_face, g_memdup2 (&die, sizeof die), g_free);
  sow_set_accessible_label (button, name);

  return button;
}

static void
sow_face_buttons_class_init (SowFaceButtonsClass *klass)
{
  entered_signal = g_signal_new ("entered", SOW_TYPE_FACE_BUTTONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "face-buttons");
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "faces.enter", "u", activate_enter);
}

static void
sow_face_buttons_init (SowFaceButtons *self)
{
  self->prompt_label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, NULL);
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                             "row-spacing", 6, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->prompt_label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
}

void
sow_face_buttons_set_variant (SowFaceButtons *self, const SowPigVariant *variant)
{
  GtkWidget *button;

  self->variant = variant;
  sow_face_buttons_forget (self);

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, button);
  for (guint face = 1; variant != NULL && face <= variant->n_faces; face++)
    gtk_grid_attach (self->grid, create_button (self, face), (face - 1) % SOW_FACE_BUTTONS_COLUMNS,
                     (face - 1) / SOW_FACE_BUTTONS_COLUMNS, 1, 1);
}

void
sow_face_buttons_type (SowFaceButtons *self, guint digit)
{
  guint face = 10 * self->digit + digit;

  if (self->variant == NULL || face == 0 || face > self->variant->n_faces)
    return;

  if (10 * face > self->variant->n_faces)
    enter (self, face);
  else
    {
      self->digit = face;
      update_prompt (self);
      sow_announce (GTK_WIDGET (self), gtk_label_get_text (self->prompt_label));
    }
}

gboolean
sow_face_buttons_finish_typing (SowFaceButtons *self)
{
  if (self->digit == 0)
    return FALSE;

  enter (self, self->digit);
  return TRUE;
}

gboolean
sow_face_buttons_forget (SowFaceButtons *self)
{
  gboolean had_face = self->n_faces > 0 || self->digit > 0;

  self->n_faces = self->digit = 0;
  update_prompt (self);

  return had_face;
}
