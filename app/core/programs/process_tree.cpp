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

std::map<std::string, std::string> own_environment()
{
    std::map<std::string, std::string> variables;
    for (char** each = environ; *each != nullptr; ++each) {
        const std::string_view entry = *each;
        if (const std::size_t equals = entry.find('=', 1); equals != std::string_view::npos) {
            variables.emplace(entry.substr(0, equals), entry.substr(equals + 1));
        }
    }
    return variables;
}

#ifdef _WIN32

void prepare_for_children()
{
    // Or a py.exe among the students' files in the current folder would be found first.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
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
