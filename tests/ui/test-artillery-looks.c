/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery-table.h"
#include "ui/artillery/actors/sow-burst-actor.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/artillery/drawing/sow-landscape-look.h"
#include "ui/artillery/stage/sow-name-plate.h"
#include "ui/artillery/stage/sow-stage.h"

/* What WCAG 2 asks of body text. */
#define LEAST_CONTRAST 4.5

static cairo_surface_t *
take_picture (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "window.png", NULL);

  ui_settle ();
  ui_screenshot (path);

  return cairo_image_surface_create_from_png (path);
}

/* In the pixels of such a picture. */
static GdkRectangle
locate (GtkWidget *widget)
{
  graphene_rect_t bounds;
  double x, y;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (ui_get_window ()), &bounds));
  gtk_native_get_surface_transform (GTK_NATIVE (ui_get_window ()), &x, &y);

  return (GdkRectangle){ bounds.origin.x + x, bounds.origin.y + y, bounds.size.width,
                         bounds.size.height };
}

static guint32
get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (picture) + (gsize) y * cairo_image_surface_get_stride (picture);

  return ((const guint32 *) row)[x] & 0xffffff;
}

static double
linearise (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (double red, double green, double blue)
{
  return 0.2126 * linearise (red) + 0.7152 * linearise (green) + 0.0722 * linearise (blue);
}

/* With its letters made invisible, the label's least contrast with any pixel behind them. */
static double
measure_contrast (GtkLabel *label)
{
  g_autoptr (PangoAttrList) invisible = pango_attr_list_from_string ("0 -1 foreground-alpha 1");
  GdkRectangle area = locate (GTK_WIDGET (label));
  cairo_surface_t *picture;
  double least = G_MAXDOUBLE;
  GdkRGBA color;
  double ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (label)), &color);
  ink = get_luminance (color.red, color.green, color.blue) + 0.05;

  gtk_label_set_attributes (label, invisible);
  picture = take_picture ();
  gtk_label_set_attributes (label, NULL);

  for (int x = area.x + 2; x < area.x + area.width - 2; x++)
    {
      guint32 rgb = get_pixel (picture, x, area.y + area.height / 2);
      double paper =
          get_luminance ((rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0) +
          0.05;

      least = MIN (least, MAX (ink / paper, paper / ink));
    }

  cairo_surface_destroy (picture);

  return least;
}

static void
fire_at (guint seat)
{
  SowSession *session = sow_game_page_get_session (table_get_page ());

  table_aim_at (seat);
  sow_session_set_speed (session, UI_FROZEN_SPEED);
  ui_press ("space");
  field_watch (table_get_game ());
  sow_session_set_speed (session, 1);
  table_await_person ();
}

static void
check_contrast (void)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (gtk_widget_get_parent (ui_find ("Battlefield")));

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      {
        g_test_message ("%s", gtk_label_get_text (widgets->pdata[i]));
        g_assert_cmpfloat (measure_contrast (widgets->pdata[i]), >=, LEAST_CONTRAST);
      }
}

static void
test_text_against_the_sky (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);

  settings.rounds = 2;
  table_start (&settings, "person person", 1);
  fire_at (1);
  ui_find ("−25");
  ui_press ("i");
  check_contrast ();

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  ui_settle ();
  check_contrast ();

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  ui_stop ();
}

static void
test_names_do_not_overlap (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  GdkRectangle ada, bob;

  settings.places[1] = settings.places[0] + 70;
  table_start (&settings, "person person", 1);
  ui_resize (360, 640);
  ui_settle ();

  ada = locate (gtk_widget_get_ancestor (ui_find ("Ada’s health"), SOW_TYPE_NAME_PLATE));
  bob = locate (gtk_widget_get_ancestor (ui_find ("Bob’s health"), SOW_TYPE_NAME_PLATE));
  g_assert_cmpint (ada.x + ada.width, >, bob.x);
  g_assert_false (gdk_rectangle_intersect (&ada, &bob, NULL));
  ui_stop ();
}

