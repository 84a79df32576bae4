#include "render/views/queen/presentation.hpp"

#include "render/views/queen/help.hpp"
#include "render/views/queen/narrator.hpp"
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
    static const Presentation parts{
        .make_view = make_view,
        .help = help,
        .policy = std::make_unique<QueenPolicy>(),
        .narrator = make_narrator(),
        .picture = {
            .options = {{"size", "4"}}, .position = "1,1", .detail = {0, 0.48F, 0.52F, 0.52F}}};
    return parts;
}

}  // namespace parlor::render::views::queen
