#include <csignal>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "app/platform/unix/pipes.hpp"

namespace parlor::app {

bool open_private_pipe(std::array<int, 2>& ends) {
    return pipe2(ends.data(), O_CLOEXEC) == 0;
}

void resize_pipe(int pipe, int bytes) {
    fcntl(pipe, F_SETPIPE_SZ, bytes);
}

void end_with_parent_thread() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

}  // namespace parlor::app
