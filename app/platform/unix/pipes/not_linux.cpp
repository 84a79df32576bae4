#include <fcntl.h>
#include <unistd.h>

#include "app/platform/unix/pipes.hpp"

namespace parlor::app {

bool open_private_pipe(std::array<int, 2>& ends) {
    return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void resize_pipe(int /*pipe*/, int /*bytes*/) {}

void end_with_parent_thread() {}

}  // namespace parlor::app
