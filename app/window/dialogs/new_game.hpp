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
    static constexpr int usual_start = -2;
    static constexpr int random_opening = -1;

    void draw_option(Ui& ui, const Rect& rect, const OptionSpec& spec);
    void draw_clock(Ui& ui, const Rect& rect);
    void draw_opening(Ui& ui, const Rect& rect);
    void draw_seat(Ui& ui, Rect rect, const std::string& name, Occupant& occupant);
    [[nodiscard]] std::vector<std::string> seat_names() const;
    void start();

    Desk& desk_;
    const CatalogEntry& entry_;
    Options options_;
    /// An option may change how many of these are in play.
    std::vector<Occupant> seats_;
    /// Into the time controls on offer; -1 for none.
    int clock_ = -1;
    /// Into the game's openings, or one of the two choices before them.
    int opening_ = usual_start;
    std::function<void(Record)> start_;
};

}  // namespace parlor
