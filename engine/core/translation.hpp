#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

// Every text that a person reads passes through one of these functions, which also mark it for
// xgettext. A message is a whole sentence or label, with named places for what varies:
//
//     tr("{side} resigned.", {{"side", name}})
//     tr_plural("{count} game got here", "{count} games got here", games)
namespace parlor {

/// What fills one named place of a message.
struct MessageArgument {
    MessageArgument(const char* place, std::string_view text) : name{place}, value{text} {}
    template <std::integral Number>
    MessageArgument(const char* place, Number number)
        : name{place}, value{std::to_string(number)} {}

    const char* name;
    std::string value;
};

using MessageArguments = std::initializer_list<MessageArgument>;

/// The messages in another language than English. It is called from any thread.
class Translation {
public:
    virtual ~Translation() = default;

    /// Both return a message whose places are still to be filled.
    [[nodiscard]] virtual std::string message(std::string_view english) const = 0;
    [[nodiscard]] virtual std::string message(std::string_view singular, std::string_view plural,
                                              std::uint64_t count) const = 0;
    [[nodiscard]] virtual std::string message_in(std::string_view /*context*/,
                                                 std::string_view english) const {
        return message(english);
    }
};

/// Sets the language of the whole program; null means English. `translation` must stay alive
/// until another takes its place.
void use_translation(const Translation* translation);

/// Translates a message that has no places, so its braces are ordinary characters.
[[nodiscard]] std::string tr(std::string_view english);

[[nodiscard]] std::string tr(std::string_view english, MessageArguments arguments);

/// For English words that have several meanings. `context` tells the translator which this is.
[[nodiscard]] std::string tr_in(std::string_view context, std::string_view english);

/// Chooses the form that suits `count`, which also fills the place called {count}.
[[nodiscard]] std::string tr_plural(std::string_view singular, std::string_view plural,
                                    std::uint64_t count, MessageArguments arguments = {});

/// While one of these lives, nothing is translated on its thread.
class EnglishScope {
public:
    EnglishScope();
    EnglishScope(const EnglishScope&) = delete;
    EnglishScope& operator=(const EnglishScope&) = delete;
    ~EnglishScope();

private:
    bool was_forced_;
};

/// What `words` returns when nothing is translated: for a text that is both shown and stored.
[[nodiscard]] std::string in_english(const std::function<std::string()>& words);

/// Marks a message that stays English where it is kept, and goes through `tr` where it is shown.
[[nodiscard]] constexpr const char* tr_later(const char* english) {
    return english;
}

/// The same for `tr_in`.
[[nodiscard]] constexpr const char* tr_later_in(const char* /*context*/, const char* english) {
    return english;
}

}  // namespace parlor
