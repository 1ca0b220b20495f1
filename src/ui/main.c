/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-install.h"
#include "ui/sow-application.h"

int
main (int argc, char *argv[])
{
  g_autoptr (SowApplication) application = NULL;

  sow_install_set_up_locale ();
  g_set_application_name ("Sowitzer");

  application = sow_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
