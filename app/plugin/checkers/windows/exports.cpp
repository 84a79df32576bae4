// The two functions that CheckerBoard looks for in an engine's library. No exception may leave
// them.

#include <atomic>

#include "app/platform/folders.hpp"
#include "app/plugin/checkers/checkerboard_engine.hpp"

namespace {

using parlor::app::CheckerBoardEngine;

CheckerBoardEngine& engine() {
    static CheckerBoardEngine only{parlor::app::Folders::of_user().tables_of("checkers")};
    return only;
}

/// CheckerBoard's buffers have room for 1,024 bytes.
void copy_into(char* buffer, std::string_view text) {
    constexpr std::size_t room = 1024;
    buffer[text.copy(buffer, room - 1)] = '\0';
}

}  // namespace

extern "C" [[gnu::dllexport]] int enginecommand(const char* command, char* reply) {
    try {
        const std::optional<std::string> answer = engine().answer(command);
        copy_into(reply, answer.value_or("?"));
        return answer ? 1 : 0;
    } catch (const std::exception& error) {
        copy_into(reply, error.what());
        return 0;
    }
}

// The last argument is filled only by engines for other rules than English.
extern "C" [[gnu::dllexport]] int getmove(CheckerBoardEngine::Board* board, int color,
                                          double seconds, char* status, int* play_now, int info,
                                          int more_info, void* /*move*/) {
    try {
        const std::atomic_ref<int> must_play{*play_now};
        return static_cast<int>(
            engine().play(*board, {color, seconds, info, more_info, [=] { return must_play != 0; },
                                   [=](std::string_view text) { copy_into(status, text); }}));
    } catch (const std::exception& error) {
        copy_into(status, error.what());
        return static_cast<int>(CheckerBoardEngine::Result::Unknown);
    }
}
