#include "app/platform/standard_streams.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <io.h>

#include "app/platform/windows/handle.hpp"

namespace parlor::app {
namespace {

bool shares_a_console() {
    std::array<DWORD, 2> processes{};
    return GetConsoleProcessList(processes.data(), processes.size()) > 1;
}

bool is_redirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

}  // namespace

void prepare_standard_streams() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The console outlasts the program, and is left as it was found.
    static const UINT usual_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usual_page); });
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode) != 0) {
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}

void close_own_console() {
    if (shares_a_console()) {
        return;
    }
    // The console's handles are about to be closed, and their numbers may pass to files.
    for (const auto& [stream, file] :
         {std::pair{STD_OUTPUT_HANDLE, stdout}, std::pair{STD_ERROR_HANDLE, stderr}}) {
        if (!is_redirected(stream)) {
            std::freopen("NUL", "w", file);
            SetStdHandle(stream, nullptr);
        }
    }
    FreeConsole();
}

void alert_if_without_terminal(std::string_view message) {
    if (!shares_a_console() && !is_redirected(STD_ERROR_HANDLE) &&
        !is_redirected(STD_OUTPUT_HANDLE)) {
        close_own_console();
        MessageBoxW(nullptr, widened(message).c_str(), L"Parlor", MB_ICONERROR);
    }
}

// On Windows such a write only fails.
void ignore_broken_pipes() {}

void write_to_standard_error(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
    std::fflush(stderr);
}

}  // namespace parlor::app
