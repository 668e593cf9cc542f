#include "core/programs/process_tree.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string_view>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
extern char** environ;
#endif

namespace hitlab {

namespace {

constexpr const char* strays = "it crashed: it used memory that is not its own";

} // namespace

void add_variable(Environment& variables, std::string_view entry)
{
    if (const std::size_t equals = entry.find('=', 1); equals != std::string_view::npos) {
        std::string name(entry.substr(0, equals));
#ifdef _WIN32
        CharUpperA(name.data()); // there Path and PATH are one variable
#endif
        variables.emplace(name, entry.substr(equals + 1));
    }
}

std::vector<std::string> own_environment_with(Environment changes)
{
    for (char** each = environ; *each != nullptr; ++each) {
        add_variable(changes, *each);
    }
    std::vector<std::string> entries;
    for (const auto& [name, value] : changes) {
        entries.emplace_back(name).append("=").append(value);
    }
    return entries;
}

#ifdef _WIN32

void prepare_for_children()
{
    // Or a py.exe among the students' files in the current folder would be found first.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
}

std::filesystem::path with_ascii_names(const std::filesystem::path& folder)
{
    std::wstring name(MAX_PATH, L'\0');
    const DWORD length = GetShortPathNameW(folder.c_str(), name.data(), MAX_PATH);
    return length > 0 && length < MAX_PATH ? name.substr(0, length) : folder.native();
}

std::string crash_in_words(int exit_status)
{
    switch (static_cast<DWORD>(exit_status)) {
    case EXCEPTION_ACCESS_VIOLATION:
        return strays;
    case EXCEPTION_STACK_OVERFLOW:
        return "it crashed: it ran out of stack, as when a function calls itself without end";
    default:
        return "it crashed (status " + std::to_string(static_cast<DWORD>(exit_status)) + ")";
    }
}

// A job holds the process and its descendants, such as the Python that py.exe starts. It is also
// the only way that Windows has to limit memory.
std::function<void()> adopt_process_tree(int id)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = SIZE_T{1} << 30;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const HANDLE process =
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(id));
    AssignProcessToJobObject(job, process);
    CloseHandle(process);

    return [job] {
        TerminateJobObject(job, 1);
        // A folder cannot be removed while a process still stands in it.
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count{};
        for (int tries = 0; tries < 1000; ++tries) {
            if (!QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &count,
                                           sizeof count, nullptr) ||
                count.ActiveProcesses == 0) {
                break;
            }
            Sleep(2);
        }
        CloseHandle(job);
    };
}

#else

void prepare_for_children()
{
    std::signal(SIGPIPE, SIG_IGN); // a child may die while it is being written to

    // reproc closes every file number up to this limit in each child, and some systems allow a
    // million.
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_cur, 1024);
    setrlimit(RLIMIT_NOFILE, &files);
}

std::filesystem::path with_ascii_names(const std::filesystem::path& folder)
{
    return folder;
}

std::string crash_in_words(int exit_status)
{
    constexpr int by_a_signal = 128;
    return exit_status == by_a_signal + SIGSEGV
               ? strays
               : "it crashed (status " + std::to_string(exit_status) + ")";
}

std::function<void()> adopt_process_tree(int id)
{
    return [id] {
        // These waits leave the status for reproc. If it has taken it already, they fail, and the
        // number may be another process's.
        siginfo_t status{};
        if (waitid(P_PID, static_cast<id_t>(id), &status, WEXITED | WNOWAIT | WNOHANG) == 0) {
            kill(id, SIGKILL);
            waitid(P_PID, static_cast<id_t>(id), &status, WEXITED | WNOWAIT);
        }
        kill(-id, SIGKILL);
    };
}

#endif

} // namespace hitlab
