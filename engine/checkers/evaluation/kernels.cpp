#include "engine/checkers/evaluation/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace parlor::checkers {
namespace {

// An instruction set is its vector types and two operations that the compiler does not find by
// itself. `multiply_add` adds to each sum the products of four units with four weights, and
// `narrow_to_bytes` packs two vectors of words, clipped from 0 to 127.

struct Portable {
    using Words [[gnu::vector_size(16)]] = std::int16_t;
    using Sums [[gnu::vector_size(16)]] = std::int32_t;

    static void multiply_add(Sums& sums, const std::uint8_t* units, const std::int8_t* weights) {
        for (std::size_t index = 0; index < sizeof(Sums); ++index) {
            sums[index / 4] += units[index % 4] * weights[index];
        }
    }

    static void narrow_to_bytes(const Words& low, const Words& high, std::uint8_t* bytes) {
        constexpr std::size_t half = sizeof(Words) / 2;
        for (std::size_t index = 0; index < 2 * half; ++index) {
            const int word = index < half ? low[index] : high[index - half];
            bytes[index] = static_cast<std::uint8_t>(std::clamp(word, 0, Network::unit));
        }
    }
};

#ifdef __x86_64__
int four_bytes(const std::uint8_t* bytes) {
    int four = 0;
    std::memcpy(&four, bytes, sizeof(four));
    return four;
}

struct Avx2 {
    using Words [[gnu::vector_size(32)]] = std::int16_t;
    using Sums [[gnu::vector_size(32)]] = std::int32_t;

    // Two products of at most 127 by 128 fit in a word, so the first step never saturates.
    [[gnu::target("avx2")]] static void multiply_add(Sums& sums, const std::uint8_t* units,
                                                     const std::int8_t* weights) {
        const __m256i pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(four_bytes(units)),
                                                   *reinterpret_cast<const __m256i*>(weights));
        sums += reinterpret_cast<Sums>(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    }

