#include "app/platform/standard_streams.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

namespace parlor::app {

void prepare_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            // The new file takes the lowest free number, and is open in the wrong direction.
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

void close_own_console() {}

void alert_if_without_terminal(std::string_view /*message*/) {}

void ignore_broken_pipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

void write_to_standard_error(std::string_view text) {
    // SIGPIPE is held back only for this write, because it should still end a command whose
    // standard output nobody reads.
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    sigset_t usual;
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &usual);
    if (std::fwrite(text.data(), 1, text.size(), stderr) < text.size() && errno == EPIPE) {
        sigset_t pending;
        sigpending(&pending);
        if (int taken = 0; sigismember(&pending, SIGPIPE) == 1) {
            sigwait(&broken_pipe, &taken);
        }
    }
    pthread_sigmask(SIG_SETMASK, &usual, nullptr);
}

}  // namespace parlor::app
