#include "app/platform/child_process.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "app/platform/environment.hpp"
#include "app/platform/windows/handle.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {
namespace {

/// The executable that `program` names, by its path or on the PATH, or else an empty path. A batch
/// file does not count, because a shell would read its arguments.
std::filesystem::path executable_named(const std::string& program) {
    std::filesystem::path name = program;
    if (lowercase(name.extension().string()) != ".exe") {
        name += ".exe";
    }
    const auto folders = name.has_parent_path() ? std::vector<std::string_view>{""}
                                                : words(environment_variable("PATH"), ";");
    for (const std::filesystem::path folder : folders) {
        if (std::error_code absent; is_regular_file(folder / name, absent)) {
            return folder / name;
        }
    }
    return {};
}

/// A program is given one line, which it splits by the rules of Microsoft's C library.
std::wstring command_line_of(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char c : word) {
            line.append(c == '"' ? backslashes + 1 : 0, '\\').push_back(c);
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\').push_back('"');
    }
    return widened(line);
}

void open_pipe(Handle& read_end, Handle& write_end, int bytes) {
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(ends.data(), &ends[1], nullptr, static_cast<DWORD>(bytes)) == 0) {
        throw std::system_error{last_error(), tr("cannot open a pipe")};
    }
    read_end.reset(ends[0]);
    write_end.reset(ends[1]);
}

Handle inheritable_copy(HANDLE handle) {
    HANDLE copy = nullptr;
    require_success(DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0,
                                    TRUE, DUPLICATE_SAME_ACCESS) != 0);
    return Handle{copy};
}

/// Every process in it is ended when its handle closes, however this program ends.
Handle new_job() {
    Handle job{CreateJobObjectW(nullptr, nullptr)};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    require_success(job && SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation,
                                                   &limits, sizeof limits) != 0);
    return job;
}

/// Starts a process in `job`. It inherits its three standard streams and nothing else.
Handle start_process(const std::vector<std::string>& command, std::array<HANDLE, 3> streams,
                     HANDLE job) {
    const std::filesystem::path program = executable_named(command.front());
    if (program.empty()) {
        throw std::system_error{std::make_error_code(std::errc::no_such_file_or_directory)};
    }
    const std::array copies{inheritable_copy(streams[0]), inheritable_copy(streams[1]),
                            inheritable_copy(streams[2])};
    std::ranges::transform(copies, streams.begin(), &Handle::get);

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = streams[0];
    start.StartupInfo.hStdOutput = streams[1];
    start.StartupInfo.hStdError = streams[2];
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    require_success(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size) != 0);
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
        list{start.lpAttributeList, DeleteProcThreadAttributeList};
    require_success(UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                              static_cast<void*>(streams.data()), sizeof streams,
                                              nullptr, nullptr) != 0);

    // It waits until it is in the job, so that whatever it starts is in there too.
    PROCESS_INFORMATION started{};
    require_success(
        CreateProcessW(program.c_str(), command_line_of(command).data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                       nullptr, &start.StartupInfo, &started) != 0);
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(Handle{started.hThread}.get());
    return Handle{started.hProcess};
}

/// An unnamed pipe cannot be waited for, so a read or a write is tried again and again.
template <typename Transfer>
std::optional<std::size_t> poll_pipe(std::chrono::milliseconds within, const Transfer& transfer) {
    const auto end = std::chrono::steady_clock::now() + within;
    DWORD count = 0;
    while (transfer(count)) {
        if (count > 0 || std::chrono::steady_clock::now() >= end) {
            return count;
        }
        Sleep(1);
    }
    return std::nullopt;
}

}  // namespace

struct ChildProcess::Handles {
    Handle to_child;
    Handle from_child;
    /// A write that does not fit into the pipe at once writes nothing.
    std::size_t largest_write = 0;
    Handle job = new_job();
    Handle process;
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): Unix needs its own copy.
ChildProcess::ChildProcess(std::vector<std::string> command, const ProcessOptions& options)
    : handles_{std::make_unique<Handles>()} {
    constexpr int usual_buffer_bytes = 1 << 16;
    const int input_bytes = options.input_buffer_bytes.value_or(usual_buffer_bytes);
    handles_->largest_write = static_cast<std::size_t>(input_bytes) / 4;
    Handle its_input;
    Handle its_output;
    open_pipe(its_input, handles_->to_child, input_bytes);
    open_pipe(handles_->from_child, its_output, usual_buffer_bytes);
    DWORD never_waits = PIPE_NOWAIT;
    SetNamedPipeHandleState(handles_->to_child.get(), &never_waits, nullptr, nullptr);

    const Handle nowhere{
        CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr)};
    std::array streams{its_input.get(), its_output.get(), nowhere.get()};
    if (options.log != nullptr) {
        streams[1] = streams[2] = handle_of(options.log);
    }
    try {
        handles_->process = start_process(command, streams, handles_->job.get());
    } catch (const std::system_error& error) {
        start_error_ = error.code();
    }
}

ChildProcess::~ChildProcess() {
    if (handles_->process) {
        TerminateProcess(handles_->process.get(), 1);
        WaitForSingleObject(handles_->process.get(), INFINITE);
    }
}

bool ChildProcess::can_run(const std::string& program) {
    return !executable_named(program).empty();
}

void ChildProcess::close_input() {
    handles_->to_child.reset();
}

std::optional<std::size_t> ChildProcess::write_some(std::string_view bytes) const {
    const auto wanted = static_cast<DWORD>(std::min(bytes.size(), handles_->largest_write));
    return poll_pipe(poll_interval, [&](DWORD& count) {
        return WriteFile(handles_->to_child.get(), bytes.data(), wanted, &count, nullptr) != 0;
    });
}

std::optional<std::size_t> ChildProcess::read_some(std::span<char> room) const {
    HANDLE pipe = handles_->from_child.get();
    return poll_pipe(poll_interval, [&](DWORD& count) {
        DWORD waiting = 0;
        return PeekNamedPipe(pipe, nullptr, 0, nullptr, &waiting, nullptr) != 0 &&
               (waiting == 0 ||
                ReadFile(pipe, room.data(), static_cast<DWORD>(room.size()), &count, nullptr) != 0);
    });
}

ChildProcess::ExitStatus ChildProcess::poll_exit() const {
    constexpr DWORD could_not_run = 127;
    DWORD code = could_not_run;
    if (HANDLE process = handles_->process.get()) {
        if (WaitForSingleObject(process, static_cast<DWORD>(poll_interval.count())) ==
            WAIT_TIMEOUT) {
            return {};
        }
        GetExitCodeProcess(process, &code);
    }
    return {.code = static_cast<int>(code)};
}

}  // namespace parlor::app
