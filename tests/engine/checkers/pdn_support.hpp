#pragma once

#include <string>
#include <vector>

#include "engine/checkers/game.hpp"
#include "engine/core/error.hpp"
#include "engine/core/notation.hpp"

namespace parlor::checkers {

inline std::shared_ptr<const Collection> read_pdn(std::string text) {
    return game().notation()->read(std::move(text), {}, {});
}

inline std::shared_ptr<const Collection> read_pdn_under(const RulesChoice& rules,
                                                        std::string text) {
    return game().notation()->read_under(rules, std::move(text), {}, {});
}

inline std::string write_pdn(const Transcript& transcript) {
    return game().notation()->write(transcript);
}

/// Each game's main line, and its error if it has one.
inline std::vector<std::string> games_of(const std::shared_ptr<const Collection>& file) {
    std::vector<std::string> games;
    for (std::size_t index = 0; index < file->size(); ++index) {
        const Collection::Summary summary = file->summary(index);
        std::string line;
        for (std::size_t ply = 0; ply < summary.plies; ++ply) {
            const Match match = file->transcript(index).match_at(MoveTree::root);
            line += (ply > 0 ? " " : "") + match.state_at(ply)->move_text(match.move_at(ply));
        }
        if (const ParseError* const fault = summary.fault) {
            line += fmt::format(" | line {} ply {}: {}", fault->line, fault->ply, fault->cause);
        }
        games.push_back(line);
    }
    return games;
}

inline std::vector<std::string> games_in(std::string text) {
    return games_of(read_pdn(std::move(text)));
}

inline std::string replaced(std::string text, std::string_view old, std::string_view by) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + by.size())) {
        text.replace(at, old.size(), by);
    }
    return text;
}

inline std::string repeated(std::string_view part, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) {
        text += part;
    }
    return text;
}

}  // namespace parlor::checkers
