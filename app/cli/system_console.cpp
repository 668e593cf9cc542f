#include "cli/system_console.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace hitlab::cli {
namespace {

Stream kind_of_stream(int descriptor)
{
    return isatty(descriptor) != 0 ? Stream::terminal : Stream::pipe;
}

} // namespace

SystemConsole::SystemConsole()
    : console_{std::cin, std::cout, std::cerr, kind_of_stream(0), kind_of_stream(2)}
{
    std::ios::sync_with_stdio(false);
#ifdef _WIN32
    // The console outlives Hitlab, so it gets its own pages back, also after Ctrl+C.
    old_code_pages_.emplace([in = GetConsoleCP(), out = GetConsoleOutputCP()] {
        std::cout.flush();
        SetConsoleCP(in);
        SetConsoleOutputCP(out);
    });
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#endif
}

} // namespace hitlab::cli
