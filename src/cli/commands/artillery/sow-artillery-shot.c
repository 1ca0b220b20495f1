/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "artillery/match/sow-flight.h"
#include "artillery/match/sow-round.h"
#include "cli/commands/sow-commands.h"
#include "cli/options/sow-artillery-options.h"
#include "core/sow-data.h"
#include "core/sow-error.h"

#define USUAL_LEFT_TANK 112
#define USUAL_RIGHT_TANK 912

typedef struct
{
  SowPosition position;
  guint seat;
  SowAim aim;
  /* Whether the seed has had any part in the position. */
  gboolean drawn;
  guint64 seed;
} Shot;

static const char *
get_side (guint index)
{
  static const char *const sides[] = { "left", "right", NULL };

  return sides[index];
}

static const SowOption angle_option = {
  "angle",
  "A",
  N_ ("Degrees above the horizontal, from 0 to 90, or to 180 in a Battle"),
};
static const SowOption velocity_option = {
  "velocity", "V", N_ ("From 50 to 1000, or to 1400 and 1700 on the larger fields")
};
static const SowOption shooter_option = { "shooter", "SIDE", N_ ("The tank that fires"), get_side };
static const SowOption wind_option = {
  "wind-force",
  "N",
  N_ ("The wind toward the right, from -60 to 60; 0 unless given"),
};
/* Unlike the setting of a match, this one is for Classic too, as on the practice range. */
static const SowOption gravity_option = { "gravity", "N",
                                          N_ ("From 150 to 600; 300 unless given") };

static const SowOption path_option = { "path", NULL,
                                       N_ ("List the shell’s place after each step") };

static const SowColumn path_columns[] = {
  { "step", N_ ("Step"), SOW_CELL_COUNT },
  { "time", N_ ("Seconds"), SOW_CELL_NUMBER },
  { "x", "x", SOW_CELL_NUMBER },
  { "y", "y", SOW_CELL_NUMBER },
};

static const SowColumn flight_columns[] = {
  { "outcome", NULL, SOW_CELL_TEXT },
  { "x", "x", SOW_CELL_NUMBER },
  { "y", "y", SOW_CELL_NUMBER },
  { "time", N_ ("Seconds"), SOW_CELL_NUMBER },
  { "range", N_ ("Range"), SOW_CELL_NUMBER },
  { "apex_x", N_ ("Apex x"), SOW_CELL_NUMBER },
  { "apex_y", N_ ("Apex y"), SOW_CELL_NUMBER },
};

static gboolean
read_shot (Shot *self, SowArguments *arguments, GError **error)
{
  guint side = sow_arguments_choice (arguments, &shooter_option, 0);
  int wind = sow_arguments_int (arguments, &wind_option, -SOW_MAX_WIND, SOW_MAX_WIND, 0);
  int gravity = sow_arguments_int (arguments, &gravity_option, SOW_MIN_GRAVITY, SOW_MAX_GRAVITY,
                                   SOW_NORMAL_GRAVITY);
  SowWorldSettings settings;

  self->seed = sow_options_read_seed (arguments);
  if (!sow_artillery_options_read_settings (arguments, &settings, error))
    return FALSE;

  self->aim = (SowAim){
    sow_arguments_double (arguments, &angle_option, 0,
                          sow_world_settings_get_max_aim (&settings).angle, 0),
    sow_arguments_double (arguments, &velocity_option, SOW_MIN_VELOCITY,
                          settings.field.max_velocity, 0),
  };
  if (!sow_arguments_check (arguments, error) ||
      !sow_arguments_require (arguments, &angle_option, error) ||
      !sow_arguments_require (arguments, &velocity_option, error))
    return FALSE;

  self->drawn = sow_mode_get_rules (settings.mode)->adjustable ||
                sow_arguments_has (arguments, &sow_option_seed);
  if (settings.n_places == 0 && !self->drawn)
    {
      settings.places[settings.n_places++] = USUAL_LEFT_TANK;
      settings.places[settings.n_places++] = USUAL_RIGHT_TANK;
    }
  if (settings.n_places > 2)
    return sow_fail (error, _ ("--tanks must give two places for a shot, as in “112,912”"));

  /* Scripts rely on these flights, so tanks stand on the point under them whatever a match does. */
  settings.rules.firm_ground = FALSE;
  sow_position_begin_match (&self->position, &settings, NULL, 0, self->seed);
  self->position.wind = wind;
  self->position.settings.gravity = gravity;
  self->seat = self->position.tanks[0].base.x < self->position.tanks[1].base.x ? side : 1 - side;

  return TRUE;
}

