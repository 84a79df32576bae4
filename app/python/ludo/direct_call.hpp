#pragma once

#include "app/python/ludo/arrays.hpp"

namespace parlor::ludo {}

namespace parlor::app::python {

using namespace parlor::ludo;

using Arguments = std::span<PyObject* const>;

/// Raises in Python what pybind11 would make of the exception that is being handled.
inline void raise_current_exception() {
    const py::cpp_function rethrow{[] { throw; }};
    Py_XDECREF(PyObject_CallNoArgs(rethrow.ptr()));
}

/// Adds a function of `Count` positional arguments to `module`, for which `work` is a lambda with
/// no captures. Python calls it directly: pybind11's dispatch takes a tenth of a microsecond, and
/// three of those would be a tenth of a script's whole turn.
template <std::size_t Count, typename Work>
void define_direct(py::module_& module, const char* name, Work /*work*/) {
    const auto call = [](PyObject* /*module*/, PyObject* const* arguments,
                         py::ssize_t count) -> PyObject* {
        try {
            if (count != py::ssize_t{Count}) {
                throw py::type_error{"wrong number of arguments"};
            }
            return Work{}(Arguments{arguments, Count}).release().ptr();
        } catch (const std::exception&) {
            raise_current_exception();
            return nullptr;
        }
    };
    static std::array<PyMethodDef, 2> definitions{
        {{name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(+call)), METH_FASTCALL,
          nullptr}}};
    if (PyModule_AddFunctions(module.ptr(), definitions.data()) != 0) {
        throw py::error_already_set{};
    }
}

}  // namespace parlor::app::python
