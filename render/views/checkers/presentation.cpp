#include "render/views/checkers/presentation.hpp"

#include "render/views/checkers/editor.hpp"
#include "render/views/checkers/help.hpp"
#include "render/views/checkers/view.hpp"

namespace parlor::render::views::checkers {
namespace {

class CheckersPolicy final : public PlayPolicy {
public:
    [[nodiscard]] bool flips_board_for(Seat seat) const override { return seat == Seat::Second; }
};

}  // namespace

const Presentation& presentation() {
    static const Presentation parts{make_view, help, std::make_unique<CheckersPolicy>(),
                                    make_editor};
    return parts;
}

}  // namespace parlor::render::views::checkers
