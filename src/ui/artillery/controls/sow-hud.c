/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-hud.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-missions.h"
#include "ui/artillery/controls/sow-score-line.h"
#include "ui/artillery/controls/sow-stars.h"
#include "ui/artillery/controls/sow-wording.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define ARROW_HEAD 6
#define STAR_SIZE 18

struct _SowHud
{
  AdwBin parent_instance;

  GtkOrientable *chips;
  GtkWidget *turn_ring;
  SowAvatar *avatar;
  GtkLabel *turn_label;
  SowScoreLine *score_line;
  GtkWidget *mission_box;
  GtkLabel *mission_label;
  SowStars *stars;
  GtkLabel *par_label;
  GtkWidget *wind_box;
  GtkDrawingArea *wind_arrow;
  GtkLabel *wind_label;
  GtkWidget *sudden_death_label;
  GtkWidget *hint_bin;
  GtkLabel *hint_label;
  GtkWidget *message_bin;
  GtkLabel *message_label;

  int wind;
};

G_DEFINE_FINAL_TYPE (SowHud, sow_hud, ADW_TYPE_BIN)

static void
draw_wind (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SowHud *self = user_data;
  double reach = ARROW_HEAD + (width / 2.0 - ARROW_HEAD - 2) *
                                  MIN (abs (self->wind), SOW_MAX_WIND) / SOW_MAX_WIND;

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

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_AVATAR);
  g_type_ensure (SOW_TYPE_SCORE_LINE);
  g_type_ensure (SOW_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/controls/sow-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, SowHud, avatar);
  gtk_widget_class_bind_template_child (widget_class, SowHud, turn_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, wind_box);
  gtk_widget_class_bind_template_child (widget_class, SowHud, wind_arrow);
  gtk_widget_class_bind_template_child (widget_class, SowHud, wind_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, chips);
  gtk_widget_class_bind_template_child (widget_class, SowHud, turn_ring);
  gtk_widget_class_bind_template_child (widget_class, SowHud, score_line);
  gtk_widget_class_bind_template_child (widget_class, SowHud, mission_box);
  gtk_widget_class_bind_template_child (widget_class, SowHud, mission_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, stars);
  gtk_widget_class_bind_template_child (widget_class, SowHud, par_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, hint_bin);
  gtk_widget_class_bind_template_child (widget_class, SowHud, hint_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, sudden_death_label);
  gtk_widget_class_bind_template_child (widget_class, SowHud, message_bin);
  gtk_widget_class_bind_template_child (widget_class, SowHud, message_label);
}

static void
centre_child (GtkWidget *bin)
{
  gtk_widget_set_layout_manager (
      bin, gtk_custom_layout_new (get_message_request_mode, measure_message, allocate_message));
}

static void
sow_hud_init (SowHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->wind_arrow, draw_wind, self, NULL);
  centre_child (self->hint_bin);
  centre_child (self->message_bin);
}

/* A player who is alone among targets need not be told whose turn it is. */
static void
update_turn (SowHud *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  SowPlayer *player = sow_game_get_player (SOW_GAME (world), position->seat);
  g_autofree char *turn = sow_word_turn (world);
  guint n_firing = 0;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    n_firing += !position->tanks[seat].passive;

  gtk_widget_set_visible (self->turn_ring, n_firing > 1);
  sow_widget_set_player_color (self->turn_ring, sow_player_get_color (player));
  sow_avatar_set_player (self->avatar, player);
  sow_label_printf (self->turn_label, "%s", turn);
}

/* Fills in a score for each seat, and returns what it is a score of, or NULL if there is none. */
static char *
take_scores (const SowPosition *position, const SowSeries *series, int *scores)
{
  const SowWorldSettings *settings = &position->settings;

  if (sow_world_settings_is_draft (settings))
    {
      for (guint seat = 0; seat < position->n_tanks; seat++)
        scores[seat] = position->tanks[seat].points;
      return g_strdup (_ ("Points"));
    }

  if (settings->rounds > 1)
    {
      for (guint seat = 0; seat < position->n_tanks; seat++)
        scores[seat] = position->tanks[seat].score.rounds_won;
      return g_strdup_printf (_ ("Round %d of %d"), position->round, settings->rounds);
    }

  if (series == NULL || series->n_games == 0)
    return NULL;

  memcpy (scores, series->wins, sizeof series->wins);
  return g_strdup (_ ("Games won"));
}

/* The stars are those that a win with the next shot would bring. */
static void
update_mission (SowHud *self, const SowMission *mission, SowWorld *world)
{
  int shots = sow_mission_count_shots (world);

  sow_label_printf (self->mission_label, "%u. %s", sow_missions_get_number (mission),
                    _ (mission->title));
  sow_stars_show (self->stars, sow_mission_rate (mission, shots + 1), STAR_SIZE);

  if (mission->settings.shot_limit > 0)
    /* Translators: par is the number of shots in which a mission earns three stars. */
    sow_label_printf (self->par_label, _ ("Shot %d of %d, par %d"), shots + 1,
                      mission->settings.shot_limit, mission->par);
  else
    sow_label_printf (self->par_label, _ ("Shot %d, par %d"), shots + 1, mission->par);
}

void
sow_hud_update (SowHud *self, SowWorld *world, const SowSeries *series)
{
  const SowPosition *position = sow_world_get_position (world);
  const SowMission *mission = sow_missions_find_for_game (SOW_GAME (world));
  int scores[SOW_MAX_TANKS];
  g_autofree char *caption = mission == NULL ? take_scores (position, series, scores) : NULL;
  g_autofree char *wind = sow_word_wind (position->wind);

  update_turn (self, world);

  gtk_widget_set_visible (GTK_WIDGET (self->score_line), caption != NULL);
  if (caption != NULL)
    sow_score_line_show (self->score_line, caption, world, scores);
  gtk_widget_set_visible (self->mission_box, mission != NULL);
  if (mission != NULL)
    update_mission (self, mission, world);
  gtk_widget_set_visible (self->sudden_death_label, position->sudden_death);

  self->wind = position->wind;
  gtk_widget_set_visible (self->wind_box, sow_position_get_rules (position)->adjustable);
  gtk_widget_queue_draw (GTK_WIDGET (self->wind_arrow));
  sow_label_printf (self->wind_label, _ ("Wind %d"), abs (position->wind));
  sow_set_accessible_label (self->wind_label, wind);
}

void
sow_hud_set_narrow (SowHud *self, gboolean narrow)
{
  gtk_orientable_set_orientation (self->chips,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (GTK_WIDGET (self->mission_label), !narrow);
}

void
sow_hud_set_hint (SowHud *self, const char *hint)
{
  sow_label_printf (self->hint_label, "%s", hint != NULL ? hint : "");
  gtk_widget_set_visible (self->hint_bin, hint != NULL);
}

void
sow_hud_show_message (SowHud *self, SowWorld *world, const char *remark)
{
  g_autofree char *shots = sow_world_describe_recent_shots (world);
  g_autofree char *text = g_strjoin ("\n", shots != NULL ? shots : "", remark, NULL);

  sow_label_printf (self->message_label, "%s", g_strstrip (text));
  gtk_widget_set_visible (self->message_bin, *text != '\0');
  gtk_widget_set_visible (self->hint_bin, *gtk_label_get_text (self->hint_label) != '\0');
}

void
sow_hud_hide_message (SowHud *self)
{
  gtk_widget_set_visible (self->message_bin, FALSE);
  gtk_widget_set_visible (self->hint_bin, FALSE);
}
