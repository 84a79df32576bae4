#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <pybind11/numpy.h>

namespace parlor::ludo {}

namespace parlor::app::python {

using namespace parlor::ludo;

namespace py = pybind11;

/// Any array or nested list, converted if need be.
template <typename T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

/// A new array with nothing written in it.
template <typename T, typename... Sides>
[[nodiscard]] Array<T> blank_array(Sides... sides) {
    return Array<T>{std::vector<py::ssize_t>{static_cast<py::ssize_t>(sides)...}};
}

/// The items of `object`, if it is a plain, writable array of this type and shape that owns them;
/// otherwise null.
template <typename T, py::ssize_t... Sides>
[[nodiscard]] T* plain_items(py::handle object) {
    using Numpy = py::detail::npy_api;
    static const PyTypeObject* const array_type = Numpy::get().PyArray_Type_;
    static const py::handle item_type = py::dtype::of<T>().release();
    constexpr int flags =
        Numpy::NPY_ARRAY_OWNDATA_ | Numpy::NPY_ARRAY_WRITEABLE_ | Numpy::NPY_ARRAY_C_CONTIGUOUS_;
    constexpr std::array shape{Sides...};
    const auto* const array = py::detail::array_proxy(object.ptr());
    const bool is_plain = Py_TYPE(object.ptr()) == array_type && array->descr == item_type.ptr() &&
                          (array->flags & flags) == flags && array->nd == int{shape.size()} &&
                          std::equal(shape.begin(), shape.end(), array->dimensions);
    return is_plain ? reinterpret_cast<T*>(array->data) : nullptr;
}

/// An array that nobody else holds, with `items` in it. A turn hands out six, and making them would
/// cost more than all the rest of it, so those that a script has let go of are used again.
template <typename T, py::ssize_t... Sides, typename Items>
[[nodiscard]] py::object small_array(const Items& items) {
    static std::array<py::handle, 8> recent;
    static std::size_t next = 0;
    py::handle& array = recent[next++ % recent.size()];
    if (!array || array.ref_count() > 1 || plain_items<T, Sides...>(array) == nullptr) {
        std::exchange(array, blank_array<T>(Sides...).release()).dec_ref();
    }
    std::ranges::copy(items, reinterpret_cast<T*>(py::detail::array_proxy(array.ptr())->data));
    return py::reinterpret_borrow<py::object>(array);
}

template <typename T>
[[nodiscard]] std::span<const T> items_of(const Array<T>& array) {
    return {array.data(), static_cast<std::size_t>(array.size())};
}

template <typename T>
[[nodiscard]] std::span<T> writable_items_of(Array<T>& array) {
    return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

/// A name that is looked up often. Interned, it needs neither hashing nor comparing.
[[nodiscard]] inline py::handle interned(const char* name) {
    return PyUnicode_InternFromString(name);
}

}  // namespace parlor::app::python
