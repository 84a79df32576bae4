#pragma once

#include <concepts>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>

// Each of these compiles and links only while a name exists with the type that is written for it.
// None is ever called. The lists include a header after all that it includes itself, and use its
// names at once, so that a name cannot move to a later header unnoticed.
namespace parlor {

template <typename Type>
Type value() {
    std::abort();
}

template <typename Signature>
void function(Signature* /*address*/) {}

template <typename Type, typename Class>
void member(Type Class::* address) {
    static_cast<void>(address);
}

template <typename Class, typename... Parameters>
void constructor() {
    static_cast<void>(Class(value<Parameters>()...));
}

/// An aggregate's fields, which can also be given in this order between braces.
template <typename... Types, typename Class>
void fields(std::type_identity_t<Types> Class::*... /*addresses*/) {
    static_cast<void>(Class{value<Types>()...});
}

template <typename Type>
void constant(const std::same_as<Type> auto& /*value*/) {}

template <typename... Enumerators>
void enumerators(Enumerators... /*values*/) {}

template <typename Alias, typename Type>
void same() {
    static_assert(std::is_same_v<Alias, Type>);
}

template <typename Class, typename Base>
void derived() {
    static_assert(std::is_convertible_v<Class*, Base*>);
}

}  // namespace parlor
