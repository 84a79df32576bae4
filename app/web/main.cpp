#include "app/catalog/catalog.hpp"
#include "app/platform/standard_streams.hpp"
#include "app/ui/shell/launch.hpp"

int main() {
    using namespace parlor::app;
    try {
        ui::run_window(catalog(), {});
    } catch (const std::exception& error) {
        alert_if_without_terminal(error.what());
        return 1;
    }
}
