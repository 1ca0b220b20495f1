/* SPDX-License-Identifier: MIT */

#include "browser-test.h"

#include "webdriver.h"

/* The key under which WebDriver passes an element. */
#define ELEMENT "element-6066-11e4-a52e-4f735466cecf"

#define IS_USABLE "e.checkVisibility() && !e.matches(':disabled, [aria-disabled=true], .pending')"

typedef struct
{
  const char *name;
  int width;
  int height;
} Screen;

static const Screen screens[] = { { "phone", 320, 568 },
                                  { "side", 568, 320 },
                                  { "tablet", 820, 1100 } };

/* Consumes @parameters, which are for a command of the DevTools protocol. */
static void
emulate (const char *command, GVariant *parameters)
{
  webdriver_tell ("goog/cdp/execute", "{'cmd': <%s>, 'params': %v}", command, parameters);
}

static void
set_screen (const Screen *screen, const char *scheme)
{
  emulate ("Emulation.setDeviceMetricsOverride",
           g_variant_new_parsed (
               "{'width': <%i>, 'height': <%i>, 'deviceScaleFactor': <1>, 'mobile': <true>}",
               screen->width, screen->height));
  emulate ("Emulation.setEmulatedMedia",
           g_variant_new_parsed ("{'features': [{'name': 'prefers-color-scheme', 'value': %s},"
                                 "{'name': 'prefers-reduced-motion', 'value': 'reduce'}]}",
                                 scheme));
}

/* The value of @expression, in which "text" stands for @text. */
static JsonNode *
evaluate (const char *expression, const char *text)
{
  g_autofree char *script = g_strdup_printf ("const [text] = arguments; return %s", expression);

  return webdriver_ask ("execute/sync", "{'script': <%s>, 'args': <[%s]>}", script, text);
}

/* The browser also reports what the page has dealt with: a refusal, a lost link, a closed room. */
static void
check_console (void)
{
  g_autoptr (JsonNode) log = webdriver_ask ("se/log", "{'type': 'browser'}");

  for (guint i = 0; i < json_array_get_length (json_node_get_array (log)); i++)
    {
      JsonObject *entry = json_array_get_object_element (json_node_get_array (log), i);
      const char *message = json_object_get_string_member (entry, "message");

      if (!g_regex_match_simple ("/api/.* - Failed to load|Failed to load.*(net::|Gone)", message,
                                 0, 0))
        g_error ("The browser’s console says: %s", message);
    }
}

void
browser_wait_a_moment (gint64 since, const char *what)
{
  const char *patience = g_getenv ("BROWSER_TEST_PATIENCE");
  g_autoptr (JsonNode) text =
      evaluate ("new Promise((done) => setTimeout(() => done(document.body.innerText), 10))", "");

  if (g_get_monotonic_time () - since >
      G_USEC_PER_SEC * (patience != NULL ? g_ascii_strtoll (patience, NULL, 10) : 60))
    {
      check_console ();
      g_error ("Waited in vain for %s. The page says:\n%s", what, json_node_get_string (text));
    }
}

static JsonNode *
await_value (const char *expression, const char *text)
{
  g_autofree char *or_null = g_strdup_printf ("(%s) || null", expression);
  gint64 since = g_get_monotonic_time ();
  JsonNode *value;

  while (json_node_is_null (value = evaluate (or_null, text)))
    {
      json_node_unref (value);
      browser_wait_a_moment (since, *text != '\0' ? text : expression);
    }

  return value;
}

static char *
await_element (const char *expression, const char *text)
{
  g_autoptr (JsonNode) element = await_value (expression, text);

  return g_strdup (json_object_get_string_member (json_node_get_object (element), ELEMENT));
}

static char *
find (const char *selector)
{
  return await_element ("[...document.querySelectorAll(text)].find((e) => " IS_USABLE ")",
                        selector);
}

static void
click (const char *id)
{
  g_autofree char *command = g_strdup_printf ("element/%s/click", id);

  webdriver_tell (command, "@a{sv} {}");
}

void
browser_press (const char *label)
{
  g_autofree char *id =
      await_element ("[...document.querySelectorAll('button')].find((e) =>"
                     "[e.ariaLabel, e.textContent].includes(text) && " IS_USABLE ")",
                     label);

  click (id);
}

void
browser_click (const char *selector)
{
  g_autofree char *id = find (selector);

  click (id);
}

