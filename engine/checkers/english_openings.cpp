#include "engine/checkers/english_openings.hpp"

#include <array>
#include <map>
#include <set>

#include "engine/checkers/book/own_book.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {
namespace {

struct NamedOpening {
    const char* name;
    std::string_view moves;
};

constexpr auto named_openings = std::to_array<NamedOpening>({
    {tr_later("Edinburgh"), "9-13"},
    {tr_later("Double Corner"), "9-14"},
    {tr_later("Denny"), "10-14"},
    {tr_later("Kelso"), "10-15"},
    {tr_later("Old Faithful"), "11-15"},
    {tr_later("Bristol"), "11-16"},
    {tr_later("Dundee"), "12-16"},
    {tr_later("Edinburgh Single"), "9-13 22-18 11-15"},
    {tr_later("Wilderness"), "9-13 22-18 11-16"},
    {tr_later("Wilderness"), "9-13 23-18 11-16"},
    {tr_later("Twilight Zone"), "9-13 24-20 11-16"},
    {tr_later("Double Cross"), "9-14 23-18"},
    {tr_later("Black Hole"), "10-14 22-17 9-13"},
    {tr_later("Gemini"), "10-14 22-17 11-16"},
    {tr_later("Fraser's Inferno"), "10-14 22-18 7-10"},
    {tr_later("White Doctor"), "10-14 22-18 12-16"},
    {tr_later("Octopus"), "10-15 21-17 7-10"},
    {tr_later("Skullcracker"), "10-15 22-17 15-19"},
    {tr_later("Gemini"), "10-15 23-19 11-16"},
    {tr_later("Kelso Cross"), "10-15 23-18"},
    {tr_later("Switcher"), "11-15 21-17"},
    {tr_later("Dyke"), "11-15 22-17 15-19"},
    {tr_later("Boston"), "11-15 22-17 9-13 17-14"},
    {tr_later("Pioneer"), "11-15 22-17 8-11 25-22"},
    {tr_later("Maid of the Mill"), "11-15 22-17 8-11 17-13 15-18"},
    {tr_later("Douglas"), "11-15 22-17 8-11 17-13 4-8 25-22"},
    {tr_later("Single Corner"), "11-15 22-18"},
    {tr_later("Cross"), "11-15 23-18"},
    {tr_later("Slip Cross"), "11-15 23-18 8-11 27-23 11-16"},
    {tr_later("Waterloo"), "11-15 23-18 8-11 18-14"},
    {tr_later("Whilter"), "11-15 23-19 9-14 22-17 7-11"},
    {tr_later("Nailor"), "11-15 23-19 8-11 26-23"},
    {tr_later("Alma"), "11-15 23-19 8-11 22-17 3-8"},
    {tr_later("Old Fourteenth"), "11-15 23-19 8-11 22-17 4-8"},
    {tr_later("Laird and Lady"), "11-15 23-19 8-11 22-17 9-13"},
    {tr_later("Glasgow"), "11-15 23-19 8-11 22-17 11-16"},
    {tr_later("Centre"), "11-15 23-19 8-11 22-17 15-18"},
    {tr_later("Black Doctor"), "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14"},
    {tr_later("Will o' the Wisp"), "11-15 23-19 9-13"},
    {tr_later("Fife"), "11-15 23-19 9-14 22-17 5-9"},
    {tr_later("Souter"), "11-15 23-19 9-14 22-17 6-9"},
    {tr_later("Defiance"), "11-15 23-19 9-14 27-23"},
    {tr_later("Second Double Corner"), "11-15 24-19"},
    {tr_later("Ayrshire Lassie"), "11-15 24-20"},
    {tr_later("Bristol Cross"), "11-16 23-18"},
    {tr_later("Black Widow"), "11-16 23-19 16x23"},
    {tr_later("Paisley"), "11-16 24-19"},
});

class EnglishOpenings final : public OpeningBook {
public:
    EnglishOpenings() {
        for (const NamedOpening& opening : named_openings) {
            Position position = Position::initial_under({});
            for (const std::string_view move : words(opening.moves)) {
                position = position.after(read_route(position, move));
                named_lines_.insert(position.hash());
            }
            names_.emplace(to_fen(position), opening.name);
        }
    }

    [[nodiscard]] std::vector<Decision> moves(const State& state) const override {
        std::vector<Decision> found;
        const auto book = book_in_use();
        if (const Book::Choices* const choices = book->find(position_of(state))) {
            for (const Book::Choice& choice : *choices) {
                found.push_back({.move = to_move(choice.route),
                                 .score = choice.score,
                                 .win_chance = win_chance_of(choice.score)});
            }
        }
        return found;
    }

    [[nodiscard]] bool is_sound(const State& state, Move move) const override {
        const Position& position = position_of(state);
        // A traditional opening belongs to the book, even where a short search dislikes it.
        return book_in_use()->is_sound(position, to_route(move)) ||
               (named_lines_.contains(position.hash()) &&
                named_lines_.contains(position.after(to_route(move)).hash()));
    }

    [[nodiscard]] BookKeeper& keeper() const override { return OwnBook::of_program(); }

    [[nodiscard]] std::string name(const State& state) const override {
        const auto found = names_.find(state.text());
        return found != names_.end() ? tr(found->second) : "";
    }

private:
    /// By FEN.
    std::map<std::string, const char*> names_;
    /// The hashes of the positions on the way to them.
    std::set<std::uint64_t> named_lines_;
};

}  // namespace

const OpeningBook& english_openings() {
    static const EnglishOpenings openings;
    return openings;
}

}  // namespace parlor::checkers
