#pragma once

#include <cstdint>

namespace parlor::ludo {

/// A number that stays one byte wide through arithmetic, so that a compiler can fit many into a
/// vector. A condition is -1 if it holds and 0 if not, so `condition & value` needs no branch.
class Tiny {
public:
    constexpr Tiny(int value = 0) : value_{static_cast<std::int8_t>(value)} {}

    [[nodiscard]] static constexpr Tiny truth(bool holds) { return -static_cast<int>(holds); }
    [[nodiscard]] constexpr std::int8_t value() const { return value_; }

    friend constexpr Tiny operator+(Tiny a, Tiny b) { return a.value_ + b.value_; }
    friend constexpr Tiny operator-(Tiny a, Tiny b) { return a.value_ - b.value_; }
    friend constexpr Tiny operator&(Tiny a, Tiny b) { return a.value_ & b.value_; }
    friend constexpr Tiny operator|(Tiny a, Tiny b) { return a.value_ | b.value_; }
    friend constexpr Tiny operator~(Tiny a) { return ~a.value_; }

    friend constexpr Tiny operator==(Tiny a, Tiny b) { return truth(a.value_ == b.value_); }
    friend constexpr Tiny operator!=(Tiny a, Tiny b) { return truth(a.value_ != b.value_); }
    friend constexpr Tiny operator<(Tiny a, Tiny b) { return truth(a.value_ < b.value_); }
    friend constexpr Tiny operator>(Tiny a, Tiny b) { return b < a; }
    friend constexpr Tiny operator<=(Tiny a, Tiny b) { return ~(b < a); }
    friend constexpr Tiny operator>=(Tiny a, Tiny b) { return ~(a < b); }

    constexpr Tiny& operator+=(Tiny other) { return *this = *this + other; }
    constexpr Tiny& operator-=(Tiny other) { return *this = *this - other; }
    constexpr Tiny& operator&=(Tiny other) { return *this = *this & other; }
    constexpr Tiny& operator|=(Tiny other) { return *this = *this | other; }

private:
    std::int8_t value_;
};

[[nodiscard]] constexpr Tiny either(Tiny condition, Tiny then, Tiny otherwise) {
    return (condition & then) | (~condition & otherwise);
}

}  // namespace parlor::ludo
