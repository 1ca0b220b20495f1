/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-sound.h"

#include <gmodule.h>
#include <gtk/gtk.h>

#include "ui/common/sow-services.h"

/* Sounds that come closer together than this, as in fast-forward, would only crackle. */
#define MIN_GAP_USEC (80 * 1000)

static const char *const names[SOW_N_SOUNDS] = {
  "roll", "bank", "bust", "fire", "miss", "hit", "win",
};

/* Each stream costs several threads, so there is one for each sound, made when first needed. */
static GtkMediaStream *streams[SOW_N_SOUNDS];
static gint64 last_played;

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
on_probed (GObject *source, GAsyncResult *result, gpointer sound)
{
  system_state = g_task_propagate_boolean (G_TASK (result), NULL) ? READY : SILENT;
  sow_sound_play (GPOINTER_TO_UINT (sound));
}

/* GStreamer may scan all its plugins when it starts, which the main loop must not wait for. */
static void
probe_then_play (SowSound sound)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_probed, GUINT_TO_POINTER (sound));

  system_state = PROBING;
  g_task_run_in_thread (task, probe_in_thread);
}

void
sow_sound_play (SowSound sound)
{
  gint64 now = g_get_monotonic_time ();

  g_return_if_fail (sound < SOW_N_SOUNDS);

  if (sow_get_settings () == NULL || !g_settings_get_boolean (sow_get_settings (), "sound") ||
      g_strcmp0 (g_getenv ("GTK_MEDIA"), "none") == 0)
    return;

  if (system_state == UNKNOWN)
    probe_then_play (sound);
  if (system_state != READY || (now - last_played < MIN_GAP_USEC && sound != SOW_SOUND_WIN))
    return;

  if (streams[sound] == NULL)
    {
      g_autofree char *path =
          g_strdup_printf ("/org/sowitzer/Sowitzer/sounds/%s.wav", names[sound]);

      streams[sound] = gtk_media_file_new_for_resource (path);
    }

  last_played = now;
  if (gtk_media_stream_get_playing (streams[sound]))
    gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}

void
sow_sound_shut_down (void)
{
  for (guint i = 0; i < SOW_N_SOUNDS; i++)
    g_clear_object (&streams[i]);
}
