#include "app/platform/folders.hpp"

#include <memory>

#include <windows.h>
// The shell's header needs that one first.
#include <shlobj.h>

namespace parlor::app {
namespace {

/// Empty if the person has no such folder.
std::filesystem::path in_known_folder(const KNOWNFOLDERID& id, const char* name) {
    wchar_t* found = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &found);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> folder{found, CoTaskMemFree};
    return result == S_OK ? std::filesystem::path{folder.get()} / name : "";
}

}  // namespace

// The data stay on this machine, since the endgame tables can take gigabytes.
Folders Folders::of_user() {
    return {.config = in_known_folder(FOLDERID_RoamingAppData, "Parlor"),
            .data = in_known_folder(FOLDERID_LocalAppData, "Parlor"),
            .working = {},
            .pictures = in_known_folder(FOLDERID_Pictures, "")};
}

}  // namespace parlor::app
