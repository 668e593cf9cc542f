#pragma once

// What a program prints and reads. A part of hitlab_host.cpp.

#include "hitlab_run.h"

#include <cctype>
#include <cstdarg>
#include <iostream>

namespace hitlab {
namespace {

const std::size_t longest_line = 10000; // in a live run

std::string typed_line()
{
    std::string prompt;
    prompt.swap(run().unfinished);
    return ask(run().console_line, prompt, "text").text + "\n";
}

class Console : public std::streambuf {
    int overflow(int letter) override
    {
        spend(1);
        if (letter != '\n' && letter != EOF) {
            run().unfinished += static_cast<char>(letter);
        }
        if (letter == '\n' || (is_live() && run().unfinished.size() > longest_line)) {
            finish_line();
        }
        return 0;
    }

    int underflow() override
    {
        typed_ = typed_line();
        setg(&typed_[0], &typed_[0], &typed_[0] + typed_.size());
        return static_cast<unsigned char>(typed_[0]);
    }

    std::string typed_;
};

} // namespace

void console_line(int line)
{
    run().console_line = line;
}

int print(int line, const char* format, ...)
{
    char text[4096];
    va_list values;
    va_start(values, format);
    const int length = std::vsnprintf(text, sizeof text, format, values);
    va_end(values);
    console_line(line);
    std::cout << text;
    return length;
}

int scan(int line, const char* format, ...)
{
    console_line(line);
    const std::string typed = typed_line();
    va_list places;
    va_start(places, format);
    const int count = std::vsscanf(typed.c_str(), format, places);
    va_end(places);
    return count;
}

int next_letter(int line)
{
    console_line(line);
    return std::cin.rdbuf()->sbumpc();
}

int next_key(int line)
{
    console_line(line);
    const std::string typed = typed_line();
    return typed[0] == '\n' ? '\r' : static_cast<unsigned char>(typed[0]);
}

// No command is ever run. Those that only print, wait or tidy the console are followed.
int run_command(int line, const char* command)
{
    std::istringstream commands(command != nullptr ? command : "");
    for (std::string one; std::getline(commands >> std::ws, one, '&');) {
        std::string name;
        while (name.size() < one.size() &&
               std::isalpha(static_cast<unsigned char>(one[name.size()]))) {
            name += static_cast<char>(std::tolower(one[name.size()]));
        }
        const auto is_among = [&name](const char* names) {
            return std::strstr(names, (" " + name + " ").c_str()) != nullptr;
        };
        if (name == "echo") {
            print(line, "%s\n", one.size() > 5 ? one.c_str() + 5 : "");
        } else if (is_among(" pause read sleep timeout ")) {
            pause_for(1);
        } else if (!one.empty() && !is_among(" chcp clear cls color mode stty title tput ")) {
            run_log->state.last_line = line;
            end_run("unsupported", starts_another);
        }
    }
    return 0;
}

} // namespace hitlab
