/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-sound.h"

#include <gmodule.h>
#include <gtk/gtk.h>

#include "ui/common/sow-services.h"

/* A sound that came again sooner than this, as in a hailstorm, would only crackle. */
#define MIN_GAP_USEC (80 * 1000)
#define MAX_STREAMS 6

static const char *const names[SOW_N_SOUNDS] = {
  "roll", "bank", "bust", "fire", "miss", "hit", "win",
};

typedef struct
{
  /* Interned, or NULL while the voice is unused. */
  const char *name;
  GtkMediaStream *stream;
  gint64 last_played;
} Voice;

/* Each stream costs several threads, so only the latest sounds have one, made when first needed. */
static Voice voices[MAX_STREAMS];

/* GTK's GStreamer back end aborts the process if these elements are missing. GStreamer is opened
 * by name, so that the program neither needs it to start nor pays for it while muted. */
static gboolean
find_gstreamer_elements (void)
{
  static const char *const needed[] = { "playbin", "playbin3", "wavparse", "autoaudiosink" };
  GModule *gstreamer = g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY);
  gboolean (*init) (int *argc, char ***argv, GError **error);
  GObject *(*find_element) (const char *name);

  if (gstreamer == NULL)
    return FALSE;

  g_module_make_resident (gstreamer);
  if (!g_module_symbol (gstreamer, "gst_init_check", (gpointer *) &init) ||
      !g_module_symbol (gstreamer, "gst_element_factory_find", (gpointer *) &find_element) ||
      !init (NULL, NULL, NULL))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (needed); i++)
    {
      g_autoptr (GObject) factory = find_element (needed[i]);

      if (factory == NULL)
        return FALSE;
    }

  return TRUE;
}

static void
probe_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, find_gstreamer_elements ());
}

static enum { UNKNOWN, PROBING, SILENT, READY } system_state;

static void
on_probed (GObject *source, GAsyncResult *result, gpointer name)
{
  system_state = g_task_propagate_boolean (G_TASK (result), NULL) ? READY : SILENT;
  sow_sound_play_named (name);
}

/* GStreamer may scan all its plugins when it starts, which the main loop must not wait for. */
static void
probe_then_play (const char *name)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_probed, (gpointer) g_intern_string (name));

  system_state = PROBING;
  g_task_run_in_thread (task, probe_in_thread);
}

/* The voice that has @name, or else the one that has been silent longest, which is given it. */
static Voice *
take_voice (const char *name)
{
  Voice *oldest = &voices[0];
  g_autofree char *path = NULL;

  for (guint i = 0; i < MAX_STREAMS; i++)
    {
      if (g_strcmp0 (voices[i].name, name) == 0)
        return &voices[i];
      if (voices[i].last_played < oldest->last_played)
        oldest = &voices[i];
    }

  path = g_strdup_printf ("/org/sowitzer/Sowitzer/sounds/%s.wav", name);
  g_clear_object (&oldest->stream);
  *oldest = (Voice){ g_intern_string (name), gtk_media_file_new_for_resource (path) };

  return oldest;
}

void
sow_sound_play_named (const char *name)
{
  gint64 now = g_get_monotonic_time ();
  Voice *voice;

  g_return_if_fail (name != NULL);

  if (sow_get_settings () == NULL || !g_settings_get_boolean (sow_get_settings (), "sound") ||
      g_strcmp0 (g_getenv ("GTK_MEDIA"), "none") == 0)
    return;

  if (system_state == UNKNOWN)
    probe_then_play (name);
  if (system_state != READY)
    return;

  voice = take_voice (name);
  if (now - voice->last_played < MIN_GAP_USEC)
    return;

  voice->last_played = now;
  if (gtk_media_stream_get_playing (voice->stream))
    gtk_media_stream_seek (voice->stream, 0);
  gtk_media_stream_play (voice->stream);
}

void
sow_sound_play (SowSound sound)
{
  g_return_if_fail (sound < SOW_N_SOUNDS);

  sow_sound_play_named (names[sound]);
}

void
sow_sound_shut_down (void)
{
  for (guint i = 0; i < MAX_STREAMS; i++)
    {
      g_clear_object (&voices[i].stream);
      voices[i] = (Voice){ 0 };
    }
}
