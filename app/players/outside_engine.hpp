#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/platform/child_process.hpp"
#include "engine/core/player.hpp"

namespace parlor::app {

/// A program that speaks the engine protocol. It is started when it is first needed.
class OutsideEngine final : public Player {
public:
    struct Setup {
        std::vector<std::string> command;
        /// The words after `go`. Only what the user asked for is sent, so that a simple engine need
        /// not understand every limit.
        std::vector<std::string> go_arguments{};
        /// How long it may take over a move, beyond any time limit.
        Milliseconds grace{0};
    };

    explicit OutsideEngine(Setup setup);
    ~OutsideEngine() override;

    /// Starts the program if need be, and tells it of the match. Throws as `choose` does.
    void prepare(const Match& match, const std::stop_token& stop);

    /// Throws ProcessError if the program crashes, hangs, breaks the protocol or moves illegally,
    /// and also if a stop is requested. The next call starts the program afresh.
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;

private:
    class Process;

    /// Sends a command, and returns the reply, which starts with `ok`.
    std::string ask(const std::string& command, const Deadline& deadline);
    /// Draws by repetition need the whole history. This sends the part that the program lacks.
    void send_history(const Match& match, const Deadline& deadline);

    Setup setup_;
    std::unique_ptr<Process> process_;
    /// The game as the program has it.
    StatePtr known_start_;
    std::vector<Move> known_moves_;
};

}  // namespace parlor::app
