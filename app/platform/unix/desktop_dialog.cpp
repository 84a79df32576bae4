#include "app/platform/desktop_dialog.hpp"

#include <algorithm>

#include "app/platform/child_process.hpp"
#include "app/platform/environment.hpp"

namespace parlor::app {
namespace {

std::vector<std::vector<std::string>> dialog_commands(const FileRequest& request) {
    const bool saves = request.purpose == FileRequest::Purpose::Save;
    // The path is absolute, so that no name can be taken for an option.
    std::error_code folder_is_gone;
    const std::string start =
        std::filesystem::absolute(request.folder / request.name, folder_is_gone);
    const std::string patterns = request.patterns(' ');

    // Before 4.0.2, zenity 4 shows no name unless that file exists, so the title has it too.
    const std::string title = request.title() + (request.name.empty() ? "" : ": " + request.name);
    const std::string games = tr("Games");
    const std::string all_files = tr("All files");
    std::vector<std::string> zenity{"zenity",
                                    "--file-selection",
                                    "--title=" + title,
                                    "--filename=" + start,
                                    "--file-filter=" + games + " | " + patterns,
                                    "--file-filter=" + all_files + " | *"};
    if (saves) {
        zenity.emplace_back("--save");
    }
    std::vector<std::vector<std::string>> commands{
        zenity,
        {"kdialog", "--title", request.title(), saves ? "--getsavefilename" : "--getopenfilename",
         start, games + " (" + patterns + ")\n" + all_files + " (*)"}};
    if (environment_variable("XDG_CURRENT_DESKTOP").find("KDE") != std::string_view::npos) {
        std::ranges::reverse(commands);
    }
    return commands;
}

}  // namespace

FileAnswer ask_desktop_for_file(const FileRequest& request, const std::stop_token& stop) {
    constexpr int cancelled = 1;
    for (const std::vector<std::string>& command : dialog_commands(request)) {
        if (!ChildProcess::can_run(command.front())) {
            continue;
        }
        ChildProcess dialog{command};
        const Deadline deadline{std::chrono::steady_clock::now() + std::chrono::hours{24}, stop};
        try {
            return {true, dialog.read_line(deadline)};
        } catch (const ProcessError&) {
            if (stop.stop_requested() ||
                dialog.wait_for_exit(ChildProcess::until(deadline)).code == cancelled) {
                return {.was_asked = true};
            }
        }
    }
    return {};
}

void deliver_unchanged_file(const std::filesystem::path& /*path*/) {}

}  // namespace parlor::app