static SowReportInputs *
write_inputs (const Shot *self)
{
  const SowWorldSettings *settings = &self->position.settings;
  double shooter = self->position.tanks[self->seat].base.x;
  double target = self->position.tanks[1 - self->seat].base.x;
  SowReportInputs *inputs = sow_report_inputs_new ();

  sow_report_inputs_add_text (inputs, "mode", _ ("Mode"),
                              sow_option_mode.get_choice (settings->mode));
  sow_report_inputs_add (inputs, "angle", NULL, g_variant_new_double (self->aim.angle));
  sow_report_inputs_add (inputs, "velocity", NULL, g_variant_new_double (self->aim.velocity));
  sow_report_inputs_add_int (inputs, "shooter_x", _ ("Shooter at"), shooter);
  sow_report_inputs_add_int (inputs, "target_x", _ ("Target at"), target);
  sow_report_inputs_add_int (inputs, "wind_force", _ ("Wind"), self->position.wind);
  sow_report_inputs_add_int (inputs, "gravity", _ ("Gravity"), settings->gravity);
  if (sow_mode_get_rules (settings->mode)->adjustable)
    {
      sow_report_inputs_add_text (inputs, "ground", _ ("Ground"),
                                  sow_option_ground.get_choice (settings->ground));
      sow_report_inputs_add_text (inputs, "sides", _ ("Sides"),
                                  sow_option_sides.get_choice (settings->sides));

      /* Scripts that know nothing of fields keep their columns where they were. */
      if (sow_field_get_size (&settings->field) != SOW_FIELD_SMALL)
        sow_report_inputs_add_text (
            inputs, "field", _ ("Field"),
            sow_option_field.get_choice (sow_field_get_size (&settings->field)));
    }
  if (self->drawn)
    sow_report_inputs_add_int (inputs, "seed", _ ("Seed"), self->seed);

  return inputs;
}

static void
say_outcome (SowReport *report, const Shot *shot, const SowFlight *flight)
{
  const SowTank *target = &shot->position.tanks[1 - shot->seat];
  double beyond = (flight->end.x - target->base.x) * shot->position.tanks[shot->seat].facing;

  if (flight->outcome == SOW_OUTCOME_OUT)
    sow_report_say (report, _ ("The shell leaves the world."));
  else if (flight->outcome == SOW_OUTCOME_HIT && flight->target == (int) shot->seat)
    sow_report_say (report, _ ("The shell hits its own tank."));
  else if (flight->outcome == SOW_OUTCOME_HIT)
    sow_report_say (report, _ ("The shell hits the other tank."));
  else if (beyond < 0)
    sow_report_say (report, _ ("The shell comes down on the ground, short by %.0f."), -beyond);
  else
    sow_report_say (report, _ ("The shell comes down on the ground, long by %.0f."), beyond);
}

static SowReport *
make_report (const Shot *shot, const SowFlight *flight)
{
  SowReport *report = sow_report_new (write_inputs (shot));
  SowTable *table = sow_table_new ("flight", flight_columns, G_N_ELEMENTS (flight_columns));

  sow_table_add_text (table, sow_outcome_get_ids ()[flight->outcome]);
  sow_table_add (table, flight->end.x, flight->end.y, flight->time, flight->range, flight->apex.x,
                 flight->apex.y);
  sow_report_add (report, _ ("End of the Flight"), NULL, table, NULL, SOW_FIGURE_FLAT);
  say_outcome (report, shot, flight);

  return report;
}

static const SowFigure *
add_path (SowReport *report, GArray *path)
{
  SowTable *table = sow_table_new ("path", path_columns, G_N_ELEMENTS (path_columns));

  for (guint i = 0; i < path->len; i++)
    {
      SowPoint point = g_array_index (path, SowPoint, i);

      sow_table_add (table, i, i * SOW_STEP, point.x, point.y);
    }
  sow_report_add (report, _ ("Path"), NULL, table, NULL, SOW_FIGURE_PLAIN);

  return sow_report_find_figure (report, "path");
}

/* JSON has the path as bare pairs, which a table cannot give. */
static void
print_json (SowReport *report, GArray *path)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;
  g_auto (GVariantBuilder) points = SOW_DATA_LIST_INIT;
  g_autoptr (GVariant) summary = sow_report_to_data (report);
  g_autoptr (GVariant) data = NULL;

  for (gsize i = 0; i < g_variant_n_children (summary); i++)
    {
      g_autoptr (GVariant) member = g_variant_get_child_value (summary, i);

      g_variant_builder_add_value (&object, member);
    }

  for (guint i = 0; i < path->len; i++)
    {
      SowPoint point = g_array_index (path, SowPoint, i);

      g_variant_builder_add_parsed (&points, "<[%d, %d]>", point.x, point.y);
    }
  sow_data_add (&object, "path", g_variant_builder_end (&points));

  data = sow_data_end (&object);
  sow_output_print_json (data);
}

static gboolean
fire (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  g_autoptr (SowReport) report = NULL;
  SowFlight flight;
  Shot shot = { 0 };

  if (!read_shot (&shot, arguments, error))
    return FALSE;

  flight = sow_flight_predict (&shot.position, shot.seat, shot.aim, path);
  report = make_report (&shot, &flight);

  if (format == SOW_FORMAT_JSON)
    print_json (report, path);
  else if (sow_arguments_has (arguments, &path_option))
    sow_output_print (report, add_path (report, path), format);
  else
    sow_output_print (report, NULL, format);

  return TRUE;
}

const SowCommand sow_artillery_shot_command = {
  .game = "artillery",
  .name = "shot",
  .usage = "--angle A --velocity V [OPTION...]",
  .summary = N_ ("Fire one shell and see where it goes"),
  .description = N_ ("Flies one plain shell with the game’s own physics, where y grows downward "
                     "and flat ground is at 668. The tanks stand at 112 and 912, unless --tanks "
                     "places them or a seed or a Battle draws them."),
  .example = "--angle 45 --velocity 460",
  .options = SOW_OPTIONS (&angle_option,
                          &velocity_option,
                          &sow_option_tanks,
                          &shooter_option,
                          &wind_option,
                          &gravity_option,
                          &sow_option_mode,
                          &sow_option_ground,
                          &sow_option_sides,
                          &sow_option_field,
                          &sow_option_seed,
                          &path_option,
                          &sow_option_format),
  .run = fire,
};
