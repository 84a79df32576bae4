#pragma once

#include <functional>

#include "app/session/record.hpp"
#include "app/window/desk.hpp"

namespace parlor {

/// Chooses the options and the players, starting from those of the game before.
class NewGameDialog final : public Overlay {
public:
    NewGameDialog(Desk& desk, const Record& previous, std::function<void(Record)> start);

    void draw(Ui& ui) override;
    bool press(const Key& key) override;

private:
    void draw_option(Ui& ui, const Rect& rect, const OptionSpec& spec);
    void draw_seat(Ui& ui, Rect rect, const std::string& name, Occupant& occupant);
    [[nodiscard]] std::vector<std::string> seat_names() const;
    void start();

    Desk& desk_;
    const CatalogEntry& entry_;
    Options options_;
    /// An option may change how many of these are in play.
    std::vector<Occupant> seats_;
    std::function<void(Record)> start_;
};

}  // namespace parlor
