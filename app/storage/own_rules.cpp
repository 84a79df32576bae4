#include "app/storage/own_rules.hpp"

#include "app/storage/document.hpp"
#include "app/storage/record_file.hpp"

namespace parlor::app {

std::string rules_played_in(const Record& record) {
    const Options options = record.match.state().options();
    const auto rules = options.find(rules_option(*record.entry).key);
    return rules != options.end() ? rules->second : "";
}

std::string rules_played_last(const Library& library, Catalog games) {
    for (const CatalogEntry& entry : games) {
        if (entry.notation() == nullptr) {
            continue;
        }
        const auto files = library.files(&entry, Library::Filter::WithoutStudies);
        try {
            return files.empty() ? "" : rules_played_in(load_record(files.front(), games));
        } catch (const InputError&) {
            return "";
        }
    }
    return "";
}

}  // namespace parlor::app
