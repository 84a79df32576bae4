#pragma once

#include <array>

// What Linux can do for a child process and its pipes, and other kinds of Unix cannot.
namespace parlor::app {

/// Opens a pipe that no child inherits by accident. If it fails, `errno` says why.
[[nodiscard]] bool open_private_pipe(std::array<int, 2>& ends);

/// Asks for room for so many bytes in a pipe.
void resize_pipe(int pipe, int bytes);

/// Asks that this process be killed when the thread that started it ends.
void end_with_parent_thread();

}  // namespace parlor::app
