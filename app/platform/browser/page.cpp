#include "app/platform/browser/page.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

#include <emscripten.h>

namespace parlor::app {
namespace {

struct PageAnswer {
    bool has_come = false;
    std::optional<std::string> text;
};

std::mutex answers_mutex;
std::condition_variable_any answer_came;
/// By the number of a question that is still waited for.
std::map<int, PageAnswer> page_answers;
int last_question = 0;

}  // namespace

/// The page calls this, with null if the service has failed.
extern "C" EMSCRIPTEN_KEEPALIVE void answer_question(int question, const char* text) {
    const std::scoped_lock lock{answers_mutex};
    if (const auto found = page_answers.find(question); found != page_answers.end()) {
        found->second = {true, text != nullptr ? std::optional<std::string>{text} : std::nullopt};
        answer_came.notify_all();
    }
}

std::optional<std::string> ask_page(const char* service, const std::string& argument,
                                    const std::stop_token& stop) {
    std::unique_lock lock{answers_mutex};
    const int question = ++last_question;
    const PageAnswer& answer = page_answers[question];
    lock.unlock();
    MAIN_THREAD_EM_ASM(Module.onQuestion($0, UTF8ToString($1), UTF8ToString($2)), question, service,
                       argument.c_str());
    lock.lock();
    answer_came.wait(lock, stop, [&] { return answer.has_come; });
    return page_answers.extract(question).mapped().text;
}

}  // namespace parlor::app
