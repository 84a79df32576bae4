#include "render/views/sequencium/view.hpp"

#include "engine/sequencium/state.hpp"
#include "engine/sequencium/text.hpp"
#include "render/views/common/disc.hpp"
#include "render/views/common/grid_view.hpp"
#include "render/views/sequencium/counters.hpp"
#include "render/views/sequencium/markings.hpp"
#include "render/views/sequencium/parent_links.hpp"

namespace parlor::render::views::sequencium {
namespace {

/// The link grows for one glide, and the counter comes down during its second half and after.
constexpr Seconds drop_start = glide_time / 2;
constexpr Seconds drop_time{0.16};
constexpr int pulse_count = 2;

/// A side that runs out of room never gets any back, so this is said only once.
std::string skip_notice(const Scene& scene) {
    const Position& before = position_of(scene.previous_state());
    const Position& after = position_of(scene.state());
    for (const Seat side : sides) {
        if (!after.is_over() && after.frontier(side).empty() && !before.frontier(side).empty()) {
            return scene.names != nullptr && scene.names->you == side
                       ? tr("You cannot move, and are skipped from now on")
                       : tr("{name} cannot move, and is skipped from now on",
                            {{"name", scene.name_of(side)}});
        }
    }
    return {};
}

/// A counter, and where it and its link lie on the screen.
struct PlacedCounter {
    CounterLook look;
    Point centre;
    std::optional<Point> parent;
    /// How much of the link is there, from 0 to 1.
    float growth = 1;

    void draw_parent_link(Canvas canvas, const Theme& theme, const Grid& grid) const {
        if (parent) {
            draw_link(canvas, theme, *parent, mix(*parent, centre, growth), grid.cell_size(), look);
        }
    }
};

PlacedCounter place(const Scene& scene, const Grid& grid, const ParentLinks& links, Cell cell,
                    const CounterLook& look) {
    const auto& lattice = position_of(scene.state()).lattice();
    const auto parent = links.parent(look.side, lattice.index(cell), look.value);
    return {look, grid.centre(cell),
            parent ? std::optional{grid.centre(lattice.cell(*parent))} : std::nullopt};
}

class SequenciumView final : public GridView {
public:
    Animation animate_last_move(const Scene& scene) override {
        reset();
        motion_ = Motion::Writing;
        const Seconds length = drop_start + drop_time;
        return {.length = length, .cues = {{length, Sound::Move}}, .notice = skip_notice(scene)};
    }

    void reset() override {
        lowered_.reset();
        motion_ = Motion::None;
    }

    [[nodiscard]] Palette palette(const State& /*state*/, Seat seat) const override {
        return palette_of(seat);
    }

    [[nodiscard]] SeatRows seat_rows(const Scene& scene) const override {
        return scene.is_flipped ? SeatRows{{blue}, {red}} : SeatRows{{red}, {blue}};
    }

    void draw_emblem(Canvas canvas, const Scene& scene, Seat seat, const Rect& box) override {
        draw_disc(canvas, {box.centre(), box.height * 0.46F}, colors(scene, seat).primary,
                  scene.theme, DiscFace::Plain);
    }

    [[nodiscard]] std::string tally(const Scene& scene, Seat seat) const override {
        return tr("Highest {number}", {{"number", position_of(scene.state()).highest(seat)}});
    }

    [[nodiscard]] std::string prompt(const Scene& scene) const override {
        if (position_of(scene.state()).moves_left() > 1) {
            return tr("Two moves");
        }
        const bool goes_on =
            scene.has_last_move() && scene.previous_state().turn() == scene.state().turn();
        return goes_on ? tr("Move again") : GridView::prompt(scene);
    }

    [[nodiscard]] std::string selection() const override {
        return lowered_ ? to_text(*lowered_) : "";
    }

private:
    enum class Motion : std::uint8_t { None, Writing, Pulsing };

    [[nodiscard]] GridShape shape(const State& state) const override {
        return {.extent = position_of(state).lattice().extent(), .is_checkered = false};
    }

    [[nodiscard]] Cell home_cell(const Scene& scene) const override {
        const Position& position = position_of(scene.state());
        return position.lattice().cell(ParentLinks{scene.match}.tip(position.mover()));
    }

    /// What a click on a cell would write.
    [[nodiscard]] std::optional<Entry> entry_at(Cell cell, const State& state) const {
        if (lowered_ && lowered_->cell == cell) {
            return lowered_;
        }
        const std::vector<int> values = values_at(state, cell);
        return values.empty() ? std::nullopt : std::optional{Entry{cell, values.back()}};
    }

    Reaction pick(Cell cell, const Scene& scene) override {
        if (const auto entry = entry_at(cell, scene.state())) {
            return {.move = to_move(*entry)};
        }
        reset();
        motion_ = Motion::Pulsing;
        return {.refusal = tr("Pick an empty cell that touches one of your numbers"),
                .animation = Animation{.length = pulse_time * pulse_count, .holds_input = false}};
    }

