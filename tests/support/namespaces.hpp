#pragma once

// The tests of `render/` and `app/` cross layers all the time, and use their names unqualified.
namespace parlor {

namespace render {}
namespace app::ui {}

using namespace render;
using namespace app;
using namespace app::ui;

}  // namespace parlor
