#include "app/hub/hub_engine.hpp"

#include <utility>

#include "app/hub/draughts/hub_game.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

HubSearch::Mode hub_mode_of(const HubMessage& go) {
    if (go.find("ponder")) {
        return HubSearch::Mode::Ponder;
    }
    if (go.find("analyze")) {
        return HubSearch::Mode::Analyze;
    }
    if (!go.find("think")) {
        throw InputError{tr("go needs think, ponder or analyze")};
    }
    return HubSearch::Mode::Think;
}

HubMessage hub_number_parameter(const char* name, int value, int max) {
    return {"param",
            {{"name", name},
             {"value", std::to_string(value)},
             {"type", "int"},
             {"min", "1"},
             {"max", std::to_string(max)}}};
}

}  // namespace

HubEngine::HubEngine(std::string version, std::uint64_t seed, HubSink send)
    : version_{std::move(version)},
      random_{seed},
      send_{std::move(send)},
      match_{hub_start()},
      player_{make_hub_searcher, resources_} {}

void HubEngine::handle(std::string_view line) {
    // Programs read the replies, so even an error is never translated.
    const std::string cause = in_english([&]() -> std::string {
        try {
            // Even a position whose line cannot be read takes the place of the one before.
            if (const auto parts = words(line); !parts.empty() && parts.front() == "pos") {
                match_.reset();
            }
            dispatch(HubMessage::read(line));
            return "";
        } catch (const std::exception& error) {
            return error.what();
        }
    });
    if (!cause.empty()) {
        send_(HubMessage::error(cause));
    }
}

void HubEngine::dispatch(const HubMessage& message) {
    const std::string& command = message.command;
    if (command == "hub") {
        introduce();
    } else if (command == "set-param") {
        require_no_search(message);
        set_parameter(message);
    } else if (command == "init") {
        require_no_search(message);
        prepare_memory();
        send_({"ready"});
    } else if (command == "new-game") {
        require_no_search(message);
        // The clock may already be running, so the table is left to grow during the next searches.
        if (std::exchange(has_searched_, false)) {
            player_.forget();
        }
    } else if (command == "pos") {
        match_ = read_hub_match(message.value("pos"), message.find("moves").value_or(""));
    } else if (command == "level") {
        set_level(message);
    } else if (command == "go") {
        require_no_search(message);
        go(message);
    } else if (command == "ponder-hit" && search_) {
        search_->end_pondering();
    } else if (command == "ping") {
        send_({"pong"});
    } else if (command == "stop" || command == "quit") {
        search_.reset();
        has_quit_ = command == "quit";
    }
}

void HubEngine::introduce() const {
    send_({"id", {{"name", "Parlor"}, {"version", version_}}});
    send_({"param",
           {{"name", "variant"}, {"value", "normal"}, {"type", "enum"}, {"values", "normal"}}});
    send_(hub_number_parameter("threads", resources_.cores, Resources::most_threads));
    send_(hub_number_parameter("memory", resources_.megabytes, Resources::most_megabytes()));
    send_({"param",
           {{"name", "tables"}, {"value", uses_tables_ ? "true" : "false"}, {"type", "bool"}}});
    send_({"wait"});
}

void HubEngine::set_parameter(const HubMessage& message) {
    const std::string name = message.value("name");
    const std::string value = message.value("value");
    if (name == "variant") {
        if (value != "normal") {
            throw InputError{
                tr("the only variant is normal, not {text}", {{"text", in_quotes(value)}})};
        }
    } else if (name == "threads") {
        resources_.cores = static_cast<int>(read_integer(value, name, 1, Resources::most_threads));
    } else if (name == "memory") {
        resources_.megabytes =
            static_cast<int>(read_integer(value, name, 1, Resources::most_megabytes()));
    } else if (name == "tables") {
        if (value != "true" && value != "false") {
            throw InputError{
                tr("tables must be true or false, not {text}", {{"text", in_quotes(value)}})};
        }
        uses_tables_ = value == "true";
    } else {
        throw InputError{tr("there is no parameter {text}; use variant, threads, memory or tables",
                            {{"text", in_quotes(name)}})};
    }
    player_.allow(resources_);
}

// A search without a time limit clears the whole table, so no move has to pay for that.
void HubEngine::prepare_memory() {
    static_cast<void>(
        player_.choose(hub_start(), {.limits = {.depth = 1, .use_tables = uses_tables_}}));
}

void HubEngine::set_level(const HubMessage& message) {
    level_ = (is_level_used_ ? HubLevel{} : level_).with(message);
    is_level_used_ = false;
}

void HubEngine::go(const HubMessage& message) {
    try {
        search_.emplace(player_, order_for(message), send_);
    } catch (const InputError& error) {
        // A client waits for `done`, whatever else it is told.
        send_(HubMessage::error(error.what()));
        send_({"done"});
    }
}

HubSearch::Order HubEngine::order_for(const HubMessage& go) {
    const HubSearch::Mode mode = hub_mode_of(go);
    if (!match_) {
        throw InputError{tr("there is no position to search, because the last one was refused")};
    }
    if (match_->outcome()) {
        throw InputError{tr("the game is over, so there is no move to find")};
    }
    is_level_used_ = true;
    has_searched_ = true;
    HubLevel level = level_;
    level.limits.use_tables = uses_tables_;
    return {*match_, level, mode, random_.next()};
}

void HubEngine::require_no_search(const HubMessage& message) {
    if (search_ && !search_->is_done()) {
        throw InputError{tr("{command} cannot come during a search; send stop first",
                            {{"command", message.command}})};
    }
    search_.reset();
}

}  // namespace parlor::app
