#include "app/terminal/terminal_colors.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "app/platform/terminal.hpp"

namespace parlor::app {
namespace {

/// The nearest of the 256 colours that every terminal has: a 6×6×6 cube, then 24 greys.
int palette_index(render::Color colour) {
    const auto byte = [](float channel) { return static_cast<int>(channel * 255); };
    const auto [darkest, lightest] = std::minmax({colour.red, colour.green, colour.blue});
    if (lightest - darkest < 0.1F) {
        return 232 + std::clamp((byte(colour.green) - 3) / 10, 0, 23);
    }
    const auto step = [&](float channel) {
        return byte(channel) < 48 ? 0 : std::max(1, (byte(channel) - 35) / 40);
    };
    return 16 + 36 * step(colour.red) + 6 * step(colour.green) + step(colour.blue);
}

std::string on_background(render::Color colour, std::string_view text, bool is_bold) {
    constexpr int black = 16;
    constexpr int white = 231;
    const bool is_light =
        render::contrast(colour, render::pure_black) > render::contrast(colour, render::pure_white);
    return fmt::format("\x1b[{}38;5;{};48;5;{}m{}\x1b[0m", is_bold ? "1;" : "",
                       is_light ? black : white, palette_index(colour), text);
}

std::size_t longest(const std::vector<std::string>& texts) {
    std::size_t length = 0;
    for (const std::string& text : texts) {
        length = std::max(length, text.size());
    }
    return length;
}

/// With one column more than the widest text, so that neighbours never run together.
std::size_t tile_width(const Diagram& diagram) {
    std::size_t widest = std::max<std::size_t>(2, longest(diagram.column_labels));
    for (const Cell cell : cells_of(diagram.tiles.extent())) {
        widest = std::max(widest, diagram.tiles[cell].text.size());
    }
    return widest + 1;
}

void end_line(std::string& text) {
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
}

}  // namespace

std::string TerminalColors::in_color_of(Seat seat, std::string_view text) const {
    return seats_.empty() ? std::string{text}
                          : on_background(seats_.at(index_of(seat)), text, true);
}

std::string TerminalColors::draw(const Diagram::Tile& tile, std::size_t width) const {
    constexpr render::Color light_square = render::Color::hex("#D7AF87");
    constexpr render::Color dark_square = render::Color::hex("#875F00");

    std::string text = fmt::format("{:^{}}", tile.text, width);
    if (tile.piece) {
        return in_color_of(*tile.piece, text);
    }
    if (seats_.empty() || (tile.ground == Diagram::Ground::None && !tile.territory)) {
        return text;
    }
    const render::Color ground = tile.ground == Diagram::Ground::Dark ? dark_square : light_square;
    if (tile.territory && index_of(*tile.territory) < seats_.size()) {
        return on_background(
            render::mix(seats_[index_of(*tile.territory)], render::pure_white, 0.5F), text, false);
    }
    return on_background(ground, text, false);
}

std::string TerminalColors::draw(const Diagram& diagram) const {
    const std::size_t width = tile_width(diagram);
    const std::size_t margin = longest(diagram.row_labels) + 1;
    std::string text;
    for (int y = 0; y < diagram.tiles.extent().height; ++y) {
        const auto row = static_cast<std::size_t>(y);
        text += fmt::format("{:>{}} ", diagram.row_labels.empty() ? "" : diagram.row_labels.at(row),
                            margin);
        for (int x = 0; x < diagram.tiles.extent().width; ++x) {
            text += draw(diagram.tiles[{x, y}], width);
        }
        end_line(text);
    }
    if (!diagram.column_labels.empty()) {
        text.append(margin + 1, ' ');
        for (const std::string& label : diagram.column_labels) {
            text += fmt::format("{:^{}}", label, width);
        }
        end_line(text);
    }
    for (const std::string& note : diagram.notes) {
        text += note + '\n';
    }
    return text;
}

}  // namespace parlor::app