    [[gnu::target("avx2")]] static void narrow_to_bytes(const Words& low, const Words& high,
                                                        std::uint8_t* bytes) {
        const __m256i mixed =
            _mm256_packs_epi16(reinterpret_cast<__m256i>(low), reinterpret_cast<__m256i>(high));
        *reinterpret_cast<__m256i*>(bytes) =
            _mm256_max_epi8(_mm256_permute4x64_epi64(mixed, 0b11'01'10'00), __m256i{});
    }
};

struct Avx512 {
    using Words [[gnu::vector_size(64)]] = std::int16_t;
    using Sums [[gnu::vector_size(64)]] = std::int32_t;

    [[gnu::target("avx512vnni")]] static void multiply_add(Sums& sums, const std::uint8_t* units,
                                                           const std::int8_t* weights) {
        sums = reinterpret_cast<Sums>(_mm512_dpbusd_epi32(reinterpret_cast<__m512i>(sums),
                                                          _mm512_set1_epi32(four_bytes(units)),
                                                          _mm512_load_si512(weights)));
    }

    [[gnu::target("avx512bw")]] static void narrow_to_bytes(const Words& low, const Words& high,
                                                            std::uint8_t* bytes) {
        const __m512i mixed =
            _mm512_packs_epi16(reinterpret_cast<__m512i>(low), reinterpret_cast<__m512i>(high));
        const __m512i ordered = __builtin_shufflevector(mixed, mixed, 0, 2, 4, 6, 1, 3, 5, 7);
        _mm512_store_si512(bytes, _mm512_max_epi8(ordered, __m512i{}));
    }
};
#endif

#ifdef __wasm_simd128__
struct Simd128 : Portable {
    static void narrow_to_bytes(const Words& low, const Words& high, std::uint8_t* bytes) {
        const v128_t packed =
            wasm_i8x16_narrow_i16x8(reinterpret_cast<v128_t>(low), reinterpret_cast<v128_t>(high));
        wasm_v128_store(bytes, wasm_i8x16_max(packed, v128_t{}));
    }
};
#endif

template <std::size_t Count>
struct alignas(64) Units : std::array<std::uint8_t, Count> {};

/// Unrolls a loop, which lets the compiler keep a small array of vectors in registers.
template <std::size_t Count, typename Body>
void unrolled(const Body& body) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (body(Index), ...);
    }(std::make_index_sequence<Count>{});
}

template <typename Set, typename In>
void run_first_layer(const BasicNetwork<In>& network, const In& inputs,
                     BasicAccumulator<In>& accumulator, Units<Network::width>& units) {
    using Words = Set::Words;
    constexpr std::size_t lanes = sizeof(Words) / sizeof(std::int16_t);
    constexpr std::size_t vectors = Network::width / lanes;
    struct Vector {
        Words words;
    };
    const auto load = [](Words& words, const Network::Row& row, std::size_t index) {
        std::memcpy(&words, &row[index * lanes], sizeof(words));
    };

    std::array<Vector, vectors> sums;
    unrolled<vectors>([&](std::size_t index) { load(sums[index].words, accumulator.sums, index); });
    for (std::size_t word = 0; word < inputs.words.size(); ++word) {
        const std::uint64_t now = inputs.words[word];
        for (auto changed = now ^ accumulator.words[word]; changed != 0; changed &= changed - 1) {
            const int bit = std::countr_zero(changed);
            const auto sign = static_cast<std::int16_t>(static_cast<int>(now >> bit & 1U) * 2 - 1);
            const Network::Row& row = network.rows[inputs.input(word, bit)];
            unrolled<vectors>([&](std::size_t index) {
                Words weights;
                load(weights, row, index);
                sums[index].words += weights * sign;
            });
        }
    }
    accumulator.words = inputs.words;
    unrolled<vectors>([&](std::size_t index) {
        const Words words = sums[index].words;
        std::memcpy(&accumulator.sums[index * lanes], &words, sizeof(words));
    });
    unrolled<vectors / 2>([&](std::size_t pair) {
        Set::narrow_to_bytes(sums[2 * pair].words >> Network::input_shift,
                             sums[2 * pair + 1].words >> Network::input_shift,
                             &units[2 * pair * lanes]);
    });
}

using Totals = std::array<std::int32_t, Network::narrow>;

/// Gives each output's sum of the units times their weights.
template <typename Set, std::size_t In>
void multiply(Set /*set*/, const Network::Layer<In>& layer, const Units<In>& in, Totals& totals) {
    using Sums = Set::Sums;
    constexpr std::size_t lanes = sizeof(Sums) / sizeof(std::int32_t);
    constexpr std::size_t vectors = Network::narrow / lanes;
    // Eight separate sums, so that no multiplication waits for the one before.
    constexpr std::size_t chains = 8;
    struct Vector {
        Sums sums;
    };
    const auto* const weights = reinterpret_cast<const std::int8_t*>(&layer.weights);

    std::array<Vector, chains> parts{};
    for (std::size_t first = 0; first < In / 4 * vectors; first += chains) {
        unrolled<chains>([&](std::size_t chain) {
            Set::multiply_add(parts[chain].sums, &in[(first / vectors + chain / vectors) * 4],
                              &weights[(first + chain) * sizeof(Sums)]);
        });
    }
    unrolled<chains - vectors>(
        [&](std::size_t chain) { parts[chain % vectors].sums += parts[vectors + chain].sums; });
    unrolled<vectors>([&](std::size_t index) {
        const Sums sums = parts[index].sums;
        std::memcpy(&totals[index * lanes], &sums, sizeof(sums));
    });
}

#ifdef __wasm_simd128__
// WebAssembly has no product of bytes. So the even two of each four units are widened and
// multiplied in one pass, and the odd two in another. Nearly half of those pairs are zero, and
// are skipped.
template <std::size_t In>
void multiply(Simd128 /*set*/, const Network::Layer<In>& layer, const Units<In>& in,
              Totals& totals) {
    constexpr std::size_t vectors = sizeof(Totals) / sizeof(v128_t);
    std::array<Simd128::Sums, vectors> sums{};
    const auto add_pairs = [&](const auto& widen_units, const auto& widen_weights) {
        std::uint64_t active = 0;
        unrolled<In / 16>([&](std::size_t index) {
            const v128_t pairs = widen_units(wasm_v128_load(&in[16 * index]));
            active |= std::uint64_t{wasm_i32x4_bitmask(wasm_i32x4_gt(pairs, v128_t{}))}
                      << 4 * index;
        });
        for (; active != 0; active &= active - 1) {
            const auto four = static_cast<std::size_t>(std::countr_zero(active));
            const v128_t pair = widen_units(wasm_v128_load32_splat(&in[4 * four]));
            unrolled<vectors>([&](std::size_t index) {
                const v128_t weights = wasm_v128_load(&layer.weights[four][4 * index]);
                sums[index] += wasm_i32x4_dot_i16x8(pair, widen_weights(weights));
            });
        }
    };
    // One shift widens the even weights, but leaves them 256 times too large.
    add_pairs([](v128_t units) { return wasm_v128_and(units, wasm_i16x8_splat(0xFF)); },
              [](v128_t weights) { return wasm_i16x8_shl(weights, 8); });
    unrolled<vectors>([&](std::size_t index) { sums[index] >>= 8; });
    add_pairs([](v128_t units) { return wasm_u16x8_shr(units, 8); },
              [](v128_t weights) { return wasm_i16x8_shr(weights, 8); });
    unrolled<vectors>([&](std::size_t index) { wasm_v128_store(&totals[4 * index], sums[index]); });
}
#endif

template <typename Set, std::size_t In>
void run_layer(const Network::Layer<In>& layer, const Units<In>& in, Units<Network::narrow>& out) {
    alignas(typename Set::Sums) Totals totals;
    multiply(Set{}, layer, in, totals);
    for (std::size_t index = 0; index < Network::narrow; ++index) {
        const int total = (totals[index] + layer.biases[index]) >> Network::hidden_shift;
        out[index] = static_cast<std::uint8_t>(std::min(std::max(total, 0), Network::unit));
    }
}

template <typename Set, typename In>
int run_network(const BasicNetwork<In>& network, const In& inputs,
                BasicAccumulator<In>& accumulator) {
    Units<Network::width> first;
    Units<Network::narrow> second;
    Units<Network::narrow> third;
    run_first_layer<Set>(network, inputs, accumulator, first);
    run_layer<Set>(network.second, first, second);
    run_layer<Set>(network.third, second, third);
    int output = network.output_bias;
    for (std::size_t index = 0; index < Network::narrow; ++index) {
        output += static_cast<std::int16_t>(third[index]) * network.output_weights[index];
    }
    return output;
}

// Flattening compiles the shared code afresh for each instruction set.

template <typename In>
[[gnu::flatten]] int run_portable(const BasicNetwork<In>& network, const In& inputs,
                                  BasicAccumulator<In>& accumulator) {
    return run_network<Portable>(network, inputs, accumulator);
}

#ifdef __x86_64__
template <typename In>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2")]] int run_avx2(const BasicNetwork<In>& network,
                                                            const In& inputs,
                                                            BasicAccumulator<In>& accumulator) {
    return run_network<Avx2>(network, inputs, accumulator);
}

