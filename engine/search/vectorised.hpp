#pragma once

// The program is built for any processor of its family, but a few loops run several times faster
// with the wide registers of a recent one.
namespace parlor {

#ifdef __x86_64__

template <typename Work>
[[gnu::target("avx512bw,avx512vl"), gnu::flatten]] auto with_avx512(const Work& work) {
    return work();
}

template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] auto with_avx2(const Work& work) {
    return work();
}

#endif

/// Calls a copy of `work`, and of all that it calls in this unit, compiled for the widest vectors
/// that this processor has. Whole numbers come out the same in every copy; floats may not.
template <typename Work>
auto vectorised(const Work& work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        return with_avx512(work);
    }
    if (__builtin_cpu_supports("avx2")) {
        return with_avx2(work);
    }
#endif
    return work();
}

}  // namespace parlor
