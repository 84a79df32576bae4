#include "app/lessons/course.hpp"

namespace parlor::app {

StatePtr LessonStep::end() const {
    StatePtr state = answers.empty() ? start : start->after(answers.front());
    for (const Move reply : replies) {
        state = state->after(reply);
    }
    return state;
}

}  // namespace parlor::app
