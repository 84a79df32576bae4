#include "app/platform/desktop_dialog.hpp"

#include <future>
#include <thread>

#include "app/platform/windows/handle.hpp"
// These two need the system's main header first.
#include <commdlg.h>
#include <objbase.h>

namespace parlor::app {
namespace {

/// Pairs of a title and its patterns, each ended by a null.
std::wstring file_filters(const FileRequest& request) {
    const std::string patterns = request.patterns(';');
    return widened(tr("Games") + '\0' + patterns + '\0' + tr("All files") + '\0' + "*" + '\0');
}

FileAnswer run_file_dialog(const FileRequest& request) {
    constexpr std::size_t longest_path = 32'768;
    std::error_code folder_is_gone;
    const std::wstring folder = absolute(request.folder, folder_is_gone).native();
    const std::wstring filters = file_filters(request);
    const std::wstring title = widened(request.title());
    std::wstring path = widened(request.name);
    path.resize(longest_path);

    OPENFILENAMEW dialog{};
    dialog.lStructSize = sizeof dialog;
    dialog.lpstrFilter = filters.c_str();
    dialog.lpstrFile = path.data();
    dialog.nMaxFile = longest_path;
    dialog.lpstrInitialDir = folder.c_str();
    dialog.lpstrTitle = title.c_str();
    // It does not ask before overwriting, because a game may be added to a file of games.
    const bool saves = request.purpose == FileRequest::Purpose::Save;
    dialog.Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                   static_cast<DWORD>(saves ? 0 : OFN_FILEMUSTEXIST);
    if ((saves ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) == 0) {
        return {.was_asked = CommDlgExtendedError() == 0};
    }
    return {true, path.substr(0, path.find(L'\0'))};
}

BOOL CALLBACK close_window(HWND window, LPARAM /*unused*/) {
    if (IsWindowVisible(window) != 0) {
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

constexpr std::chrono::milliseconds stop_interval{20};

/// The dialog has a thread of its own, so that this one can close it.
FileAnswer run_dialog_until_stopped(const FileRequest& request, const std::stop_token& stop) {
    std::promise<DWORD> thread;
    std::future<FileAnswer> answer = std::async(std::launch::async, [&] {
        thread.set_value(GetCurrentThreadId());
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
        FileAnswer chosen = run_file_dialog(request);
        CoUninitialize();
        return chosen;
    });
    const DWORD id = thread.get_future().get();
    while (answer.wait_for(stop_interval) != std::future_status::ready) {
        if (stop.stop_requested()) {
            EnumThreadWindows(id, close_window, 0);
        }
    }
    return answer.get();
}

}  // namespace

// A dialog that closes waits to hand the focus back to the window, whose thread may be the one that
// is waiting for this. So after a stop, the dialog is left to close by itself.
FileAnswer ask_desktop_for_file(const FileRequest& request, const std::stop_token& stop) {
    std::packaged_task<FileAnswer()> task{[=] { return run_dialog_until_stopped(request, stop); }};
    std::future<FileAnswer> answer = task.get_future();
    std::thread{std::move(task)}.detach();
    while (answer.wait_for(stop_interval) != std::future_status::ready) {
        if (stop.stop_requested()) {
            return {.was_asked = true};
        }
    }
    return answer.get();
}

void deliver_unchanged_file(const std::filesystem::path& /*path*/) {}

}  // namespace parlor::app
