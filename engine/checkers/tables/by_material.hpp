#pragma once

#include <vector>

#include "engine/checkers/tables/material.hpp"

namespace parlor::checkers::endgame {

/// Something for each material, of which no side has over `MostOnASide` pieces.
template <typename Item, std::size_t MostOnASide>
class ByMaterial {
public:
    [[nodiscard]] Item& operator[](const Material& material) {
        const auto [mover, waiter] = material;
        std::size_t place = 0;
        for (const int count : {mover.men, mover.kings, waiter.men, waiter.kings}) {
            place = place * base + static_cast<std::size_t>(count);
        }
        return items_[place];
    }

private:
    static constexpr std::size_t base = MostOnASide + 1;

    std::vector<Item> items_ = std::vector<Item>(base * base * base * base);
};

}  // namespace parlor::checkers::endgame
