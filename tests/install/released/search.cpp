// Every name that version 0.1 installs under engine/search. Nothing may be taken out of this list.
#include "uses.hpp"

// The headers come in the order in which they include each other.
#include "engine/search/fixed_list.hpp"
namespace parlor {
void use_search_fixed_list() {
    constructor<FixedList<int, 8>>();
    member<void(const int&)>(&FixedList<int, 8>::push_back);
    member<void()>(&FixedList<int, 8>::clear);
    member<std::size_t() const>(&FixedList<int, 8>::size);
    member<bool() const>(&FixedList<int, 8>::empty);
    member<int&(std::size_t)>(&FixedList<int, 8>::operator[]);
    member<const int&(std::size_t) const>(&FixedList<int, 8>::operator[]);
    member<int*()>(&FixedList<int, 8>::begin);
    member<int*()>(&FixedList<int, 8>::end);
    member<const int*() const>(&FixedList<int, 8>::begin);
    member<const int*() const>(&FixedList<int, 8>::end);
}
}  // namespace parlor

#include "engine/search/large_pages.hpp"
namespace parlor {
void use_search_large_pages() {
    same<LargePages<int>::value_type, int>();
    member<int*(std::size_t)>(&LargePages<int>::allocate);
    member<void(int*, std::size_t)>(&LargePages<int>::deallocate);
    member<bool(const LargePages<int>&) const>(&LargePages<int>::operator==);
}
}  // namespace parlor

#include "engine/search/window.hpp"
namespace parlor {
void use_search_window() {
    enumerators(Bound::Upper, Bound::Lower, Bound::Exact);
    fields<int, int>(&Window::alpha, &Window::beta);
    member<Window() const>(&Window::negated);
    member<Window() const>(&Window::null);
    member<bool() const>(&Window::is_null);
    member<Bound(int) const>(&Window::bound_on);
    member<bool(int, Bound) const>(&Window::is_settled_by);
}
}  // namespace parlor

#include "engine/search/budget.hpp"
namespace parlor {
void use_search_budget() {
    constructor<Budget, const Limits&, std::stop_token>();
    member<bool()>(&Budget::spend);
    member<void()>(&Budget::check);
    member<bool() const>(&Budget::exhausted);
    member<std::uint64_t() const>(&Budget::nodes);
    member<Milliseconds() const>(&Budget::elapsed);
    function<Limits(Limits, std::uint64_t)>(&with_level_nodes);
}
}  // namespace parlor

#include "engine/search/analyst.hpp"
namespace parlor {
void use_search_analyst() {
    same<Chances, std::vector<double>>();
    fields<Chances, std::vector<Decision>>(&Analysis::chances, &Analysis::lines);
    fields<Chances, Chances, Decision, Decision>(&Comparison::before, &Comparison::after,
                                                 &Comparison::best, &Comparison::played);
    same<Effort, std::uint64_t>();
    constant<Milliseconds>(longest_analysis);
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnAnalyst : Analyst {
        void deepen(const Match&, std::size_t, const std::stop_token&,
                    const Analyst::Report&) override {
            std::abort();
        };
        std::string score_text(const Decision&) const override { std::abort(); };
        Comparison compare(const Match&, Move, Effort, const std::stop_token&) override {
            std::abort();
        };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnAnalyst>);
    same<Analyst::Report, std::function<void(const Analysis&)>>();
    member<void(const Match&, std::size_t, const std::stop_token&, const Analyst::Report&)>(
        &Analyst::deepen);
    member<std::string(const Decision&) const>(&Analyst::score_text);
    member<Comparison(const Match&, Move, Effort, const std::stop_token&)>(&Analyst::compare);
    member<std::string(const Match&, const Comparison&, const std::stop_token&)>(&Analyst::explain);
    function<Chances(const State&, Seat, double)>(&chances_with);
    function<Chances(const State&)>(&even_chances);
    function<std::optional<Chances>(const Match&)>(&final_chances);
    function<std::string(double)>(&percent_text);
}
}  // namespace parlor

#include "engine/search/monte_carlo_player.hpp"
namespace parlor {
void use_search_monte_carlo_player() {
    derived<MonteCarloPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&MonteCarloPlayer::choose);
}
}  // namespace parlor

#include "engine/search/player_analyst.hpp"
namespace parlor {
void use_search_player_analyst() {
    derived<PlayerAnalyst, Analyst>();
    constructor<PlayerAnalyst, std::unique_ptr<Player>>();
    member<void(const Match&, std::size_t, const std::stop_token&, const Analyst::Report&)>(
        &PlayerAnalyst::deepen);
    member<std::string(const Decision&) const>(&PlayerAnalyst::score_text);
    member<Comparison(const Match&, Move, Effort, const std::stop_token&)>(&PlayerAnalyst::compare);
}
}  // namespace parlor

#include "engine/search/random_player.hpp"
namespace parlor {
void use_search_random_player() {
    derived<RandomPlayer, Player>();
    member<Decision(const Match&, const Request&)>(&RandomPlayer::choose);
}
}  // namespace parlor

#include "engine/search/random_playout.hpp"
namespace parlor {
void use_search_random_playout() {
    // NOLINTBEGIN(modernize-use-nodiscard, readability-named-parameter)
    struct OwnRandomPlayout : RandomPlayout {
        void play_at_random(const State&, std::uint64_t, std::uint64_t,
                            std::span<std::optional<Seat>>) const override {
            std::abort();
        };
    };
    // NOLINTEND(modernize-use-nodiscard, readability-named-parameter)
    static_assert(!std::is_abstract_v<OwnRandomPlayout>);
    function<const RandomPlayout*(const Game&)>(&RandomPlayout::of);
    member<void(const State&, std::uint64_t, std::uint64_t, std::span<std::optional<Seat>>) const>(
        &RandomPlayout::play_at_random);
}
}  // namespace parlor

#include "engine/search/review.hpp"
namespace parlor {
void use_search_review() {
    enumerators(Grade::Sound, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder);
    fields<Turn, Chances, double, Grade, std::optional<Decision>, std::string>(
        &MoveReview::turn, &MoveReview::after, &MoveReview::change, &MoveReview::grade,
        &MoveReview::better, &MoveReview::explanation);
    fields<Chances, std::vector<MoveReview>>(&Review::at_start, &Review::moves);
    function<Grade(double)>(&grade_of);
    function<MoveReview(Analyst&, const Match&, Move, const std::stop_token&)>(&review_move);
    function<Review(Analyst&, const Match&, const std::stop_token&,
                    const std::function<void(const Review&)>&)>(&review_game);
}
}  // namespace parlor

#include "engine/search/transposition_table.hpp"
namespace parlor {
void use_search_transposition_table() {
    fields<std::int16_t, std::uint16_t, std::int16_t, Bound>(
        &TranspositionTable::Entry::score, &TranspositionTable::Entry::move,
        &TranspositionTable::Entry::depth, &TranspositionTable::Entry::bound);
    constructor<TranspositionTable, std::size_t>();
    member<std::optional<TranspositionTable::Entry>(std::uint64_t) const>(
        &TranspositionTable::find);
    member<void(std::uint64_t, TranspositionTable::Entry)>(&TranspositionTable::store);
}
}  // namespace parlor

#include "engine/search/vectorised.hpp"
namespace parlor {
void use_search_vectorised() {
#ifdef __x86_64__
    with_avx512([] {});
    with_avx2([] {});
#endif
    vectorised([] {});
}
}  // namespace parlor
