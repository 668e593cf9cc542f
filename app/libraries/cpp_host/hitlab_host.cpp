// Plays a script to the program that it is linked with: the answers, the console and the clock.

#include "hitlab_process.h"

#include <cctype>
#include <cstdarg>
#include <exception>
#include <iostream>
#include <new>

namespace hitlab {
namespace {

// The program's global variables may be made before this file's, so these are made on first use.
struct Run {
    std::string script;
    std::size_t next_reply = 0; // a place in the script
    std::string unfinished;     // the console's last line so far
    int console_line = 0;
    int shapes = 0;
    long seconds = 0;
};

Run& run()
{
    static Run* const only = new Run;
    return *only;
}

void finish_line()
{
    add_event(run().console_line, 0, "\"said\"," + json_text(run().unfinished));
    run().unfinished.clear();
}

void finish_any_line()
{
    if (!run().unfinished.empty()) {
        finish_line();
    }
}

void append_utf8(std::string& text, unsigned long code)
{
    if (code >= 0x800) {
        text += static_cast<char>(0xE0 | code >> 12);
        text += static_cast<char>(0x80 | (code >> 6 & 0x3F));
    } else if (code >= 0x80) {
        text += static_cast<char>(0xC0 | code >> 6);
    }
    text += static_cast<char>(code < 0x80 ? code : 0x80 | (code & 0x3F));
}

// Each is ["TEXT",X,Y,SECONDS].
Reply read_reply()
{
    const std::string& script = run().script;
    std::size_t at = script.find("[\"", run().next_reply);
    if (at == std::string::npos) {
        end_run("waiting", "");
    }
    Reply reply = Reply();
    for (at += 2; script[at] != '"'; ++at) {
        if (script[at] != '\\') {
            reply.text += script[at];
        } else if (script[++at] == 'u') {
            append_utf8(reply.text, std::strtoul(script.substr(at + 1, 4).c_str(), nullptr, 16));
            at += 4;
        } else {
            reply.text += script[at] == 't' ? '\t' : script[at];
        }
    }
    run().next_reply = at;
    reply.x = std::atof(&script[at + 2]);
    reply.y = std::atof(&script[script.find(',', at + 2) + 1]);
    return reply;
}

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
        if (letter == '\n') {
            finish_line();
        } else if (letter != EOF) {
            run().unfinished += static_cast<char>(letter);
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

void report_exception()
{
    try {
        if (std::current_exception()) {
            std::rethrow_exception(std::current_exception());
        }
    } catch (const std::exception& error) {
        end_run("error", std::string("it crashed with an exception (") + error.what() + ")");
    } catch (...) {
    }
    end_run("error", "it crashed with an exception");
}

} // namespace

int start_run()
{
    static const std::ios_base::Init streams;
    std::ios_base::sync_with_stdio(false); // or the program's own call would undo what follows
    run().script = next_script();
    const std::string seed = "\"seed\":";
    const char* digits = &run().script[run().script.rfind(seed) + seed.size()];
    std::srand(static_cast<unsigned>(std::strtoul(digits, nullptr, 10)));

    Console* const console = new Console;
    std::cin.rdbuf(console);
    std::cout.rdbuf(console);
    std::cerr.rdbuf(console);
    std::clog.rdbuf(console);
    std::set_terminate(report_exception);
    std::set_new_handler([] { end_run("limit", too_large); });
    return std::atexit(finish_any_line);
}

int own_line(const char* file, int line)
{
    return std::strcmp(file, "hitlab_program") == 0 ? line : 0;
}

void opened(int line, double pixels, double left, double top, double right, double bottom)
{
    const double numbers[] = {pixels, pixels, left, top, right, bottom};
    add_event(line, sizeof numbers, "\"opened\",\"\"," + json_numbers(numbers, 6));
}

void drew(int line, const char* form, const double* numbers, int count, double size,
          const std::string& text)
{
    add_event(line, text.size() + bytes_in_a_number * count,
              "\"drew\"," + std::to_string(++run().shapes) + ",\"" + form + "\",[" +
                  json_numbers(numbers, count) + "]," + json_numbers(&size, 1) + "," +
                  json_text(text) + ",\"\",\"\"");
}

void erased(int line)
{
    add_event(line, 0, "\"erased\",null");
}

Reply ask(int line, const std::string& prompt, const char* wants)
{
    finish_any_line();
    add_event(line, prompt.size(),
              "\"asked\"," + json_text(prompt) + ",\"" + wants + "\",null,null");
    return read_reply();
}

void unsupported(const char* what)
{
    end_run("unsupported", std::string("Hitlab cannot follow ") + what);
}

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

// Commands that only tidy the console or wait are skipped. No command is ever run.
int run_command(int line, const char* command)
{
    std::string name;
    for (; command != nullptr && std::isalpha(static_cast<unsigned char>(*command)); ++command) {
        name += static_cast<char>(std::tolower(*command));
    }
    name = " " + name + " ";
    if (std::strstr(" pause read sleep timeout ", name.c_str()) != nullptr) {
        run_log->state.has_paused = true;
    } else if (std::strstr(" cls clear color title mode chcp ", name.c_str()) == nullptr) {
        run_log->state.last_line = line;
        end_run("limit", starts_another);
    }
    return 0;
}

void ignore_seed(int line, const char* as_written)
{
    if (as_written[std::strspn(as_written, "0123456789uU")] == '\0' &&
        std::isdigit(static_cast<unsigned char>(as_written[0]))) {
        run_log->state.fixed_seed_line = line;
    }
}

// Each look at a clock moves it on, so that a loop that waits for it ends.
long next_second()
{
    run_log->state.has_paused = run_log->state.has_paused || run().seconds > 1;
    return ++run().seconds;
}

} // namespace hitlab
