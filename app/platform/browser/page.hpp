#pragma once

#include <optional>
#include <stop_token>
#include <string>

// The program runs on a worker thread. Whatever only the page's own thread can do is one of the
// `services` in app/web/site/services.js.
namespace parlor::app {

/// Runs a service, and waits for its answer. It is empty if the service fails, or if stopped.
std::optional<std::string> ask_page(const char* service, const std::string& argument = "",
                                    const std::stop_token& stop = {});

}  // namespace parlor::app
