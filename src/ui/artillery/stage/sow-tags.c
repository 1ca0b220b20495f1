/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-tags.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/artillery/stage/sow-name-plate.h"
#include "ui/artillery/stage/sow-speech.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

#define MAX_PLATE_WIDTH 260
#define MARKER_PIXELS 30
#define RISE_SECONDS 0.5
/* A blast within this distance of a tank is a near miss. */
#define NEAR 160

/* Heights above a tank's base, before they are magnified. */
#define PLATE_RISE (-14)
#define HEAD_RISE 50
#define TAG_RISE 92

typedef struct
{
  SowNamePlate *plate;
  GtkLabel *figure;
  /* The health that the last move gave it or took, and the seconds since that began. */
  int change;
  double age;
} Seat;

struct _SowTags
{
  GObject parent_instance;

  SowStage *stage;
  SowWorld *world;
  const SowPosition *position;

  Seat seats[SOW_MAX_TANKS];
  GtkWidget *marker;
  GtkWidget *bubble;
  GtkLabel *line;
  guint speaker;
  /* Whether the shot that is playing out has come down yet, and has been spoken of. */
  gboolean landed;
  gboolean spoken;
};

G_DEFINE_FINAL_TYPE (SowTags, sow_tags, G_TYPE_OBJECT)

static void
hush (SowTags *self)
{
  gtk_widget_set_visible (self->bubble, FALSE);
}

static void
say (SowTags *self, guint seat, SowOccasion occasion)
{
  const SowTank *tank = &self->position->tanks[seat];
  const char *line =
      sow_speech_choose (occasion, sow_seed_derive (self->position->turns, (guint64) tank->base.x));

  if (line == NULL || tank->passive || !g_settings_get_boolean (sow_get_settings (), "tank-speech"))
    return;

  self->speaker = seat;
  self->spoken = TRUE;
  gtk_label_set_text (self->line, line);
  gtk_widget_set_visible (self->bubble, TRUE);
}

static void
clear_figures (SowTags *self)
{
  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    {
      self->seats[seat].change = 0;
      gtk_widget_set_visible (GTK_WIDGET (self->seats[seat].figure), FALSE);
    }
}

static void
show_change (SowTags *self, guint index, int change)
{
  Seat *seat = &self->seats[index];

  if (!gtk_widget_get_visible (GTK_WIDGET (seat->figure)))
    seat->age = 0;
  seat->change += change;

  if (seat->change == 0)
    /* Translators: written over a tank whose shield took all the damage. */
    gtk_label_set_text (seat->figure, _ ("Blocked"));
  else if (self->position->tanks[index].drafted)
    sow_label_printf (seat->figure, "%d", ABS (seat->change));
  else
    sow_label_printf (seat->figure, seat->change < 0 ? "−%d" : "+%d", ABS (seat->change));

  sow_widget_toggle_class (seat->figure, "blocked", seat->change == 0);
  sow_widget_toggle_class (seat->figure, "healed", seat->change > 0);
  gtk_widget_set_visible (GTK_WIDGET (seat->figure), TRUE);
}

static void
on_fired (SowTags *self, guint seat)
{
  clear_figures (self);
  say (self, seat, SOW_OCCASION_FIRING);
  self->landed = FALSE;
  self->spoken = FALSE;
}

static void
on_blast (SowTags *self, const SowBlast *blast)
{
  int nearest = sow_position_find_opponent (self->position, self->position->seat, blast->place.x);
  const SowItemInfo *info = sow_item_get_info (blast->weapon);
  gboolean first = !self->landed;

  self->landed = TRUE;
  if (!first || self->spoken)
    return;

  hush (self);
  if (!blast->hit && nearest >= 0 && info->damage > 0 && info->blasts <= 1 &&
      sow_tank_get_distance (&self->position->tanks[nearest], blast->place) < NEAR)
    {
      say (self, nearest, SOW_OCCASION_MISSED);
      /* The shot may yet prove it wrong. */
      self->spoken = FALSE;
    }
}

static void
on_damaged (SowTags *self, guint seat, guint lost, guint absorbed)
{
  const SowTank *tank = &self->position->tanks[seat];

  if (sow_position_get_rules (self->position)->blast_damage)
    show_change (self, seat, -(int) lost);

  if (!self->spoken)
    hush (self);

  if (tank->health == 0 && !sow_position_is_sunk (self->position, tank->base.y))
    say (self, seat, SOW_OCCASION_OUT);
  else if (!self->spoken && lost == 0)
    say (self, seat, SOW_OCCASION_BLOCKED);
  else if (!self->spoken)
    say (self, seat, seat == self->position->seat ? SOW_OCCASION_HURT_ITSELF : SOW_OCCASION_HURT);
}

static void
on_healed (SowTags *self, guint seat, guint gained)
{
  show_change (self, seat, gained);
  say (self, seat, SOW_OCCASION_MENDED);
}

static void
on_deflected (SowTags *self, guint seat)
{
  say (self, seat, SOW_OCCASION_BLOCKED);
}

