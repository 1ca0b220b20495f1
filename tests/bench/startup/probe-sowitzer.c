/* SPDX-License-Identifier: MIT */

#include "probe.h"
#include "ui/sow-application.h"

int
main (int argc, char *argv[])
{
  g_autoptr (GApplication) application = G_APPLICATION (sow_application_new ());

  return probe_run (application, argv[1]);
}
