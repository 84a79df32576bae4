#include "tests/fuzz/targets.hpp"

#include <array>
#include <stdexcept>

#include "app/catalog/catalog.hpp"
#include "app/protocol/interpreter.hpp"
#include "app/storage/document.hpp"
#include "app/storage/message_code.hpp"
#include "app/storage/move_message.hpp"
#include "app/storage/record_file.hpp"
#include "engine/core/notation.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/transcripts.hpp"

namespace parlor::fuzz {
namespace {

void require(bool holds, std::string_view promise, std::string_view evidence) {
    if (!holds) {
        throw std::logic_error{fmt::format("not so: {}\n{}", promise, evidence)};
    }
}

/// Only a first reading may refuse its input.
template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string sample(const std::string& name) {
    return testing::contents_of(testing::source_path("tests/samples") / name);
}

Options default_options(const CatalogEntry& entry) {
    return resolve_options(entry.info().options, {}, Frontend::Protocol);
}

bool check_pdn(std::string_view input) {
    const Notation& pdn = *find_game(catalog(), "checkers").notation();
    const auto read = [&](std::string text) { return pdn.read(std::move(text), {}, {}); };
    const auto file = unless_refused([&] { return read(std::string{input}); }).value_or(nullptr);
    if (!file) {
        return false;
    }
    for (std::size_t game = 0; game < file->size(); ++game) {
        const Collection::Summary summary = file->summary(game);
        if (summary.fault != nullptr && summary.fault->ply == 0) {
            continue;
        }
        const Transcript transcript = file->transcript(game);
        const std::string text = pdn.write(transcript);
        const auto again = read(text);
        require(transcript.match_at(MoveTree::root).length() == summary.plies, "plies agree", text);
        require(again->size() == 1 && again->summary(0).fault == nullptr, "one sound game", text);
        require(testing::same_game(again->transcript(0), transcript), "the same game", text);
    }
    const std::string tidy = pdn.rewrite(*file);
    const auto tidied = unless_refused([&] { return read(tidy); }).value_or(nullptr);
    bool has_fault = false;
    for (std::size_t game = 0; game < file->size(); ++game) {
        if (file->summary(game).fault != nullptr) {
            has_fault = true;
            require(tidy.find(trimmed(file->text_of(game))) != std::string::npos,
                    "a faulty game is copied", tidy);
        }
    }
    // A faulty game is copied with no GameType, so its rules are guessed anew without the others.
    const Collection::AssumedRules assumed = file->assumed_rules();
    const bool may_be_read_otherwise =
        has_fault && !assumed.names.empty() && !assumed.is_unsurprising;
    require(!tidied || may_be_read_otherwise || tidied->size() == file->size(),
            "rewriting keeps every game", tidy);
    return true;
}

std::vector<std::string> pdn_seeds() {
    return {sample("games.pdn"),
            "Title\r\n1. c3-d4 b6\u2013c5 2. d4xb6 a7:c5 % remark\r\n1/2",
            "[FEN \"B:W6,7,14,15,31:B2\"] 2x18 7-3 *\n[fen \"W:WK1-4:B5\"] 1-6(?) 5-9 $3 {&#125;}",
            "[Result \"4-6\"] 1. 32-28 19-23 2. 28x19 14x23 (13x24) 4-6",
            R"([GameType "20,W,10,10,N1,0"][FEN "W:WK46,31-33:B28,19:H0:F1"] 46x23x14 2-0)",
            "[GameType \"25\"] 1. cd4 fe5 2. d:f6 g7:e5 1/2:1/2 1. ed4 dc5 2. fe3 cd6",
            R"([Bianco "A"][Risultato "1-0"] 1. 21-17 12-15 2. 23-19 11-14 3. 19x12 8x15)",
            R"([GameType "23,W,8,8,A0,0"][White "A"][FEN "W:WKa1,25:Bd4,h6"] a1xf6 0-1)",
            R"([GameType "28,W,8,8,N2,1"][FEN "W:W21-32:B1-12"] 22-18 [Variant "Czech"] c3-d4)",
            R"([GameType "26"][Captures "optional"] c3-d4 f6-e5 a3-b4 e5xc3xa5 *)"};
}

struct GameAndOptions {
    const Game& game;
    Options options;
};

/// Each game with its default options, and a game with a notation under each of its rule sets.
std::vector<GameAndOptions> games_and_rule_sets() {
    std::vector<GameAndOptions> all;
    for (const CatalogEntry& entry : catalog()) {
        all.push_back({entry.game(), default_options(entry)});
        const OptionSpec rules = rules_option(entry);
        for (const OptionSpec::Choice& choice : rules.choices) {
            if (choice.value != rules.default_value) {
                all.push_back({entry.game(), default_options(entry)});
                all.back().options[rules.key] = choice.value;
            }
        }
    }
    return all;
}

bool check_position(std::string_view input) {
    static const std::vector<GameAndOptions> all = games_and_rule_sets();
    bool is_accepted = false;
    for (const GameAndOptions& each : all) {
        const auto read = [&](std::string_view text) {
            return each.game.read_position(text, each.options);
        };
        const StatePtr state = unless_refused([&] { return read(input); }).value_or(nullptr);
        if (!state) {
            continue;
        }
        is_accepted = true;
        require(read(state->text())->text() == state->text(), "the same position", state->text());
        require(state->outcome().has_value() == (state->move_count() == 0),
                "a game goes on just while there is a move", state->text());
        if (state->move_count() > 0 && state->move_count() < 1000) {
            const std::string next = state->after(state->legal_moves().front())->text();
            require(read(next)->text() == next, "the same position after a move", next);
        }
    }
    return is_accepted;
}

std::vector<std::string> position_seeds() {
    std::vector<std::string> seeds{"W:WK1-4,18:B12,K27."};
    for (const GameAndOptions& each : games_and_rule_sets()) {
        StatePtr state = each.game.start(each.options);
        for (int ply = 0; ply < 20 && !state->outcome(); ++ply) {
            if (ply % 6 == 1) {
                seeds.push_back(state->text());
            }
            state = state->after(state->legal_moves().back());
        }
    }
    return seeds;
}

bool check_record(std::string_view input) {
    const auto record = unless_refused([&] { return record_from_json(input, catalog()); });
    if (record) {
        const std::string text = to_json(*record);
        require(to_json(record_from_json(text, catalog())) == text, "the same record", text);
    }
    return record.has_value();
}

std::vector<std::string> record_seeds() {
    std::vector<std::string> seeds{sample("played.json"), sample("study.json"),
                                   sample("far-away.json")};
    for (const CatalogEntry& entry : catalog()) {
        Record record = new_record(entry, {.seed = 1});
        record.started.clear();
        while (record.match.ply() < 6 && !record.match.outcome()) {
            record.match.play(record.match.state().legal_moves().back());
        }
        seeds.push_back(to_json(record));
    }
    return seeds;
}

/// The input is tried as a mail, and as what a sound code holds, since no mutation of a code would
/// pass its checksum.
bool check_message(std::string_view input) {
    const bool is_mail = unless_refused([&] {
                             return read_move_message(input, catalog()).has_value();
                         }).value_or(false);
    const auto message =
        unless_refused([&] { return read_move_message(to_code(input), catalog()).value(); });
    if (message) {
        const Seat seat = open_seats(*message).front();
        const std::string record = to_json(join_game(*message, seat));
        require(to_json(join_game(read_move_message(code_of(*message), catalog()).value(), seat)) ==
                    record,
                "the same game", record);
    }
    return is_mail || message;
}

std::vector<std::string> message_seeds() {
    const std::string mail = sample("message-1.txt");
    return {mail, read_codes(mail).front(),
            R"({"g":"ludo","s":1,"t":"","f":0,"m":[5,0,2,0],"o":{"players":"3","rules":"indian"},)"
            R"("h":[1,0],"p":["A",{"l":3},"B"]})",
            R"({"g":"queen","s":1,"t":"","f":1,"m":[1],"b":"5,4","a":"offer","p":["A","B"]})"};
}

bool check_protocol(std::string_view input) {
    Interpreter interpreter{catalog(), 1, [](const std::string& /*info*/) {}};
    bool is_accepted = true;
    for (std::string_view line : split(input, '\n')) {
        // These may rightly run for hours, so their arguments are read but then refused.
        const std::string small = lowercase(trimmed(line));
        const bool is_slow =
            small.starts_with("go") || small.starts_with("solve") || small.starts_with("perft");
        const std::string before = interpreter.reply_to("show");
        const std::string reply = interpreter.reply_to(std::string{line} + (is_slow ? " z=0" : ""));
        require(reply.find('\n') == std::string::npos, "one line", reply);
        if (!reply.starts_with("ok")) {
            require(reply.starts_with("error "), "ok or error", reply);
            require(interpreter.reply_to("show") == before, "an error changes nothing", reply);
            is_accepted = is_accepted && is_slow;
        }
    }
    return is_accepted;
}

std::vector<std::string> protocol_seeds() {
    std::vector<std::string> seeds{"play 11-15 22-18 15x22\nundo\ngo ms=5 level=3\nsolve ms=1"};
    for (const CatalogEntry& entry : catalog()) {
        std::string script = "new " + entry.info().name;
        for (const auto& [key, value] : default_options(entry)) {
            script += fmt::format(" {}={}", key, value);
        }
        const StatePtr start = entry.game().start(default_options(entry));
        const Move move = start->legal_moves().back();
        seeds.push_back(script + fmt::format("\nplay {}\nundo\nposition {}\nmoves\nstatus",
                                             start->move_text(move), start->after(move)->text()));
    }
    return seeds;
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array all{Target{"pdn", check_pdn, pdn_seeds},
                                    Target{"position", check_position, position_seeds},
                                    Target{"record", check_record, record_seeds},
                                    Target{"message", check_message, message_seeds},
                                    Target{"protocol", check_protocol, protocol_seeds}};
    return all;
}

}  // namespace parlor::fuzz
