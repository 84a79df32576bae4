#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "app/ui/services/key.hpp"
#include "app/ui/services/toasts.hpp"

namespace parlor::app::ui {

class OverlayHost;

/// A dialog or a menu.
class Overlay {
public:
    virtual ~Overlay() = default;

    virtual void draw(Ui& ui) = 0;
    /// Sees every key before anything else does. Returns whether it was used.
    virtual bool press(const Key& /*key*/) { return false; }
    virtual void update() {}
    /// It is being closed, by whatever means.
    virtual void on_close() {}

protected:
    void close() const;
    [[nodiscard]] std::function<void()> closer() const {
        return [this] { close(); };
    }

private:
    friend OverlayHost;
    OverlayHost* host_ = nullptr;
};

/// Holds the open overlay. There is at most one, and it takes all input.
class OverlayHost {
public:
    OverlayHost(FrameClock& clock, Toasts& toasts) : clock_{clock}, toasts_{toasts} {}

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        replace(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }
    void close() { replace(nullptr); }

    [[nodiscard]] bool is_open() const { return current_ != nullptr; }
    [[nodiscard]] Overlay* current() const { return current_.get(); }
    /// Whether one has opened or closed since this was last asked.
    [[nodiscard]] bool take_change() { return std::exchange(has_changed_, false); }
    /// An overlay usually closes itself, so it must live on until its own code has returned.
    void destroy_closed() { closed_.clear(); }

private:
    void replace(std::unique_ptr<Overlay> overlay);

    FrameClock& clock_;
    Toasts& toasts_;
    std::unique_ptr<Overlay> current_;
    std::vector<std::unique_ptr<Overlay>> closed_;
    bool has_changed_ = false;
};

}  // namespace parlor::app::ui