void
browser_type (const char *selector, const char *keys)
{
  g_autofree char *id = find (selector);
  g_autofree char *command = g_strdup_printf ("element/%s/value", id);

  webdriver_tell (command, "{'text': %s}", keys);
}

void
browser_drag (const char *selector, int dx, int dy)
{
  g_autofree char *id = find (selector);

  webdriver_tell ("actions",
                  "{'actions': [{'type': <'pointer'>, 'id': <'finger'>,"
                  "  'parameters': <{'pointerType': 'touch'}>, 'actions': <["
                  "  {'type': <'pointerMove'>, 'origin': <{%s: %s}>, 'x': <0>, 'y': <0>},"
                  "  {'type': <'pointerDown'>, 'button': <0>},"
                  "  {'type': <'pointerMove'>, 'origin': <'pointer'>, 'x': <%i>, 'y': <%i>},"
                  "  {'type': <'pointerUp'>, 'button': <0>}]>}]}",
                  ELEMENT, id, dx, dy);
}

void
browser_wait_for (const char *expression)
{
  json_node_unref (await_value (expression, ""));
}

void
browser_wait_for_text (const char *text)
{
  json_node_unref (await_value ("document.body.innerText.includes(text)", text));
}

void
browser_set_languages (const char *languages)
{
  emulate ("Emulation.setUserAgentOverride",
           g_variant_new_parsed ("{'userAgent': 'Phone', 'acceptLanguage': %s}", languages));
}

void
browser_set_offline (gboolean offline)
{
  webdriver_tell ("chromium/network_conditions",
                  "{'network_conditions': {'offline': <%b>, 'latency': <0>, 'throughput': <0>}}",
                  offline);
}

void
browser_open (const char *url)
{
  webdriver_tell ("url", "{'url': %s}", url);
}

void
browser_reload (void)
{
  webdriver_tell ("refresh", "@a{sv} {}");
}

void
browser_join (SowRoom *room, const char *name)
{
  g_autofree char *link = sow_room_dup_link (room);
  g_autofree char *keys = g_strconcat (name, BROWSER_ENTER, NULL);

  browser_open (link);
  browser_type ("#own-name", keys);
  browser_wait_for ("!document.querySelector('#own-name')");
}

static void
save_picture (const char *folder, const char *name, const Screen *screen, const char *scheme)
{
  g_autofree char *path = g_strdup_printf ("%s/%s-%s-%s.png", folder, name, screen->name, scheme);
  g_autoptr (JsonNode) picture = NULL;
  g_autofree guchar *png = NULL;
  gsize size;

  set_screen (screen, scheme);
  picture = webdriver_ask ("goog/cdp/execute",
                           "{'cmd': <'Page.captureScreenshot'>, 'params': <@a{sv} {}>}");
  png = g_base64_decode (json_object_get_string_member (json_node_get_object (picture), "data"),
                         &size);
  g_assert_true (g_file_set_contents (path, (char *) png, (gssize) size, NULL));
}

void
browser_check_screen (const char *name)
{
  const char *folder = g_getenv ("BROWSER_TEST_PICTURES");

  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (screens); i++)
    {
      save_picture (folder, name, &screens[i], "light");
      save_picture (folder, name, &screens[i], "dark");
      set_screen (&screens[0], "light");
    }

  browser_wait_for (
      "[...document.querySelectorAll('html, main')].every((e) => e.scrollWidth <= 320)");
  browser_wait_for ("[...document.querySelectorAll('button, input, select, textarea')].every((e) =>"
                    "!e.checkVisibility() || e.ariaLabel || e.innerText || e.labels.length)");
  check_console ();
}

static void
run_test (gconstpointer func)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRoom) room = sow_room_new (G_INET_SOCKET_ADDRESS (address), &error);

  g_assert_no_error (error);
  /* An earlier room may have had the same port. */
  emulate ("Storage.clearDataForOrigin",
           g_variant_new_parsed ("{'origin': %s, 'storageTypes': 'local_storage'}",
                                 sow_room_get_url (room)));
  browser_set_languages ("en");
  ((void (*) (SowRoom *)) func) (room);
  check_console ();
  browser_open ("about:blank");
}

void
browser_test_add (const char *path, void (*func) (SowRoom *room))
{
  g_test_add_data_func (path, func, run_test);
}

int
browser_test_run (void)
{
  int status;

  webdriver_start ();
  set_screen (&screens[0], "light");
  status = g_test_run ();
  webdriver_stop ();

  return status;
}