    Reaction cancel(const Scene& /*scene*/) override {
        reset();
        return {.redraws = true};
    }

    Reaction adjust(Cell cell, int step, const Scene& scene) override {
        const auto entry = entry_at(cell, scene.state());
        if (!entry) {
            return {};
        }
        const std::vector<int> values = values_at(scene.state(), cell);
        const auto last = std::ssize(values) - 1;
        const auto current = std::ranges::find(values, entry->value) - values.begin();
        // The wheel stops at either end. The button has only one direction, so it goes round.
        const auto next = step == 0 ? (current + last) % (last + 1)
                                    : std::clamp<std::ptrdiff_t>(current + step, 0, last);
        lowered_ = Entry{cell, values[static_cast<std::size_t>(next)]};
        return {.redraws = true};
    }

    void draw_contents(Canvas canvas, const Scene& scene, const Grid& grid) override {
        const ParentLinks links{scene.match};
        const bool is_writing = motion_ == Motion::Writing && scene.elapsed;
        const auto cell = scene.may_move && !is_writing ? focus(grid) : std::nullopt;
        const auto preview = cell ? entry_at(*cell, scene.state()) : std::nullopt;

        draw_cell_tints(canvas, scene, grid);
        std::vector<PlacedCounter> counters = written_counters(scene, grid, links, is_writing);
        if (!is_writing) {
            add_previews(counters, scene, grid, links, preview);
            draw_suggested_cells(canvas, scene, grid);
        }
        // The longest chains lie over the branches, and every counter over every link.
        std::ranges::stable_sort(counters, {},
                                 [](const PlacedCounter& each) { return each.look.role; });
        for (const PlacedCounter& counter : counters) {
            counter.draw_parent_link(canvas, scene.theme, grid);
        }
        if (scene.may_move && !is_writing) {
            std::vector<Point> covered(counters.size());
            std::ranges::transform(counters, covered.begin(), &PlacedCounter::centre);
            draw_next_values(canvas, scene, grid, covered);
        }
        for (const PlacedCounter& counter : counters) {
            painter_.draw(canvas, scene.theme, counter.centre, grid.cell_size(), counter.look);
        }
        if (preview) {
            draw_alternatives(canvas, scene, grid, *preview);
        }
        if (motion_ == Motion::Pulsing && scene.elapsed) {
            draw_pulses(canvas, scene, grid);
        }
    }

    static std::vector<PlacedCounter> written_counters(const Scene& scene, const Grid& grid,
                                                       const ParentLinks& links, bool is_writing) {
        const Position& position = position_of(scene.state());
        std::vector<PlacedCounter> counters;
        for (const Seat side : sides) {
            const LargeSet chain = links.longest_chain(side);
            const Index tip = links.tip(side);
            for (const Index index : position.cells(side)) {
                const Cell cell = position.lattice().cell(index);
                const Role role = chain.contains(index) ? Role::Chain : Role::Branch;
                PlacedCounter counter =
                    place(scene, grid, links, cell,
                          {side, position.value(index), index == tip ? Role::Tip : role});
                if (is_writing && cell == to_entry(scene.last_move()).cell) {
                    const float dropped = progress(*scene.elapsed, drop_start, drop_time);
                    counter.growth = eased(progress(*scene.elapsed, {}, glide_time));
                    counter.look.lift = 3 * (1 - eased(dropped));
                    counter.look.opacity = std::min(1.F, 2 * dropped);
                }
                counters.push_back(counter);
            }
        }
        return counters;
    }

    /// The counter under the pointer, and faint ones for the moves that are suggested.
    static void add_previews(std::vector<PlacedCounter>& counters, const Scene& scene,
                             const Grid& grid, const ParentLinks& links,
                             const std::optional<Entry>& preview) {
        const Seat mover = scene.state().turn().seat;
        if (preview) {
            counters.push_back(place(scene, grid, links, preview->cell,
                                     {mover, preview->value, Role::Preview, 0.6F, 0.78F}));
        }
        for (const Suggestion& suggestion : scene.suggestions) {
            const Entry entry = to_entry(suggestion.move);
            if (!suggestion.is_nudge && !(preview && preview->cell == entry.cell)) {
                const float opacity = 0.35F + 0.4F * suggestion.weight;
                counters.push_back(place(scene, grid, links, entry.cell,
                                         {mover, entry.value, Role::Preview, 0, opacity}));
            }
        }
    }

    /// The value that the person has turned a cell to, in place of its highest.
    std::optional<Entry> lowered_;
    Motion motion_ = Motion::None;
    CounterPainter painter_;
};

}  // namespace

std::unique_ptr<View> make_view() {
    return std::make_unique<SequenciumView>();
}

}  // namespace parlor::render::views::sequencium
