#pragma once

#include <string>

#include "app/catalog/catalog.hpp"
#include "app/storage/document.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor {

inline std::string sample_text(const std::string& name) {
    return testing::contents_of(testing::source_path("tests/samples") / name);
}

inline Document sample_document(const std::string& name) {
    return open_document(testing::source_path("tests/samples") / name, catalog());
}

}  // namespace parlor
