/* SPDX-License-Identifier: MIT */

/* GLib leaks its first table of quarks on purpose when a program outgrows it. A suppression cannot
 * single that out, as stack traces stop at g_malloc(), so this keeps the table reachable. */

#include <stddef.h>

#define QUARK_TABLE_SIZE (2048 * sizeof (char *))

/* The sanitizer calls it, if there is one, from the very first allocation. */
void __sanitizer_malloc_hook (const volatile void *block, size_t size);

static const volatile void *volatile quark_table;

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (quark_table == NULL && size == QUARK_TABLE_SIZE)
    quark_table = block;
}
