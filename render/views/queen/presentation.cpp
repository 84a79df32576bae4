#include "render/views/queen/presentation.hpp"

#include "render/views/queen/help.hpp"
#include "render/views/queen/view.hpp"

namespace parlor::render::views::queen {
namespace {

class QueenPolicy final : public PlayPolicy {
public:
    [[nodiscard]] std::vector<Switch> switches() const override {
        return {{std::string{secret_switch}, tr_later("Show the secret")}};
    }
};

}  // namespace

const Presentation& presentation() {
    static const Presentation parts{make_view, help, std::make_unique<QueenPolicy>()};
    return parts;
}

}  // namespace parlor::render::views::queen