template <typename In>
[[gnu::flatten, gnu::target("avx512bw,avx512vl,avx512vnni,bmi,bmi2")]] int run_avx512(
    const BasicNetwork<In>& network, const In& inputs, BasicAccumulator<In>& accumulator) {
    return run_network<Avx512>(network, inputs, accumulator);
}
#elif defined(__wasm_simd128__)
template <typename In>
[[gnu::flatten]] int run_simd128(const BasicNetwork<In>& network, const In& inputs,
                                 BasicAccumulator<In>& accumulator) {
    return run_network<Simd128>(network, inputs, accumulator);
}
#endif

std::vector<Kernel> find_usable_kernels() {
    std::vector<Kernel> kernels{{"portable", run_portable<Inputs>, run_portable<LargeInputs>}};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        kernels.push_back({"avx2", run_avx2<Inputs>, run_avx2<LargeInputs>});
        if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw")) {
            kernels.push_back({"avx512", run_avx512<Inputs>, run_avx512<LargeInputs>});
        }
    }
#elif defined(__wasm_simd128__)
    kernels.push_back({"simd128", run_simd128<Inputs>, run_simd128<LargeInputs>});
#endif
    return kernels;
}

}  // namespace

std::span<const Kernel> usable_kernels() {
    static const std::vector<Kernel> kernels = find_usable_kernels();
    return kernels;
}

}  // namespace parlor::checkers
