/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "field.h"

#define DT (1.0 / 120)

/* The closed form of the step equations, from the rules of Classic and the C library alone. */
static SowPoint
closed_form (double centre, int facing, SowAim aim, double wind, int n)
{
  double across = facing * cos (aim.angle * G_PI / 180);
  double up = sin (aim.angle * G_PI / 180);
  double fall = n * (n - 1) / 2.0 * DT * DT;

  return (SowPoint){ centre + 50 * across + aim.velocity * across * n * DT + wind * fall,
                     628 - 50 * up - aim.velocity * up * n * DT + 300 * fall };
}

static void
test_closed_form (void)
{
  SowPosition position = field_get_position (SOW_MODE_CLASSIC);
  SowRandom random;

  sow_random_init (&random, 1);

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (SowPoint));
      guint seat = i % 2;
      SowAim aim = { sow_random_below (&random, 901) / 10.0, 0 };
      SowFlight flight;

      aim.velocity = 50 + sow_random_below (&random, 951);
      position.wind = i < 250 ? 0 : (int) sow_random_below (&random, 121) - 60;
      flight = sow_flight_predict (&position, seat, aim, path);
      g_assert_cmpuint (path->len, ==, ceil (flight.time / DT - 1e-9));

      for (guint n = 0; n < path->len; n++)
        {
          SowPoint expected = closed_form (seat ? 912 : 112, seat ? -1 : 1, aim, position.wind, n);

          g_assert_cmpfloat_with_epsilon (g_array_index (path, SowPoint, n).x, expected.x, 1e-6);
          g_assert_cmpfloat_with_epsilon (g_array_index (path, SowPoint, n).y, expected.y, 1e-6);
        }
    }
}

static void
test_direction (void)
{
  for (int tenths = -3600; tenths <= 3600; tenths++)
    {
      SowPoint along = sow_direction (tenths / 10.0);

      g_assert_cmpfloat_with_epsilon (along.x, cos (tenths * G_PI / 1800), 2e-15);
      g_assert_cmpfloat_with_epsilon (along.y, -sin (tenths * G_PI / 1800), 2e-15);
    }

  g_assert_cmpfloat (sow_direction (90).x, ==, 0);
  g_assert_cmpfloat (sow_direction (180).y, ==, 0);
}

static void
test_outcomes (void)
{
  SowPosition position = field_get_position (SOW_MODE_CLASSIC);
  SowFlight ground = sow_flight_predict (&position, 0, (SowAim){ 45, 400 }, NULL);
  SowFlight hit = sow_flight_predict (&position, 0, (SowAim){ 45, 455 }, NULL);
  SowFlight out = sow_flight_predict (&position, 1, (SowAim){ 45, 700 }, NULL);

  /* 150 t² - (282.84 + 1.25) t - 75.36 = 0 */
  g_assert_cmpint (ground.outcome, ==, SOW_OUTCOME_GROUND);
  g_assert_cmpfloat_with_epsilon (ground.time, 2.1298, 1e-3);
  g_assert_cmpfloat_with_epsilon (ground.end.x, 749.76, 0.1);
  g_assert_cmpfloat_with_epsilon (ground.end.y, 668, 1e-9);
  g_assert_cmpfloat_with_epsilon (ground.apex.y, 458.13, 0.05);

  g_assert_cmpint (hit.outcome, ==, SOW_OUTCOME_HIT);
  g_assert_cmpint (hit.target, ==, 1);
  g_assert_cmpfloat_with_epsilon (hit.end.x, 912 - 29, 1e-9);

  g_assert_cmpint (out.outcome, ==, SOW_OUTCOME_OUT);
  g_assert_cmpfloat_with_epsilon (out.end.x, 0, 1e-9);
}

/* Both ends of these steps are clear of the box, which reaches from 71 to 129 and 21 to 79. */
static void
test_sweep (void)
{
  const SowTank tank = { .base = { 100, 75 }, .size = 50 };
  double fraction;

  g_assert_true (sow_tank_sweep (&tank, (SowPoint){ 69, 24 }, (SowPoint){ 74, 19 }, &fraction));
  g_assert_cmpfloat_with_epsilon (fraction, 0.4, 1e-12);
  g_assert_true (sow_tank_sweep (&tank, (SowPoint){ 0, 21 }, (SowPoint){ 200, 21 }, &fraction));
  g_assert_false (sow_tank_sweep (&tank, (SowPoint){ 68, 23 }, (SowPoint){ 73, 18 }, &fraction));
}

static void
test_sides (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);
  const SowAim backward = { 135, 400 };
  /* The same shot forward comes down 637.76 from the tank. */
  const double beyond = 637.76 - 112;

  g_assert_cmpint (sow_flight_predict (&position, 0, backward, NULL).outcome, ==, SOW_OUTCOME_OUT);

  position.settings.sides = SOW_SIDES_BOUNCING;
  g_assert_cmpfloat_with_epsilon (sow_flight_predict (&position, 0, backward, NULL).end.x, beyond,
                                  0.1);

  position.settings.sides = SOW_SIDES_WRAPPING;
  g_assert_cmpfloat_with_epsilon (sow_flight_predict (&position, 0, backward, NULL).end.x,
                                  1024 - beyond, 0.1);
}

static void
test_snap (void)
{
  const SowAim max = { 90, 1000 };

  g_assert_cmpfloat (sow_aim_snap ((SowAim){ 45.06, 400 }, max).angle, ==, 45.1);
  g_assert_cmpfloat (sow_aim_snap ((SowAim){ 91, 400 }, max).angle, ==, 90);
  g_assert_cmpfloat (sow_aim_snap ((SowAim){ NAN, 400 }, max).angle, ==, 0);
  g_assert_cmpfloat (sow_aim_snap ((SowAim){ 45, INFINITY }, max).velocity, ==, 1000);
  g_assert_cmpfloat (sow_aim_snap ((SowAim){ 45, -3 }, max).velocity, ==, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/ballistics/closed-form", test_closed_form);
  g_test_add_func ("/artillery/ballistics/direction", test_direction);
  g_test_add_func ("/artillery/ballistics/outcomes", test_outcomes);
  g_test_add_func ("/artillery/ballistics/sweep", test_sweep);
  g_test_add_func ("/artillery/ballistics/sides", test_sides);
  g_test_add_func ("/artillery/ballistics/snap", test_snap);

  return g_test_run ();
}
