#include "engine/checkers/tables/material_reader.hpp"

#include "engine/checkers/tables/table_file.hpp"
#include "engine/core/error.hpp"

namespace parlor::checkers::endgame {

std::optional<Verdict> MaterialReader::verdict(const Position& position) {
    const auto material = Material::of(position);
    Slot& slot = slots_[material];
    if (!slot.is_read.load(std::memory_order_acquire)) {
        std::call_once(slot.reading, [&] { read(slot, material); });
    }
    return slot.table ? std::optional{slot.table->at(number_in(material, position))} : std::nullopt;
}

std::vector<std::string> MaterialReader::damage_reports(int pieces) {
    std::vector<std::string> found;
    for (const Material& material : materials_of(pieces)) {
        const Slot& slot = slots_[material];
        if (slot.is_read.load(std::memory_order_acquire) && !slot.table) {
            found.push_back(slot.error);
        }
    }
    return found;
}

void MaterialReader::read(Slot& slot, const Material& material) const {
    try {
        slot.table = read_table_under(folder_, material, set_);
    } catch (const InputError& error) {
        slot.error = error.what();
    }
    slot.is_read.store(true, std::memory_order_release);
    if (!slot.table && on_damage_) {
        on_damage_(slot.error);
    }
}

}  // namespace parlor::checkers::endgame
