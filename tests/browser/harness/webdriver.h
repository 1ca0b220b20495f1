/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* One headless Chromium, driven through chromedriver. Both end with the program, however it ends.
 */
void webdriver_start (void);
void webdriver_stop (void);

/* Sends the session a command of the WebDriver protocol, such as "url", and returns its value as a
 * new node. The arguments are those of g_variant_new_parsed(), and make the JSON object. The main
 * loop runs meanwhile, so that a room in this program can answer the browser. */
JsonNode *webdriver_ask (const char *command, const char *format, ...);

#define webdriver_tell(...) json_node_unref (webdriver_ask (__VA_ARGS__))

G_END_DECLS
