#pragma once

#include <tuple>

#include "engine/checkers/route.hpp"
#include "engine/draughts/position.hpp"

// A structured binding names the four fields that a Position had in version 0.1.
namespace parlor::checkers {

template <std::size_t Index, typename Whole>
    requires std::is_same_v<std::remove_cvref_t<Whole>, Position>
constexpr decltype(auto) get(Whole&& whole) {
    return std::get<Index>(
        std::forward_as_tuple(std::forward<Whole>(whole).black, std::forward<Whole>(whole).white,
                              std::forward<Whole>(whole).kings, std::forward<Whole>(whole).mover));
}

}  // namespace parlor::checkers

template <>
struct std::tuple_size<parlor::checkers::Position> : std::integral_constant<std::size_t, 4> {};

template <std::size_t Index>
struct std::tuple_element<Index, parlor::checkers::Position>
    : std::remove_reference<decltype(get<Index>(std::declval<parlor::checkers::Position&>()))> {};
