#include "engine/checkers/pdn/pdn.hpp"

#include "engine/checkers/pdn/game_file.hpp"
#include "engine/checkers/pdn/writer.hpp"
#include "engine/core/encoding.hpp"

namespace parlor::checkers {

std::string Pdn::write(const Transcript& transcript) const {
    return pdn::write_game(transcript);
}

std::shared_ptr<const Collection> Pdn::read(std::string bytes, const OnProgress& on_progress,
                                            const std::stop_token& stop) const {
    return std::make_shared<pdn::GameFile>(decode_text(std::move(bytes)), on_progress, stop);
}

std::string Pdn::rewrite(const Collection& collection) const {
    return dynamic_cast<const pdn::GameFile&>(collection).rewritten();
}

}  // namespace parlor::checkers
