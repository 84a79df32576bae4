#include "render/views/checkers/presentation.hpp"

#include "render/views/checkers/editor.hpp"
#include "render/views/checkers/help.hpp"
#include "render/views/checkers/narrator.hpp"
#include "render/views/checkers/view.hpp"

namespace parlor::render::views::checkers {
namespace {

class CheckersPolicy final : public PlayPolicy {
public:
    [[nodiscard]] bool flips_board_for(Seat seat) const override { return seat == Seat::Second; }
};

}  // namespace

const Presentation& presentation() {
    static const Presentation parts{
        .make_view = make_view,
        .help = help,
        .policy = std::make_unique<CheckersPolicy>(),
        .narrator = make_narrator(),
        .picture = {.position = "B:W22,23:B15,K14", .detail = {0.375F, 0.25F, 0.375F, 0.375F}},
        .make_editor = make_editor};
    return parts;
}

}  // namespace parlor::render::views::checkers