static void
on_sunk (SowTags *self, guint seat)
{
  say (self, seat, SOW_OCCASION_SUNK);
}

static void
on_round_over (SowTags *self, guint winners)
{
  clear_figures (self);
  if (winners != 0)
    say (self, g_bit_nth_lsf (winners, -1), SOW_OCCASION_WON);
}

/* A line must not be in the way of a person who aims. */
static void
on_aim_changed (SowTags *self)
{
  if (!sow_game_get_busy (SOW_GAME (self->world)))
    hush (self);
}

static void
sow_tags_class_init (SowTagsClass *klass)
{
}

static void
sow_tags_init (SowTags *self)
{
}

static void
add_bubble (SowTags *self)
{
  GtkWidget *tail = sow_art_view_new ("sprites/bubble-tail", 14, 8);

  self->bubble =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  self->line = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->line), "speech");
  gtk_widget_set_halign (tail, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self->bubble), GTK_WIDGET (self->line));
  gtk_box_append (GTK_BOX (self->bubble), tail);

  sow_stage_add_overlay (self->stage, self->bubble, SOW_LAYER_FIGURES, 1);
  sow_stage_raise_overlay (self->stage, self->bubble, TAG_RISE);
}

SowTags *
sow_tags_new (SowStage *stage, SowWorld *world)
{
  SowTags *self = g_object_new (SOW_TYPE_TAGS, NULL);

  self->stage = stage;
  self->world = world;
  self->position = sow_world_get_position (world);

  /* Of two tags in one place the later moves up, so the marker comes first and the bubble last. */
  self->marker = sow_stage_add_overlay (
      stage, sow_art_view_new ("sprites/turn-marker", MARKER_PIXELS, MARKER_PIXELS),
      SOW_LAYER_NAMES, 1);
  sow_stage_raise_overlay (stage, self->marker, TAG_RISE);

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    {
      GtkWidget *plate = sow_name_plate_new (sow_game_get_player (SOW_GAME (world), seat));

      self->seats[seat].plate = sow_stage_add_overlay (stage, plate, SOW_LAYER_NAMES, 0);
      self->seats[seat].figure = sow_stage_add_figure (stage, "damage", 1);
      sow_stage_raise_overlay (stage, plate, PLATE_RISE);
    }
  add_bubble (self);

  g_signal_connect_object (world, "fired", G_CALLBACK (on_fired), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "blast", G_CALLBACK (on_blast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "damaged", G_CALLBACK (on_damaged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "healed", G_CALLBACK (on_healed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "deflected", G_CALLBACK (on_deflected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "sunk", G_CALLBACK (on_sunk), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "round-over", G_CALLBACK (on_round_over), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "aim-changed", G_CALLBACK (on_aim_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (world, "used", G_CALLBACK (clear_figures), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sow_get_settings (), "changed::tank-speech", G_CALLBACK (hush), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
sow_tags_update (SowTags *self)
{
  SowPlayer *player = sow_game_get_player (SOW_GAME (self->world), self->position->seat);
  gboolean aiming = self->position->phase == SOW_PHASE_PLAYING &&
                    sow_world_get_state (self->world) == SOW_WORLD_AIMING;

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    sow_name_plate_update (self->seats[seat].plate, self->position, seat);

  gtk_widget_set_visible (self->marker, aiming);
  if (aiming)
    g_object_set (self->marker, "color", sow_player_get_color (player), NULL);
}

/* The width that a name can take without covering a neighbour's. */
static double
measure_room (SowTags *self, guint seat)
{
  const SowTank *tanks = self->position->tanks;
  double room = MAX_PLATE_WIDTH;

  for (guint other = 0; other < self->position->n_tanks; other++)
    if (other != seat)
      room = MIN (room, ABS (tanks[other].base.x - tanks[seat].base.x));

  return room - 2;
}

static void
follow_tank (SowTags *self, gpointer widget, guint seat, double max_width)
{
  g_autoptr (SowSprite) sprite = g_list_model_get_item (sow_world_get_sprites (self->world), seat);

  sow_stage_move_overlay (self->stage, widget, sow_sprite_get_place (sprite), max_width);
}

void
sow_tags_move (SowTags *self, double seconds)
{
  int width = self->position->settings.field.width;

  if (!sow_widget_may_animate (self->stage))
    seconds = SOW_ALL_THE_REST;

  for (guint i = 0; i < self->position->n_tanks; i++)
    {
      Seat *seat = &self->seats[i];
      double risen;

      seat->age = MIN (seat->age + seconds, RISE_SECONDS);
      risen = adw_easing_ease (ADW_EASE_OUT_CUBIC, seat->age / RISE_SECONDS);
      sow_stage_raise_overlay (self->stage, seat->figure, adw_lerp (HEAD_RISE, TAG_RISE, risen));
      follow_tank (self, seat->figure, i, width);
      follow_tank (self, seat->plate, i, measure_room (self, i));
    }

  follow_tank (self, self->marker, self->position->seat, width);
  follow_tank (self, self->bubble, self->speaker, width / 2.0);
}
