#include "cli/system_console.h"

#include <iostream>

#ifdef _WIN32
#include <array>
#include <io.h>
#include <sstream>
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

#ifdef _WIN32

// Only in UTF-16 does every version of the console take and give all letters.
class WideConsole : public std::stringbuf {
public:
    explicit WideConsole(HANDLE handle) : handle_(handle) {}

private:
    int sync() override
    {
        const std::string text = str();
        str("");
        std::wstring wide(text.size(), L'\0');
        const int length =
            MultiByteToWideChar(CP_UTF8, 0, text.data(), size_of(text), wide.data(), size_of(wide));
        DWORD written = 0;
        WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(length), &written, nullptr);
        return 0;
    }

    int underflow() override
    {
        constexpr wchar_t ctrl_z = 26;
        std::array<wchar_t, 8192> wide{};
        DWORD count = 0;
        ReadConsoleW(handle_, wide.data(), wide.size(), &count, nullptr);
        if (count == 0 || wide.front() == ctrl_z) {
            return EOF;
        }
        std::string line(3 * wide.size(), '\0');
        line.resize(static_cast<std::size_t>(
            WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(count), line.data(),
                                size_of(line), nullptr, nullptr)));
        std::erase(line, '\r');
        str(line);
        return std::stringbuf::underflow();
    }

    static int size_of(const auto& text) { return static_cast<int>(text.size()); }

    HANDLE handle_;
};

void widen_if_a_console(std::ios& stream, DWORD which)
{
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(which), &mode) != 0) {
        stream.rdbuf(new WideConsole(GetStdHandle(which))); // the stream outlives any owner
        stream.setf(std::ios::unitbuf);
    }
}

#endif

} // namespace

SystemConsole::SystemConsole()
    : console_{std::cin, std::cout, std::cerr, kind_of_stream(0), kind_of_stream(2)}
{
    std::ios::sync_with_stdio(false);
#ifdef _WIN32
    widen_if_a_console(std::cin, STD_INPUT_HANDLE);
    widen_if_a_console(std::cout, STD_OUTPUT_HANDLE);
    widen_if_a_console(std::cerr, STD_ERROR_HANDLE);
    // cmd and cl write in the console's code page, even into a pipe.
    old_code_page_.emplace([page = GetConsoleOutputCP()] { SetConsoleOutputCP(page); });
    SetConsoleOutputCP(CP_UTF8);
#endif
}

} // namespace hitlab::cli
