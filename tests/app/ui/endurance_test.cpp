// Both tests are short unless a variable asks for more; docs/performance.md has the long runs.

#include <iostream>

#include <gtest/gtest.h>

#include "tests/app/heap/heap.hpp"
#include "tests/support/monkey.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

std::int64_t number_in_variable(const char* name, std::int64_t usual) {
    const char* const value = std::getenv(name);
    return value != nullptr ? read_integer(value, name, 1, INT32_MAX) : usual;
}

bool ends_legally(const Match& match) {
    return match.ply() == 0 ||
           match.state_at(match.ply() - 1)->is_legal(match.move_at(match.ply() - 1));
}

/// Reading a game replays every move of it.
void expect_all_games_kept(ShellDriver& driver) {
    const std::string position = driver.match().state().text();
    const std::filesystem::path file = driver.shell().screens().game().file();
    const bool has_moves = driver.match().length() > 0;
    driver.shell().services().io.finish();
    const Library& library = driver.shell().screens().library();
    const Warn fail = [](const std::string& trouble) { ADD_FAILURE() << trouble; };
    for (const auto& path : library.files(nullptr, Library::Filter::All)) {
        EXPECT_TRUE(library.open(path, fail)) << path;
    }
    if (has_moves) {
        EXPECT_EQ(library.open(file, fail).value().record.match.state().text(), position);
    }
}

struct MonkeyWork {
    std::int64_t events = 0;
    /// The actions that were followed by a move in the game in play.
    std::int64_t moves = 0;
};

void start_table_build(ShellDriver& driver, TableKeeper& keeper) {
    keeper.use_folder(driver.home() / "tables",
                      [](const std::string& damage) { ADD_FAILURE() << damage; });
    driver.shell().actions().show_tables(keeper);
    driver.click_on("build_5");
}

/// Random clicks would hardly ever choose these settings and opponents, or build endgame tables, so
/// some seeds begin with them.
void set_up_monkey_game(ShellDriver& driver, const CatalogEntry& entry, std::uint64_t seed) {
    const std::uint64_t round = seed / catalog().size();
    constexpr std::array languages{"en", "ru", "en", "fr", "es"};
    driver.write_settings(fmt::format(R"("language": "{}", "site": "{}")",
                                      languages.at(round % languages.size()),
                                      round % 2 == 1 ? "example.org/parlor" : ""));
    Setup setup{.seed = seed};
    if (round % 4 == 1) {
        setup.seats.assign(new_record(entry, {}).seats.size(), RemoteSeat{"Bob"});
        setup.seats.front() = PersonSeat{"Ann"};
    } else if (round % 4 == 2 && entry.maximum_factory() != nullptr) {
        setup.level = maximum_level;
    }
    driver.restart(launch_of(entry.info().name, setup));
    if (round % 4 == 3 && entry.tables() != nullptr) {
        start_table_build(driver, *entry.tables());
    }
}

/// In a new home. The seed's lowest part chooses the game.
void let_monkey_loose(std::uint64_t seed, std::int64_t events, MonkeyWork& work) {
    const CatalogEntry& entry = catalog()[seed % catalog().size()];
    ShellDriver driver;
    set_up_monkey_game(driver, entry, seed);
    Monkey monkey{driver, seed};
    while (monkey.events() < events && !::testing::Test::HasFailure()) {
        const std::size_t ply = driver.match().ply();
        monkey.act();
        work.moves += driver.match().ply() == ply + 1 ? 1 : 0;
        EXPECT_EQ(driver.shell().internal_errors(), 0) << driver.toast();
        EXPECT_TRUE(ends_legally(driver.match()));
        EXPECT_TRUE(ends_legally(driver.shell().screens().top().board().match()));
    }
    expect_all_games_kept(driver);
    work.events += monkey.events();
    if (entry.tables() != nullptr) {
        // Quitting stops a build, which must not go on without its folder.
        driver.restart();
        entry.tables()->use_folder({}, {});
    }
}

TEST(Endurance, AMonkeyBreaksNothing) {
    constexpr std::int64_t longest_sitting = 20'000;
    const std::int64_t wanted = number_in_variable("PARLOR_MONKEY_EVENTS", 2400);
    const std::int64_t sitting = std::min(longest_sitting, wanted / std::ssize(catalog()) + 1);
    auto seed = static_cast<std::uint64_t>(number_in_variable("PARLOR_MONKEY_SEED", 1));
    MonkeyWork work;
    for (; work.events < wanted && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        let_monkey_loose(seed, sitting, work);
        if (sitting == longest_sitting) {
            std::cout << "seed " << seed << " done; so far " << work.events << " events and "
                      << work.moves << " moves\n"
                      << std::flush;
        }
    }
    EXPECT_GT(work.moves, 0);
}

std::int64_t heap_kilobytes() {
    return static_cast<std::int64_t>(heap_bytes() / 1024);
}

/// Each thread keeps up to 7 freed blocks of each small size, which count as in use. With all those
/// places taken, they count the same every time.
void fill_cache_of_freed_blocks() {
    std::vector<std::vector<char>> blocks;
    for (std::size_t size = 24; size <= 1032; size += 16) {
        blocks.insert(blocks.end(), 16, std::vector<char>(size));
    }
}

constexpr int games_a_round = 20;

/// Mostly the shortest of the games, and some of each other.
void play_a_round(ShellDriver& driver, std::uint64_t seed) {
    constexpr std::array longer{"ludo", "checkers", "sequencium"};
    for (std::size_t i = 0; i < games_a_round; ++i) {
        Setup setup{.seats = {ComputerSeat{"random"}, ComputerSeat{"random"}},
                    .seed = seed * games_a_round + i};
        if (i == 0) {
            setup.position = "green=40,50,57,57 blue=40,50,57,57";
        }
        driver.shell().screens().start_game(
            *launch_of(i < longer.size() ? longer[i] : "queen", setup).record);
        ASSERT_TRUE(driver.pass_until([&] { return driver.shows("hide_result"); }));
        static_cast<void>(driver.draw());
    }
    driver.shell().services().io.finish();
}

TEST(Endurance, GameAfterGameLeavesTheHeapFlat) {
    ShellDriver driver;
    if (heap_kilobytes() == 0) {
        GTEST_SKIP() << "the heap cannot be measured here";
    }
    driver.write_settings(R"("speed": "instant")");
    driver.restart();
    driver.resize({360, 360});
    const std::int64_t games = number_in_variable("PARLOR_GAMES", 40);
    // The last game of each kind is held, so the heap is always measured after the same games.
    const auto settled_heap = [&] {
        play_a_round(driver, 0);
        driver.shell().fonts().forget_text();
        driver.forget_sounds();
        driver.shell().services().io.add("", [] {
            fill_cache_of_freed_blocks();
            return std::string{};
        });
        driver.shell().services().io.finish();
        fill_cache_of_freed_blocks();
        return heap_kilobytes();
    };
    settled_heap();
    const std::int64_t warm = settled_heap();
    for (std::int64_t round = 1; round < games / games_a_round; ++round) {
        play_a_round(driver, static_cast<std::uint64_t>(round));
    }
    const std::int64_t grown = settled_heap() - warm;
    EXPECT_LT(grown, 20);
    std::cout << "the heap of " << warm << " kB grew by " << grown << " kB in " << games
              << " games\n";
}

}  // namespace
}  // namespace parlor::testing
