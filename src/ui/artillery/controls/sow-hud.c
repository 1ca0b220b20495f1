/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-hud.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define ARROW_HEAD 6

struct _SowHud
{
  AdwBin parent_instance;

  SowAvatar *avatar;
  GtkLabel *turn_label;
  GtkWidget *wind_box;
  GtkDrawingArea *wind_arrow;
  GtkLabel *wind_label;
  GtkLabel *round_label;
  GtkWidget *sudden_death_label;
  GtkWidget *message_bin;
  GtkLabel *message_label;

  int wind;
};

G_DEFINE_FINAL_TYPE (SowHud, sow_hud, ADW_TYPE_BIN)

static void
draw_wind (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SowHud *self = user_data;
  double reach = ARROW_HEAD + (width / 2.0 - ARROW_HEAD - 2) * abs (self->wind) / SOW_MAX_WIND;

  cairo_translate (cr, width / 2.0, height / 2.0);
  if (self->wind == 0)
    cairo_arc (cr, 0, 0, ARROW_HEAD - 2, 0, 2 * G_PI);
  else
    {
      cairo_scale (cr, self->wind > 0 ? 1 : -1, 1);
      cairo_move_to (cr, -reach, 0);
      cairo_line_to (cr, reach, 0);
      cairo_move_to (cr, reach - ARROW_HEAD, -ARROW_HEAD);
      cairo_line_to (cr, reach, 0);
      cairo_line_to (cr, reach - ARROW_HEAD, ARROW_HEAD);
    }

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 3);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* The message is centred by hand: for “halign”, GTK would find its width by wrapping it over and
 * over, on the frame that already has a whole new turn to show. */

static int
fit_message (GtkWidget *label, int room)
{
  int least, natural;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);

  return room < 0 ? natural : CLAMP (room, least, natural);
}

static GtkSizeRequestMode
get_message_request_mode (GtkWidget *bin)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_message (GtkWidget *bin,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (bin);
  int width = orientation == GTK_ORIENTATION_VERTICAL ? fit_message (label, for_size) : -1;

  gtk_widget_measure (label, orientation, width, minimum, natural, NULL, NULL);
}

static void
allocate_message (GtkWidget *bin, int room, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (bin);
  int width = fit_message (label, room);

  gtk_widget_size_allocate (label, &(GdkRectangle){ (room - width) / 2, 0, width, height }, -1);
}

static void
sow_hud_class_init (SowHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOW_TYPE_AVATAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/artillery/sow-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, SowHud, avatar);
  gtk_widget_class_bind_template_child (widget_class, SowHud, turn_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, wind_box);
  gtk_widget_class_bind_template_child (widget_class, SowHud, wind_arrow);
  gtk_widget_class_bind_template_child (widget_class, SowHud, wind_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, round_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, sudden_death_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, message_bin);
  gtk_widget_class_bind_template_child (widget_class, SowHud, message_label);
}

static void
sow_hud_init (SowHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->wind_arrow, draw_wind, self, NULL);
  gtk_widget_set_layout_manager (
      self->message_bin,
      gtk_custom_layout_new (get_message_request_mode, measure_message, allocate_message));
}

void
sow_hud_update (SowHud *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  g_autofree char *turn = sow_word_turn (world);
  g_autofree char *wind = sow_word_wind (position->wind);

  sow_avatar_set_player (self->avatar, sow_game_get_player (SOW_GAME (world), position->seat));
  sow_label_printf (self->turn_label, "%s", turn);

  self->wind = position->wind;
  gtk_widget_set_visible (self->wind_box, sow_position_get_rules (position)->adjustable);
  gtk_widget_queue_draw (GTK_WIDGET (self->wind_arrow));
  sow_label_printf (self->wind_label, _ ("Wind %d"), abs (position->wind));
  sow_set_accessible_label (self->wind_label, wind);

  gtk_widget_set_visible (GTK_WIDGET (self->round_label), position->settings.rounds > 1);
  sow_label_printf (self->round_label, _ ("Round %d of %d"), position->round,
                    position->settings.rounds);
  gtk_widget_set_visible (self->sudden_death_label, position->sudden_death);
}

void
sow_hud_show_message (SowHud *self, SowWorld *world, const char *remark)
{
  g_autofree char *shots = sow_world_describe_recent_shots (world);
  g_autofree char *text = g_strjoin ("\n", shots != NULL ? shots : "", remark, NULL);

  sow_label_printf (self->message_label, "%s", g_strstrip (text));
  gtk_widget_set_visible (self->message_bin, *text != '\0');
}

void
sow_hud_hide_message (SowHud *self)
{
  gtk_widget_set_visible (self->message_bin, FALSE);
}