static void
check_weapon_names (void)
{
  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    {
      GtkLabel *label = GTK_LABEL (ui_find ("weapon_label"));

      g_assert_cmpstr (gtk_label_get_text (label), ==, sow_item_get_info (weapon)->title);
      g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));
      ui_press ("e");
    }
}

static void
test_weapon_names_fit (void)
{
  table_start_duel (SOW_MODE_BATTLE);
  check_weapon_names ();

  /* The controls take two rows here, as they do in a wider window with large text. */
  ui_resize (700, 600);
  ui_wait_until (gtk_orientable_get_orientation (GTK_ORIENTABLE (ui_find ("rows"))) ==
                 GTK_ORIENTATION_VERTICAL);
  ui_settle ();
  check_weapon_names ();
  ui_stop ();
}

static void
test_craters_stay_bare (void)
{
  g_autoptr (SowGame) game = NULL;
  cairo_surface_t *played, *resumed;
  GdkRectangle field;

  table_start_duel (SOW_MODE_BATTLE);
  table_aim ((SowAim){ 45, 300 });
  ui_press ("space");
  table_cut_short ();
  played = take_picture ();

  game = sow_game_new (SOW_TYPE_WORLD, sow_game_get_record (table_get_game ()), NULL);
  sow_game_page_play (table_get_page (), game);
  resumed = take_picture ();

  /* The ground between the tanks. */
  field = locate (ui_find ("Battlefield"));
  for (int y = field.y + field.height * 3 / 4; y < field.y + field.height - 4; y++)
    for (int x = field.x + field.width / 3; x < field.x + field.width * 2 / 3; x++)
      g_assert_cmphex (get_pixel (resumed, x, y), ==, get_pixel (played, x, y));

  cairo_surface_destroy (played);
  cairo_surface_destroy (resumed);
  ui_stop ();
}

/* Fails unless the resource exists, and no other item has taken it. */
static void
claim_resource (GHashTable *taken, const char *folder, const char *name, const char *ending)
{
  char *path = g_strconcat ("/org/sowitzer/Sowitzer/", folder, name, ending, NULL);

  g_test_message ("%s", path);
  g_assert_nonnull (name);
  g_assert_true (g_resources_get_info (path, 0, NULL, NULL, NULL));
  g_assert_true (g_hash_table_add (taken, path));
}

static void
test_each_item_is_its_own (void)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) flying = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) blasts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (SowItem item = 0; item < SOW_N_ITEMS; item++)
    {
      const SowItemLook *look = sow_item_get_look (item);

      claim_resource (listed, "", look->icon, ".svg");
      claim_resource (listed, "", look->picture, ".svg");
      claim_resource (listed, "sounds/", look->sound, ".wav");
      if (item < SOW_N_WEAPONS)
        claim_resource (flying, "", look->shell.image, ".svg");
      if (item < SOW_N_WEAPONS && item != SOW_ITEM_SHELL)
        claim_resource (blasts, "", look->explosion, ".svg");
    }
}

static void
test_each_landscape_is_its_own (void)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (SowLandscapeKind kind = 0; kind < SOW_N_LANDSCAPES; kind++)
    {
      const SowLandscapeLook *look = sow_landscape_get_look (kind);
      const char *images[] = { look->day, look->night, look->ground, look->stand, look->streamer };

      for (guint i = 0; i < G_N_ELEMENTS (images); i++)
        claim_resource (taken, "", images[i], ".svg");
      for (guint i = 0; i < SOW_N_PROPS; i++)
        claim_resource (taken, "", look->props[i], ".svg");
    }
}

