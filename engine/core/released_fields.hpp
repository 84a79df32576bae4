#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace parlor {

/// A struct that has gained fields since a release specialises this, so that the structured
/// bindings of outside programs still compile. Its function `of` ties the released fields.
template <typename Whole>
struct ReleasedFields;

template <typename Whole>
concept HasReleasedFields = requires(Whole& whole) { ReleasedFields<Whole>::of(whole); };

template <HasReleasedFields Whole>
using ReleasedTuple = decltype(ReleasedFields<Whole>::of(std::declval<Whole&>()));

template <std::size_t Field, typename Whole>
    requires HasReleasedFields<std::remove_cvref_t<Whole>>
constexpr auto&& get(Whole&& whole) {  // NOLINT(cppcoreguidelines-missing-std-forward)
    auto& field = std::get<Field>(ReleasedFields<std::remove_cvref_t<Whole>>::of(whole));
    if constexpr (std::is_lvalue_reference_v<Whole>) {
        return field;
    } else {
        return std::move(field);
    }
}

}  // namespace parlor

// NOLINTBEGIN(bugprone-std-namespace-modification): they apply only to Parlor's own types.
template <parlor::HasReleasedFields Whole>
struct std::tuple_size<Whole> : std::tuple_size<parlor::ReleasedTuple<Whole>> {};

template <std::size_t Field, parlor::HasReleasedFields Whole>
struct std::tuple_element<Field, Whole>
    : std::remove_reference<std::tuple_element_t<Field, parlor::ReleasedTuple<Whole>>> {};
// NOLINTEND(bugprone-std-namespace-modification)
