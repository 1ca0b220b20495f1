/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The simulator's loop and the solver's sweep are each one source, built once for each of these
 * instruction sets. They work on a fixed number of lanes however wide the vectors are, so all
 * builds agree to the last bit. A processor that can run one can run those before it. */
typedef enum
{
  SOW_PIG_KERNEL_SCALAR,
  SOW_PIG_KERNEL_AVX2,
  SOW_PIG_KERNEL_AVX512,
} SowPigKernel;

/* The build of @function for @kernel. */
#ifdef __x86_64__
#define SOW_PIG_KERNEL_GET(kernel, function)                                                       \
  ((kernel) == SOW_PIG_KERNEL_AVX512 ? function##_avx512                                           \
   : (kernel) == SOW_PIG_KERNEL_AVX2 ? function##_avx2                                             \
                                     : function##_scalar)
#else
#define SOW_PIG_KERNEL_GET(kernel, function) ((void) (kernel), function##_scalar)
#endif

/* The vector kernels keep a variant's outcomes in registers, which have room for this many. */
#define SOW_PIG_MAX_VECTOR_OUTCOMES 42

/* The kernel that SOWITZER_SIMD names, or else the best that the processor has. If the variable
 * names one that is unknown or unsupported, this sets @error and still returns the best. */
SowPigKernel sow_pig_kernel_choose (GError **error);

/* That kernel's name, "scalar", "avx2" or "avx512", or NULL after an error. */
const char *sow_pig_get_kernel_name (GError **error);

G_END_DECLS
