#pragma once

#include <cstdint>

namespace parlor::ludo {

/// A number that stays one byte wide through arithmetic, so that a compiler can fit many into a
/// vector. A condition is -1 if it holds and 0 if not, so `condition & value` needs no branch.
class ByteLane {
public:
    constexpr ByteLane(int value = 0) : value_{static_cast<std::int8_t>(value)} {}

    [[nodiscard]] static constexpr ByteLane truth(bool holds) { return -static_cast<int>(holds); }
    [[nodiscard]] constexpr std::int8_t value() const { return value_; }

    friend constexpr ByteLane operator+(ByteLane a, ByteLane b) { return a.value_ + b.value_; }
    friend constexpr ByteLane operator-(ByteLane a, ByteLane b) { return a.value_ - b.value_; }
    friend constexpr ByteLane operator&(ByteLane a, ByteLane b) { return a.value_ & b.value_; }
    friend constexpr ByteLane operator|(ByteLane a, ByteLane b) { return a.value_ | b.value_; }
    friend constexpr ByteLane operator~(ByteLane a) { return ~a.value_; }

    friend constexpr ByteLane operator==(ByteLane a, ByteLane b) {
        return truth(a.value_ == b.value_);
    }
    friend constexpr ByteLane operator!=(ByteLane a, ByteLane b) {
        return truth(a.value_ != b.value_);
    }
    friend constexpr ByteLane operator<(ByteLane a, ByteLane b) {
        return truth(a.value_ < b.value_);
    }
    friend constexpr ByteLane operator>(ByteLane a, ByteLane b) { return b < a; }
    friend constexpr ByteLane operator<=(ByteLane a, ByteLane b) { return ~(b < a); }
    friend constexpr ByteLane operator>=(ByteLane a, ByteLane b) { return ~(a < b); }

    constexpr ByteLane& operator+=(ByteLane other) { return *this = *this + other; }
    constexpr ByteLane& operator-=(ByteLane other) { return *this = *this - other; }
    constexpr ByteLane& operator&=(ByteLane other) { return *this = *this & other; }
    constexpr ByteLane& operator|=(ByteLane other) { return *this = *this | other; }

private:
    std::int8_t value_;
};

[[nodiscard]] constexpr ByteLane either(ByteLane condition, ByteLane then, ByteLane otherwise) {
    return (condition & then) | (~condition & otherwise);
}

// The names of version 0.1.
using Tiny [[deprecated("use ByteLane")]] = ByteLane;

}  // namespace parlor::ludo
