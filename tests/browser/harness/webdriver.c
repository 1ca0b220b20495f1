/* SPDX-License-Identifier: MIT */

#include "webdriver.h"

#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#define STARTED "started successfully on port "
#define LENGTH "Content-Length:"

static GSubprocess *driver;
static guint16 port;
static char *session;
static char *scratch;

static char *
read_line (GDataInputStream *input)
{
  char *line = g_data_input_stream_read_line (input, NULL, NULL, NULL);

  if (line == NULL)
    g_error ("chromedriver has ended");

  return g_strchomp (line);
}

static void
exchange_in_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GIOStream) connection =
      G_IO_STREAM (g_socket_client_connect_to_host (client, "127.0.0.1", port, NULL, &error));
  g_autoptr (GDataInputStream) input = NULL;
  gsize length = 0;
  char *body;

  g_assert_no_error (error);
  g_output_stream_write_all (g_io_stream_get_output_stream (connection), request, strlen (request),
                             NULL, NULL, NULL);
  input = g_data_input_stream_new (g_io_stream_get_input_stream (connection));
  for (gboolean in_head = TRUE; in_head;)
    {
      g_autofree char *line = read_line (input);

      if (g_ascii_strncasecmp (line, LENGTH, strlen (LENGTH)) == 0)
        length = g_ascii_strtoull (line + strlen (LENGTH), NULL, 10);
      in_head = *line != '\0';
    }

  body = g_malloc0 (length + 1);
  g_input_stream_read_all (G_INPUT_STREAM (input), body, length, NULL, NULL, NULL);
  g_task_return_pointer (task, body, g_free);
}

static JsonNode *
exchange (const char *path, GVariant *arguments)
{
  g_autoptr (GVariant) owned = g_variant_take_ref (arguments);
  g_autofree char *body = json_gvariant_serialize_data (owned, NULL);
  g_autofree char *request =
      g_strdup_printf ("POST %s HTTP/1.1\r\nHost: 127.0.0.1:%u\r\n" LENGTH " %zu\r\n\r\n%s", path,
                       port, strlen (body), body);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) answer = NULL;
  JsonNode *value;

  g_task_set_task_data (task, request, NULL);
  g_task_run_in_thread (task, exchange_in_thread);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);

  text = g_task_propagate_pointer (task, NULL);
  answer = json_from_string (text, NULL);
  value = json_object_get_member (json_node_get_object (answer), "value");
  if (JSON_NODE_HOLDS_OBJECT (value) &&
      json_object_has_member (json_node_get_object (value), "error"))
    g_error ("%s %s failed: %s", path, body,
             json_object_get_string_member (json_node_get_object (value), "message"));

  return json_node_copy (value);
}

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static void
start_driver (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GDataInputStream) output = NULL;
  g_autoptr (GError) error = NULL;

  /* Chromium leaves files in all of these. */
  scratch = g_dir_make_tmp ("sow-browser-XXXXXX", NULL);
  g_subprocess_launcher_setenv (launcher, "HOME", scratch, TRUE);
  g_subprocess_launcher_setenv (launcher, "TMPDIR", scratch, TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_CACHE_HOME");
  g_subprocess_launcher_unsetenv (launcher, "XDG_CONFIG_HOME");
  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  driver = g_subprocess_launcher_spawn (launcher, &error, "chromedriver", "--port=0", NULL);
  g_assert_no_error (error);

  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (driver));
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (output), FALSE);
  while (port == 0)
    {
      g_autofree char *line = read_line (output);
      const char *started = strstr (line, STARTED);

      if (started != NULL)
        port = g_ascii_strtoull (started + strlen (STARTED), NULL, 10);
    }
}

void
webdriver_start (void)
{
  /* Over a pipe, Chromium notices when the driver has gone. Its sandbox does not work for root. */
  const char *options[] = {
    "--headless",
    "--remote-debugging-pipe",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    geteuid () == 0 ? "--no-sandbox" : NULL,
    NULL,
  };
  g_autoptr (JsonNode) value = NULL;

  start_driver ();
  value = exchange ("/session",
                    g_variant_new_parsed ("{'capabilities': {'alwaysMatch': {"
                                          "  'goog:chromeOptions': <{'args': %^as}>,"
                                          "  'goog:loggingPrefs': <{'browser': 'WARNING'}>}}}",
                                          options));
  session = g_strconcat (
      "/session/", json_object_get_string_member (json_node_get_object (value), "sessionId"), NULL);
}

void
webdriver_stop (void)
{
  json_node_unref (exchange ("/shutdown", g_variant_new ("a{sv}", NULL)));
  g_subprocess_wait (driver, NULL, NULL);
  g_clear_object (&driver);
  g_clear_pointer (&session, g_free);
  g_spawn_sync (NULL, (char **) (const char *[]){ "rm", "-rf", scratch, NULL }, NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  g_clear_pointer (&scratch, g_free);
}

JsonNode *
webdriver_ask (const char *command, const char *format, ...)
{
  g_autofree char *path = g_strconcat (session, "/", command, NULL);
  GVariant *arguments;
  va_list values;

  va_start (values, format);
  arguments = g_variant_new_parsed_va (format, &values);
  va_end (values);

  return exchange (path, arguments);
}
