#include "app/hub/hub_server.hpp"

#include <mutex>
#include <ostream>

#include "app/console/printable.hpp"
#include "app/hub/hub_engine.hpp"
#include "app/protocol/input_line.hpp"

namespace parlor::app {

void serve_hub(const std::string& version, std::uint64_t seed, std::istream& input,
               std::ostream& output) {
    std::mutex writing;
    const HubSink send = [&](const HubMessage& message) {
        const std::scoped_lock lock{writing};
        output << printable(message.text()) << std::endl;
    };
    HubEngine engine{version, seed, send};
    while (!engine.has_quit()) {
        const std::optional<InputLine> line = InputLine::read(input);
        if (!line) {
            return;
        }
        if (line->is_too_long) {
            send(HubMessage::error("the line is over 1 MB long"));
        } else {
            engine.handle(line->text);
        }
    }
}

}  // namespace parlor::app
