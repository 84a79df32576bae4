#pragma once

#include <string>
#include <vector>

#include "app/session/record.hpp"
#include "app/storage/json.hpp"
#include "engine/core/seat_names.hpp"
#include "engine/search/review.hpp"

namespace parlor::app {

/// A game with the review of its main line, in the forms that `parlor review` gives.
class ReviewedGame {
public:
    /// Does the review.
    ReviewedGame(Record record, const ReviewRequest& request);

    /// The players, each fault and a summary, a line at a time.
    [[nodiscard]] std::vector<std::string> report(std::size_t number) const;
    [[nodiscard]] Json json() const;
    [[nodiscard]] Record annotated() const;

private:
    Record record_;
    Transcript transcript_;
    Match match_;
    SeatNames names_;
    Review review_;
};

}  // namespace parlor::app