static void
test_wide_field_stays_legible (void)
{
  static const int views[][2] = { { 1920, 970 }, { 1280, 610 }, { 1000, 540 }, { 360, 420 } };
  SowField field = sow_field_for_size (SOW_FIELD_WIDE);

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      SowCamera camera = sow_camera_fit (&field, 108, views[i][0], views[i][1]);
      SowPoint corner = sow_camera_to_pixels (&camera, (SowPoint){ field.width, field.height });

      g_assert_cmpfloat (camera.origin.x, >=, 0);
      g_assert_cmpfloat (corner.x, <=, views[i][0]);
      g_assert_cmpfloat (corner.y, <=, views[i][1] + 1);
      g_assert_cmpfloat (corner.x - camera.origin.x, >, 0.98 * views[i][0]);
      g_assert_cmpfloat (field.tank_size * camera.zoom * camera.magnify, >, 19.9);
    }
}

static void
test_click_does_not_aim (void)
{
  GtkWidget *field;

  table_start_duel (SOW_MODE_BATTLE);
  table_aim ((SowAim){ 30, 300 });
  field = ui_find ("Battlefield");

  ui_move_pointer (field, 400, 200);
  ui_set_button (1, TRUE);
  ui_move_pointer (field, 402, 201);
  ui_set_button (1, FALSE);
  g_assert_cmpfloat (table_get_tank (0)->aim.angle, ==, 30);
  g_assert_cmpfloat (table_get_tank (0)->aim.velocity, ==, 300);

  ui_set_button (1, TRUE);
  ui_move_pointer (field, gtk_widget_get_width (field) * 0.7, 200);
  ui_set_button (1, FALSE);
  g_assert_cmpfloat (table_get_tank (0)->aim.velocity, ==, 1000);
  ui_stop ();
}

static guint
count_on_field (GType type, const char *css_class)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (ui_find ("Battlefield"));
  guint count = 0;

  for (guint i = 0; i < widgets->len; i++)
    count += G_TYPE_CHECK_INSTANCE_TYPE (widgets->pdata[i], type) &&
             (css_class == NULL || gtk_widget_has_css_class (widgets->pdata[i], css_class));

  return count;
}

static void
win_classic (gboolean animated)
{
  table_start_duel (SOW_MODE_CLASSIC);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animated, NULL);
  table_aim_at (1);
  ui_press ("space");
  table_cut_short ();
}

static void
test_celebration_comes_to_rest (void)
{
  win_classic (TRUE);
  g_assert_cmpuint (count_on_field (GTK_TYPE_LABEL, "speech"), ==, 1);
  g_assert_cmpuint (count_on_field (SOW_TYPE_BURST_ACTOR, NULL), >, 0);
  sow_stage_update (SOW_STAGE (ui_find ("Battlefield")), 3);
  ui_wait_until (count_on_field (SOW_TYPE_BURST_ACTOR, NULL) == 0);
  ui_stop ();
}

static void
test_decoration_can_be_switched_off (void)
{
  g_settings_set_boolean (ui_get_settings (), "tank-speech", FALSE);
  win_classic (FALSE);
  g_assert_true (sow_game_get_over (table_get_game ()));
  g_assert_cmpuint (count_on_field (GTK_TYPE_LABEL, "speech"), ==, 0);
  g_assert_cmpuint (count_on_field (SOW_TYPE_BURST_ACTOR, NULL), ==, 0);
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/looks/text-against-the-sky", test_text_against_the_sky);
  ui_test_add ("/looks/names-do-not-overlap", test_names_do_not_overlap);
  ui_test_add ("/looks/weapon-names-fit", test_weapon_names_fit);
  ui_test_add ("/looks/craters-stay-bare", test_craters_stay_bare);
  ui_test_add ("/looks/each-item-is-its-own", test_each_item_is_its_own);
  ui_test_add ("/looks/each-landscape-is-its-own", test_each_landscape_is_its_own);
  ui_test_add ("/looks/wide-field-stays-legible", test_wide_field_stays_legible);
  ui_test_add ("/looks/click-does-not-aim", test_click_does_not_aim);
  ui_test_add ("/looks/celebration-comes-to-rest", test_celebration_comes_to_rest);
  ui_test_add ("/looks/decoration-can-be-switched-off", test_decoration_can_be_switched_off);

  return ui_test_run ();
}
