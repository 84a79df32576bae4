#pragma once

/// Compiles a function, with all that it calls, for each width of vector, and chooses at run time.
#if defined(__x86_64__) && !defined(__clang__)
#define PARLOR_VECTORISED [[gnu::flatten, gnu::target_clones("avx512f", "fma", "default")]]
#else
#define PARLOR_VECTORISED
#endif
