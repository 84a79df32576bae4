#include "engine/checkers/pdn/pdn.hpp"

#include "engine/checkers/pdn/game_file.hpp"
#include "engine/checkers/pdn/writer.hpp"
#include "engine/core/text_file.hpp"

namespace parlor::checkers {

std::string Pdn::write(const Transcript& transcript) const {
    return pdn::write_game(transcript);
}

std::shared_ptr<const Collection> Pdn::read(std::string bytes, const OnProgress& on_progress,
                                            const std::stop_token& stop) const {
    return read_decoded(decode(std::move(bytes)).text, on_progress, stop);
}

std::shared_ptr<const Collection> Pdn::read_decoded(std::string text, const OnProgress& on_progress,
                                                    const std::stop_token& stop) const {
    return read_under({}, std::move(text), on_progress, stop);
}

std::shared_ptr<const Collection> Pdn::read_under(const RulesChoice& rules, std::string text,
                                                  const OnProgress& on_progress,
                                                  const std::stop_token& stop) const {
    return std::make_shared<pdn::GameFile>(std::move(text), on_progress, stop, rules);
}

void Pdn::check_start(std::string_view text) const {
    if (pdn::WrittenGame first; pdn::find_game(text, 0, first) && first.is_too_long) {
        throw InputError{pdn::read_header(first).flaw->cause};
    }
}

std::string Pdn::write_plain(const Transcript& transcript) const {
    return pdn::write_plain_game(transcript);
}

std::string Pdn::rewrite(const Collection& collection) const {
    return dynamic_cast<const pdn::GameFile&>(collection).rewritten();
}

std::string Pdn::rewrite_plain(const Collection& collection) const {
    return dynamic_cast<const pdn::GameFile&>(collection).rewritten_plain();
}

}  // namespace parlor::checkers
