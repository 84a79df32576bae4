#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "engine/core/text.hpp"

namespace parlor::testing {

inline std::filesystem::path source_path(const std::string& relative) {
    return std::filesystem::path{PARLOR_SOURCE_DIR} / relative;
}

/// Other people's data, kept beside the checkout. A test that finds it absent skips.
inline std::filesystem::path reference_path(const std::string& relative) {
    return source_path("../shared") / relative;
}

inline std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream{path, std::ios::binary}.rdbuf();
    return text.str();
}

/// The rows of a tab-separated table, without its header.
inline std::vector<std::vector<std::string>> table_rows(const std::filesystem::path& path) {
    std::vector<std::vector<std::string>> rows;
    std::ifstream file{path};
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line)) {
        const auto fields = split(line, '\t');
        rows.emplace_back(fields.begin(), fields.end());
    }
    return rows;
}

/// A fresh folder that is removed with everything in it.
class TemporaryFolder {
public:
    TemporaryFolder() {
        while (
            !create_directory(path_ = std::filesystem::temp_directory_path() /
                                      ("parlor-test-" + std::to_string(std::random_device{}())))) {
        }
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace parlor::testing
