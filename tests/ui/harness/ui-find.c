/* SPDX-License-Identifier: MIT */

#include "ui-test.h"

#include <stdio.h>
#include <string.h>

static void
collect (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  g_ptr_array_add (widgets, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, widgets);
}

GPtrArray *
ui_list_widgets (GtkWidget *parent)
{
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);

  if (parent != NULL)
    collect (parent, widgets);

  return widgets;
}

char *
ui_dup_path (GtkWidget *widget)
{
  GString *path = g_string_new (NULL);

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

      g_string_append_printf (path, "%s%s", path->len > 0 ? " < " : "",
                              G_OBJECT_TYPE_NAME (widget));
      if (id != NULL && *id != '_')
        g_string_append_printf (path, "#%s", id);
      if (strstr (path->str, "< Sow") != NULL)
        break;
    }

  return g_string_free (path, FALSE);
}

/* GTK has no getter, but a check that fails gives the true value. */
static char *
dup_property (GtkWidget *widget, GtkAccessibleProperty property)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  char *value = NULL;

  if (gtk_test_accessible_has_property (accessible, property))
    value = gtk_test_accessible_check_property (accessible, property, "\001");

  return value != NULL ? value : g_strdup ("");
}

static char *
dup_own_name (GtkWidget *widget)
{
  char *name = dup_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);

  if (*name != '\0' || !GTK_IS_LABEL (widget))
    return name;

  g_free (name);
  return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
}

/* Adds the names of the widgets that a relation points to, which GTK prints as "Type<address>". */
static char *
add_related (GtkWidget *widget, GtkAccessibleRelation relation, const char *own)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  GString *text = g_string_new (own);
  g_autofree char *targets = NULL;

  if (gtk_test_accessible_has_relation (accessible, relation))
    targets = gtk_test_accessible_check_relation (accessible, relation, widget, widget, NULL);

  for (const char *p = targets; p != NULL && (p = strchr (p, '<')) != NULL; p++)
    {
      g_autofree char *name = NULL;
      gpointer target;

      if (sscanf (p, "<%p>", &target) != 1 || target == widget || target == NULL)
        continue;

      name = dup_own_name (target);
      if (strcmp (name, own) != 0)
        g_string_append_printf (text, " %s", name);
    }

  return g_strstrip (g_string_free (text, FALSE));
}

char *
ui_dup_accessible_name (GtkWidget *widget)
{
  g_autofree char *own = dup_own_name (widget);

  return add_related (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY, own);
}

char *
ui_dup_accessible_description (GtkWidget *widget)
{
  g_autofree char *own = dup_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

  return add_related (widget, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, own);
}

static gboolean
is_called (GtkWidget *widget, const char *pattern)
{
  g_autofree char *accessible_name = ui_dup_accessible_name (widget);
  const char *names[] = {
    gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)),
    accessible_name,
    GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL,
    gtk_widget_get_tooltip_text (widget),
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL && g_pattern_match_simple (pattern, names[i]))
      return TRUE;

  return FALSE;
}

GtkWidget *
ui_lookup_in (GtkWidget *parent, const char *name)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (parent);
  GtkWidget *first = NULL;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (!is_called (widget, name))
        continue;
      if (gtk_widget_get_focusable (widget))
        return widget;
      if (first == NULL)
        first = widget;
    }

  return first;
}

GtkWidget *
ui_lookup (const char *name)
{
  return ui_lookup_in (GTK_WIDGET (ui_get_top_window ()), name);
}

GtkWidget *
ui_find (const char *name)
{
  gint64 began = g_get_monotonic_time ();
  GtkWidget *widget;

  while ((widget = ui_lookup (name)) == NULL)
    ui_keep_waiting (began, G_STRFUNC, name);

  return widget;
}

GtkWidget *
ui_find_type (GType type)
{
  gint64 began = g_get_monotonic_time ();

  for (;;)
    {
      g_autoptr (GPtrArray) widgets = ui_list_widgets (GTK_WIDGET (ui_get_top_window ()));

      for (guint i = 0; i < widgets->len; i++)
        if (G_TYPE_CHECK_INSTANCE_TYPE (widgets->pdata[i], type))
          return widgets->pdata[i];

      ui_keep_waiting (began, G_STRFUNC, g_type_name (type));
    }
}
