#include "app/python/ludo/numpy_dice.hpp"

#include "engine/ludo/track.hpp"

namespace parlor::app::python {
namespace {

void call(const py::object& function) {
    if (!py::reinterpret_steal<py::object>(PyObject_CallNoArgs(function.ptr()))) {
        throw py::error_already_set{};
    }
}

}  // namespace

NumpyDice::NumpyDice() : module_{py::module_::import("numpy.random")} {
    const py::object randint = module_.attr("randint");
    random_state_ = py::getattr(randint, "__self__", py::none());
    if (py::hasattr(random_state_, "_bit_generator")) {
        randint_ = randint;
    }
}

py::object NumpyDice::roll() {
    static const py::handle randint_name = interned("randint");
    static const py::handle generator_name = interned("_bit_generator");
    // A script may rig the dice by replacing the function.
    if (const py::object randint = py::getattr(module_, randint_name); !randint.is(randint_)) {
        return randint(1, six + 1);
    }
    if (const py::object now = py::getattr(random_state_, generator_name); !now.is(generator_)) {
        attach(now);
    }
    // Another thread may be filling an array from this generator, without the GIL.
    call(acquire_);
    int face = six;
    while (face >= six) {
        face = static_cast<int>(source_->next_uint32(source_->state) & 7U);
    }
    call(release_);
    return py::int_{face + 1};
}

void NumpyDice::attach(const py::object& generator) {
    source_ = generator.attr("capsule").cast<py::capsule>().get_pointer<BitSource>();
    acquire_ = generator.attr("lock").attr("acquire");
    release_ = generator.attr("lock").attr("release");
    generator_ = generator;
}

}  // namespace parlor::app::python
