/* SPDX-License-Identifier: MIT */

#include "command.h"

Room
room_start (const char *options)
{
  g_autofree char *words = g_strconcat ("room ", options, NULL);
  GSubprocess *process = cli_start (words);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  g_autoptr (JsonNode) node = json_from_string (line, NULL);
  JsonObject *object = json_node_get_object (node);

  return (Room){ process, g_strdup (json_object_get_string_member (object, "url")),
                 g_strdup (json_object_get_string_member (object, "code")) };
}

void
room_clear (Room *self)
{
  g_subprocess_force_exit (self->process);
  g_subprocess_wait (self->process, NULL, NULL);
  g_object_unref (self->process);
  g_free (self->url);
  g_free (self->code);
}

void
room_press_enter (Room *self)
{
  g_output_stream_write (g_subprocess_get_stdin_pipe (self->process), "\n", 1, NULL, NULL);
}
