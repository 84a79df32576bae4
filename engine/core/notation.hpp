#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "engine/core/collection.hpp"

namespace parlor {

/// Is told what fraction of some work is done, from 0 to 1. May be empty.
using OnProgress = std::function<void(double)>;

/// What the person says of the rules of written games that do not name theirs. Each is a value of
/// the game's option "rules", or is empty.
struct RulesChoice {
    /// They are these. Otherwise the reader finds out which rules make the games legal.
    std::string named{};
    /// If the default rules do not fit, these are taken before others that fit as well.
    std::string preferred{};
};

/// A game's own file format, which other programs read too.
class Notation {
public:
    virtual ~Notation() = default;

    /// In lower case, with its dot.
    [[nodiscard]] virtual std::string_view extension() const = 0;

    /// Throws InputError if the variations are nested too deep to be read back.
    [[nodiscard]] virtual std::string write(const Transcript& transcript) const = 0;

    /// The games of a file in any usual encoding, faulty ones included. Throws InputError if there
    /// are none, and when `stop` is requested.
    [[nodiscard]] virtual std::shared_ptr<const Collection> read(
        std::string bytes, const OnProgress& on_progress, const std::stop_token& stop) const = 0;

    /// A whole file that `read` gave, with every sound game written afresh. Faulty games, and the
    /// text between games, stay as they were.
    [[nodiscard]] virtual std::string rewrite(const Collection& collection) const = 0;

    /// Like `read`, for the text that `decode` gave.
    [[nodiscard]] virtual std::shared_ptr<const Collection> read_decoded(
        std::string text, const OnProgress& on_progress, const std::stop_token& stop) const {
        return read(std::move(text), on_progress, stop);
    }

    /// Like `read_decoded`, for a game that has several rule sets.
    [[nodiscard]] virtual std::shared_ptr<const Collection> read_under(
        const RulesChoice& /*rules*/, std::string text, const OnProgress& on_progress,
        const std::stop_token& stop) const {
        return read_decoded(std::move(text), on_progress, stop);
    }

    /// Given the decoded start of a large file, throws InputError if its first game is too long.
    /// That saves reading the rest.
    virtual void check_start(std::string_view /*text*/) const {}

    /// Like `write`, in the simplest form of the notation, for programs that misread the rest.
    [[nodiscard]] virtual std::string write_plain(const Transcript& transcript) const {
        return write(transcript);
    }

    /// Like `rewrite`, in that form. The text around a sound game becomes its comments.
    [[nodiscard]] virtual std::string rewrite_plain(const Collection& collection) const {
        return rewrite(collection);
    }
};

}  // namespace parlor
