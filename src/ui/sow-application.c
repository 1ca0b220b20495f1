/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-application.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-random.h"
#include "core/sow-text.h"
#include "games/sow-games.h"
#include "ui/common/sow-open-game.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-sound.h"
#include "ui/sow-gtk-repairs.h"
#include "ui/sow-preferences.h"
#include "ui/sow-window.h"

#define EXIT_WRONG_INPUT 2

struct _SowApplication
{
  AdwApplication parent_instance;

  /* Whether GLib has accepted the command line, after which a failure is not a wrong argument. */
  gboolean options_parsed;
};

/* What a command line asks for. The page and the record are NULL unless they were given. */
typedef struct
{
  const char *page;
  gint64 seed;
  const char *record;
} Launch;

#define NO_SEED (-1)

G_DEFINE_FINAL_TYPE (SowApplication, sow_application, ADW_TYPE_APPLICATION)

static const GOptionEntry options[] = {
  { "pig", .arg = G_OPTION_ARG_NONE, .description = N_ ("Open on Pig") },
  { "artillery", .arg = G_OPTION_ARG_NONE, .description = N_ ("Open on Artillery") },
  { "lab", .arg = G_OPTION_ARG_NONE, .description = N_ ("Open on the Lab") },
  { "seed", .arg = G_OPTION_ARG_STRING,
    .description = N_ ("Start new games, with luck that follows from N"), .arg_description = "N" },
  { "version", .arg = G_OPTION_ARG_NONE, .description = N_ ("Show the version") },
  { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_description = N_ ("[RECORD]") },
  G_OPTION_ENTRY_NULL,
};

static const struct
{
  const char *action;
  const char *accels[3];
} shortcuts[] = {
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q" } },
  { "app.sound", { "<Control>m" } },
  { "game.export", { "<Control>s" } },
  { "game.fast", { "<Control>period" } },
  { "game.new", { "<Control>n" } },
  { "game.pause", { "<Control>p", "Pause" } },
  { "game.play-again", { "<Control>r" } },
  { "win.fullscreen", { "F11" } },
  { "win.help", { "F1" } },
  { "win.open-record", { "<Control>o" } },
  { "win.page::pig", { "<Alt>1" } },
  { "win.page::artillery", { "<Alt>2" } },
  { "win.page::lab", { "<Alt>3" } },
  { "win.page::players", { "<Alt>4" } },
  { "win.page::class", { "<Alt>5" } },
  { "win.room", { "<Control>j" } },
  { "win.show-help-overlay", { "<Control>question" } },
  { "window.close", { "<Control>w" } },
};

/* GLib would refuse an unknown option too, but without saying which there are. */
static gboolean
check_option_names (char **arguments, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) known = NULL;

  for (guint i = 0; *options[i].long_name != '\0'; i++)
    {
      g_autofree char *name = g_strconcat ("--", options[i].long_name, NULL);

      g_strv_builder_add (builder, name);
    }
  g_strv_builder_add (builder, "--help");
  known = g_strv_builder_end (builder);

  for (; *arguments != NULL && !g_str_equal (*arguments, "--"); arguments++)
    {
      g_autofree char *typed = g_strndup (*arguments, strcspn (*arguments, "="));
      gboolean is_glibs =
          g_str_has_prefix (typed, "--help-") || g_str_has_prefix (typed, "--gapplication-");

      if (g_str_has_prefix (typed, "--") && !is_glibs &&
          !g_strv_contains ((const char *const *) known, typed))
        {
          g_autofree char *quoted = sow_text_quote (typed);
          g_autofree char *allowed = sow_text_join_choices ((const char *const *) known);

          return sow_fail (error, _ ("This command has no option %s: use %s"), quoted, allowed);
        }
    }

  return TRUE;
}

static int
refuse (const GError *error)
{
  g_printerr ("sowitzer: %s\n", error->message);

  return EXIT_WRONG_INPUT;
}

/* Fills @launch, whose strings belong to @given. */
static gboolean
read_launch (GVariantDict *given, Launch *launch, GError **error)
{
  static const char *const pages[] = { "pig", "artillery", "lab" };
  g_autofree const char **paths = NULL;
  const char *seed;

  *launch = (Launch){ .seed = NO_SEED };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      if (!g_variant_dict_contains (given, pages[i]))
        continue;
      if (launch->page != NULL)
        return sow_fail (error, _ ("Give only one of --pig, --artillery and --lab"));
      launch->page = pages[i];
    }

  if (g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &paths))
    {
      if (paths[0] != NULL && paths[1] != NULL)
        return sow_fail (error, _ ("Give only one record"));
      launch->record = paths[0];
    }

  return !g_variant_dict_lookup (given, "seed", "&s", &seed) ||
         sow_parse_int (seed, "--seed", 0, SOW_MAX_SEED, &launch->seed, error);
}

/* Returns the file that a file: URI or a path names, which the caller unrefs. GIO's own function
 * for arguments would take a name such as “pig-10:30.sowitzer” for a URI too. */
