#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <utility>

namespace parlor::app {

/// The latest message from a worker that has yet to finish. An unread one is overwritten.
template <typename Message>
class Mailbox {
public:
    /// `on_post` is called on the worker's thread, to wake whoever will `take`.
    explicit Mailbox(std::function<void()> on_post) : on_post_{std::move(on_post)} {}

    void post(Message message) {
        {
            const std::scoped_lock lock{mutex_};
            message_ = std::move(message);
        }
        on_post_();
    }

    std::optional<Message> take() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(message_, std::nullopt);
    }

private:
    std::function<void()> on_post_;
    std::mutex mutex_;
    std::optional<Message> message_;
};

}  // namespace parlor::app
