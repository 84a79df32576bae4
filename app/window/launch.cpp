#include "app/window/launch.hpp"

#include "engine/core/error.hpp"

namespace parlor {

void run_window(Catalog /*games*/, const Launch& /*launch*/) {
    throw InputError{"this build has no window"};
}

}  // namespace parlor
