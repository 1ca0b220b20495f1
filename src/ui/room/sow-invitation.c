/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/room/sow-invitation.h"

#include <glib/gi18n.h>

#include "ui/common/fitted/sow-fitted-label.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/room/sow-qr-code.h"

/* In pixels. Below this width the words go under the QR code and not beside it. */
#define WIDE_WIDTH 520
#define LEAST_WIDTH 200
#define LEAST_HEIGHT 260
#define LEAST_STACKED_HEIGHT 330

/* The words are no higher than this share of their width, so that an address fits on its line. */
#define WORDS_SHAPE 0.56
#define STACKED_WORDS_SHAPE 0.4

struct _SowInvitation
{
  GtkWidget parent_instance;

  SowQrCode *qr_code;
  GtkWidget *words;
  SowFittedLabel *address_label;
  SowFittedLabel *code_caption;
  SowFittedLabel *code_label;
};

G_DEFINE_FINAL_TYPE (SowInvitation, sow_invitation, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
sow_invitation_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sow_invitation_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = LEAST_WIDTH;
  else
    *minimum = *natural =
        for_size >= 0 && for_size < WIDE_WIDTH ? LEAST_STACKED_HEIGHT : LEAST_HEIGHT;
}

static void
place (gpointer child, int x, int y, int width, int height)
{
  /* GTK insists that a child is measured before it is placed. */
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
place_stacked (SowInvitation *self, int width, int height)
{
  int words_height = MIN (STACKED_WORDS_SHAPE * width, 0.42 * height);
  int side = MIN (width, 0.97 * height - words_height);

  place (self->qr_code, (width - side) / 2, 0, side, side);
  place (self->words, 0, height - words_height, width, words_height);
}

static void
place_side_by_side (SowInvitation *self, int width, int height)
{
  int side = MIN (height, 0.42 * width), gap = side / 16;
  int words_width = MIN (width - side - gap, side / WORDS_SHAPE * 1.2);
  int words_height = MIN (side, WORDS_SHAPE * words_width);
  int left = (width - side - gap - words_width) / 2;

  place (self->qr_code, left, (height - side) / 2, side, side);
  place (self->words, left + side + gap, (height - words_height) / 2, words_width, words_height);
}

static void
sow_invitation_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (width < 1.4 * height)
    place_stacked (SOW_INVITATION (widget), width, height);
  else
    place_side_by_side (SOW_INVITATION (widget), width, height);
}

static void
sow_invitation_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SOW_TYPE_INVITATION);

  G_OBJECT_CLASS (sow_invitation_parent_class)->dispose (object);
}

static void
sow_invitation_class_init (SowInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_invitation_dispose;
  widget_class->get_request_mode = sow_invitation_get_request_mode;
  widget_class->measure = sow_invitation_measure;
  widget_class->size_allocate = sow_invitation_size_allocate;

  g_type_ensure (SOW_TYPE_FITTED_LABEL);
  g_type_ensure (SOW_TYPE_QR_CODE);
  gtk_widget_class_set_css_name (widget_class, "invitation");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/room/sow-invitation.ui");
  gtk_widget_class_bind_template_child (widget_class, SowInvitation, qr_code);
  gtk_widget_class_bind_template_child (widget_class, SowInvitation, words);
  gtk_widget_class_bind_template_child (widget_class, SowInvitation, address_label);
  gtk_widget_class_bind_template_child (widget_class, SowInvitation, code_caption);
  gtk_widget_class_bind_template_child (widget_class, SowInvitation, code_label);
}

static void
sow_invitation_init (SowInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A browser supplies the “http://”, and without it the rest can be larger. */
void
sow_invitation_update (SowInvitation *self, SowRoom *room)
{
  g_autofree char *link = sow_room_dup_link (room);
  const char *code = sow_room_get_code (room);
  g_autofree char *spoken = NULL;
  gboolean locked;

  g_object_get (room, "locked", &locked, NULL);
  sow_qr_code_set_text (self->qr_code, link);
  sow_fitted_label_printf (self->address_label, "%s", sow_room_get_url (room) + strlen ("http://"));
  sow_fitted_label_printf (self->code_caption, "%s",
                           locked ? _ ("Locked: nobody else can join") : _ ("and type the code"));
  sow_fitted_label_printf (self->code_label, "%.3s %s", code, code + 3);
  sow_widget_toggle_class (self, "locked", locked);

  spoken = g_strjoin (" ", sow_fitted_label_get_text (self->address_label),
                      sow_fitted_label_get_text (self->code_caption), code, NULL);
  sow_set_accessible_label (self, spoken);
}
