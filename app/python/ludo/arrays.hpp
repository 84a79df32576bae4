#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <pybind11/numpy.h>

namespace parlor::app::python {

namespace py = pybind11;

/// Any array or nested list, converted if need be.
template <typename T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

/// A new array with nothing written in it.
template <typename T, typename... Sides>
[[nodiscard]] Array<T> blank_array(Sides... sides) {
    return Array<T>{std::vector<py::ssize_t>{static_cast<py::ssize_t>(sides)...}};
}

/// A new array with `items` in it, of one or two dimensions. Making these is most of the work of a
/// turn, so the item type is looked up only once and the strides are given ready.
template <typename T, py::ssize_t Length, py::ssize_t... Width, typename Items>
[[nodiscard]] py::object small_array(const Items& items) {
    static const py::handle item_type = py::dtype::of<T>().release();
    constexpr py::ssize_t item_size = sizeof(T);
    py::array array{
        py::reinterpret_borrow<py::dtype>(item_type),
        py::array::ShapeContainer{std::vector<py::ssize_t>{Length, Width...}},
        py::array::StridesContainer{std::vector<py::ssize_t>{Width * item_size..., item_size}}};
    std::ranges::copy(items, static_cast<T*>(array.mutable_data()));
    return array;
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
