#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <utility>

namespace parlor::app {

/// The latest news from a worker that has yet to finish. Unread news is overwritten.
template <typename News>
class Mailbox {
public:
    /// `on_post` is called on the worker's thread, to wake whoever will `take`.
    explicit Mailbox(std::function<void()> on_post) : on_post_{std::move(on_post)} {}

    void post(News news) {
        {
            const std::scoped_lock lock{mutex_};
            news_ = std::move(news);
        }
        on_post_();
    }

    std::optional<News> take() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(news_, std::nullopt);
    }

private:
    std::function<void()> on_post_;
    std::mutex mutex_;
    std::optional<News> news_;
};

}  // namespace parlor::app
