// What the other systems do in a file each takes a line or two here.

#include <cstdio>

#include <emscripten/heap.h>

#include "app/platform/browser/page.hpp"
#include "app/platform/desktop_dialog.hpp"
#include "app/platform/file_lock.hpp"
#include "app/platform/folders.hpp"
#include "app/platform/locale.hpp"
#include "app/platform/memory.hpp"
#include "app/platform/standard_streams.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {

// app/web/site/files.js keeps what is in /kept, and downloads what is saved in /files.
Folders Folders::of_user() {
    return {.config = "/kept", .data = "/kept", .working = "/files", .pictures = "/files"};
}

FileAnswer ask_desktop_for_file(const FileRequest& request, const std::stop_token& stop) {
    if (request.purpose == FileRequest::Purpose::Save) {
        return {true, request.folder / request.name};
    }
    return {true, ask_page("chooseFile", "", stop).value_or("")};
}

void deliver_unchanged_file(const std::filesystem::path& path) {
    ask_page("download", path.string());
}

FileLock::FileLock(const std::filesystem::path& file) {
    const std::string name = file.string();
    const std::optional<std::string> answer = name.empty() ? std::nullopt : ask_page("lock", name);
    is_held_elsewhere_ = answer == "false";
    if (answer == "true") {
        holder_ = {nullptr, [name = name](const void* /*nothing*/) { ask_page("unlock", name); }};
    }
}

std::vector<std::string> system_languages() {
    const std::string list = ask_page("languages").value_or("");
    const std::vector<std::string_view> listed = words(list, ",");
    return {listed.begin(), listed.end()};
}

std::int64_t installed_megabytes() {
    return static_cast<std::int64_t>(emscripten_get_heap_max() >> 20U);
}

void close_own_console() {}

void ignore_broken_pipes() {}

void alert_if_without_terminal(std::string_view message) {
    ask_page("fail", std::string{message});
}

void write_to_standard_error(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace parlor::app
