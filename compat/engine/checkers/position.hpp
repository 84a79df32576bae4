#pragma once

#include <tuple>

#include "engine/checkers/route.hpp"
#include "engine/draughts/position.hpp"

// A structured binding names the four fields that a Position had in version 0.1.
namespace parlor::checkers {

template <std::size_t Index, typename Whole>
    requires std::is_same_v<std::remove_cvref_t<Whole>, Position>
constexpr decltype(auto) get(Whole&& whole) {
    constexpr std::tuple fields{&Position::black, &Position::white, &Position::kings,
                                &Position::mover};
    return std::forward<Whole>(whole).*std::get<Index>(fields);
}

}  // namespace parlor::checkers

template <>
struct std::tuple_size<parlor::checkers::Position> : std::integral_constant<std::size_t, 4> {};

template <std::size_t Index>
struct std::tuple_element<Index, parlor::checkers::Position>
    : std::remove_reference<decltype(get<Index>(std::declval<parlor::checkers::Position&>()))> {};
