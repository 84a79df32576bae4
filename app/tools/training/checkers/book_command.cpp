#include "app/tools/training/checkers/book_command.hpp"

#include <fmt/format.h>

#include "app/console/interruption.hpp"
#include "app/platform/files.hpp"
#include "app/tools/training/checkers/engine_names.hpp"
#include "engine/checkers/book/growth.hpp"
#include "engine/core/compression.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::training::checkers {
namespace {

Book open_book(const std::filesystem::path& file) {
    constexpr int max_megabytes = 64;
    if (!exists(file)) {
        return {};
    }
    std::string bytes = read_file(file, max_megabytes);
    if (!looks_compressed(bytes)) {
        bytes = read_text_file(file, max_megabytes);
    }
    try {
        return Book::from_bytes(bytes);
    } catch (const InputError& error) {
        throw InputError{"{}: {}", file.string(), error.what()};
    }
}

}  // namespace

void grow_book_file(const BookPlan& plan, std::ostream& log) {
    const Book start = open_book(plan.file);
    if (start.size() > plan.positions) {
        throw InputError{"the book has {} positions, which is more than {}", start.size(),
                         plan.positions};
    }
    const auto report = [&](std::size_t size) {
        if (size % (size < 1000 ? 50 : 1000) == 0) {
            log << fmt::format("{} positions", size) << std::endl;
        }
    };
    const Interruption interruption;
    grow_book(start, {plan.positions, plan.nodes, plan.jobs, interruption.token(), report},
              [&](const Book& book) {
                  write_atomically(plan.file, plan.file.extension() == ".bin" ? book.to_bytes()
                                                                              : book.to_text());
              });
    if (interruption.token().stop_requested()) {
        throw InputError{"stopped; the same command goes on from the positions that were saved"};
    }
}

}  // namespace parlor::app::training::checkers