static GFile *
get_file_for_argument (const char *argument, const char *working_directory)
{
  g_autofree char *from_uri = g_filename_from_uri (argument, NULL, NULL);
  g_autofree char *path =
      g_canonicalize_filename (from_uri != NULL ? from_uri : argument, working_directory);

  return g_file_new_for_path (path);
}

static gboolean
check_launch (GVariantDict *given, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (SowGame) game = NULL;
  Launch launch;

  if (!read_launch (given, &launch, error))
    return FALSE;

  /* A bad record is refused here, before a window opens. Someone who came from a file manager has
   * no terminal to read that in, so for them the window opens and shows the error. */
  if (launch.record == NULL || g_getenv ("GIO_LAUNCHED_DESKTOP_FILE") != NULL)
    return TRUE;

  file = get_file_for_argument (launch.record, NULL);
  game = sow_read_game_file (file, error);
  return game != NULL;
}

static SowWindow *
get_window (SowApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  return window != NULL ? SOW_WINDOW (window) : sow_window_new (GTK_APPLICATION (self));
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_window_present_dialog (get_window (self), g_object_new (SOW_TYPE_PREFERENCES, NULL));
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "application-name", g_get_application_name (), "application-icon",
      APP_ID, "version", PACKAGE_VERSION, "comments",
      _ ("The dice game Pig, an artillery game, and a Lab that tells which strategy is better and by how much."),
      "license-type", GTK_LICENSE_MIT_X11, "translator-credits", _ ("translator-credits"), NULL);

  sow_window_present_dialog (get_window (self), about);
}

/* Closing the window, unlike g_application_quit(), lets the pages save and stop their work. */
static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (GTK_WINDOW (get_window (self)));
}

static gboolean
sow_application_local_command_line (GApplication *application, char ***arguments, int *exit_status)
{
  g_autoptr (GError) error = NULL;
  gboolean handled;

  if (!check_option_names (*arguments, &error))
    {
      *exit_status = refuse (error);
      return TRUE;
    }

  handled = G_APPLICATION_CLASS (sow_application_parent_class)
                ->local_command_line (application, arguments, exit_status);

  /* GLib's own status for arguments that it cannot parse is 1. */
  if (!SOW_APPLICATION (application)->options_parsed && *exit_status != EXIT_SUCCESS)
    *exit_status = EXIT_WRONG_INPUT;

  return handled;
}

static int
sow_application_handle_local_options (GApplication *application, GVariantDict *given)
{
  g_autoptr (GError) error = NULL;

  SOW_APPLICATION (application)->options_parsed = TRUE;

  if (g_variant_dict_contains (given, "version"))
    {
      g_print ("sowitzer %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  return check_launch (given, &error) ? -1 : refuse (error);
}

static int
sow_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  SowWindow *window;
  Launch launch;

  if (!read_launch (g_application_command_line_get_options_dict (command_line), &launch, NULL))
    return EXIT_WRONG_INPUT;

  if (launch.seed != NO_SEED)
    sow_set_launch_seed (launch.seed);

  window = get_window (SOW_APPLICATION (application));
  if (launch.page != NULL)
    sow_window_show_page (window, launch.page);
  gtk_window_present (GTK_WINDOW (window));

  if (launch.record != NULL)
    {
      g_autoptr (GFile) file =
          get_file_for_argument (launch.record, g_application_command_line_get_cwd (command_line));

      sow_window_open_file (window, file);
    }

  return EXIT_SUCCESS;
}

static void
sow_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (get_window (SOW_APPLICATION (application))));
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer task_data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* The first look-up of an icon reads the whole theme. Making it on another thread lets that happen
 * while the window is being built, which shortens the start. */
static void
preload_icon_theme (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}

static void
sow_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "about", activate_about },
    { "preferences", activate_preferences },
    { "quit", activate_quit },
  };
  g_autoptr (GAction) sound = NULL;

  G_APPLICATION_CLASS (sow_application_parent_class)->startup (application);

  preload_icon_theme ();
  sow_install_gtk_repairs ();
  sow_services_start ();
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  sound = g_settings_create_action (sow_get_settings (), "sound");
  g_action_map_add_action (G_ACTION_MAP (application), sound);

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].accels);
}

static void
sow_application_shutdown (GApplication *application)
{
  sow_sound_shut_down ();
  sow_services_stop ();

  G_APPLICATION_CLASS (sow_application_parent_class)->shutdown (application);
}

static void
sow_application_class_init (SowApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = sow_application_local_command_line;
  application_class->handle_local_options = sow_application_handle_local_options;
  application_class->command_line = sow_application_command_line;
  application_class->activate = sow_application_activate;
  application_class->startup = sow_application_startup;
  application_class->shutdown = sow_application_shutdown;
}

static void
sow_application_init (SowApplication *self)
{
  sow_games_register ();
  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self), _ ("Play Pig and Artillery, and find out which strategy wins."));
  g_application_set_option_context_description (G_APPLICATION (self),
                                                _ ("Example:\n  sowitzer --artillery --seed 7\n"));
}

SowApplication *
sow_application_new (void)
{
  return g_object_new (SOW_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
