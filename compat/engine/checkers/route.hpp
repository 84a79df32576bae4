#pragma once

#include <tuple>

#include "engine/draughts/route.hpp"

// A structured binding names the four fields that a Route had in version 0.1.
namespace parlor::checkers {

template <std::size_t Index, typename Whole>
    requires std::is_same_v<std::remove_cvref_t<Whole>, Route>
constexpr decltype(auto) get(Whole&& whole) {
    constexpr std::tuple fields{&Route::captured, &Route::directions, &Route::from, &Route::to};
    return std::forward<Whole>(whole).*std::get<Index>(fields);
}

}  // namespace parlor::checkers

template <>
struct std::tuple_size<parlor::checkers::Route> : std::integral_constant<std::size_t, 4> {};

template <std::size_t Index>
struct std::tuple_element<Index, parlor::checkers::Route>
    : std::remove_reference<decltype(get<Index>(std::declval<parlor::checkers::Route&>()))> {};
