#pragma once

#include "app/python/ludo/arrays.hpp"

namespace parlor::app::python {

/// Rolls exactly as `np.random.randint(1, 7)` would, and uses up the same bits of NumPy's global
/// generator, in a tenth of the time.
class NumpyDice {
public:
    NumpyDice();

    [[nodiscard]] py::object roll();

private:
    /// The start of `bitgen_t`, by which NumPy lets C code draw from a generator.
    struct BitSource {
        void* state;
        std::uint64_t (*next_uint64)(void*);
        std::uint32_t (*next_uint32)(void*);
    };

    void attach(const py::object& generator);

    py::object module_;
    /// NumPy's own function and the object behind it. None if it had been replaced already.
    py::object randint_ = py::none();
    py::object random_state_;

    py::object generator_;
    py::object acquire_;
    py::object release_;
    const BitSource* source_ = nullptr;
};

}  // namespace parlor::app::python
