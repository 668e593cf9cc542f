// Plays a script to the program that it is linked with: the answers, the console and the clock.
// It is compiled on the student's machine, so it does without the headers that are slow to compile.

#include "hitlab_process.h"

#include <cctype>
#include <cfloat>
#include <cstdarg>
#include <exception>
#include <iostream>
#include <new>

namespace hitlab {
namespace {

const std::size_t longest_line = 10000; // on the console of a live run
const int most_watched = 50000;         // comparisons without a wait
const int reads_in_a_tick = 200;        // of the clock, by a program that waits by watching it
const int between_glimpses = 3000000;   // comparisons, in a loop that may be endless
const double tick = 0.01;               // seconds
const double shortest_pause = 0.0001;

// The program's global variables may be made before this file's, so these are made on first use.
struct Run {
    Script script;
    std::size_t replies_given = 0;
    std::string unfinished; // the console's last line so far
    int console_line = 0;
    int shapes = 0;
    double seconds = 0;
    double seconds_recorded = 0;
    int clock_reads = 0; // since it last moved
    bool is_traced = false;
    int watched = 0;
    int unwatched = 0;
    bool has_cleared = false;             // since the last wait
    std::vector<std::string> comparisons; // the latest of each, in JSON
};

Run& run()
{
    static Run* const only = new Run;
    return *only;
}

bool is_live()
{
    return run_log->state.is_live;
}

// One step of the timeline, with the comparisons that led to it.
void add_step(int line, std::size_t bytes, const std::string& fields)
{
    if (!is_live() && run().seconds != run().seconds_recorded) {
        run().seconds_recorded = run().seconds;
        add_event(0, 0, "\"clock\"," + json_numbers(&run().seconds, 1));
    }
    if (run().is_traced) {
        std::string comparisons;
        for (const std::string& each : run().comparisons) {
            comparisons += (comparisons.empty() ? "" : ",") + each;
        }
        run().comparisons.clear();
        add_event(line, 0, "\"step\",[],[],[" + comparisons + "]");
    }
    add_event(line, bytes, fields);
}

void finish_line()
{
    add_step(run().console_line, 0, "\"said\"," + json_text(run().unfinished));
    run().unfinished.clear();
}

void finish_any_line()
{
    if (!run().unfinished.empty()) {
        finish_line();
    }
}

void finish_run()
{
    finish_any_line();
    if (!run().comparisons.empty()) {
        add_step(0, 0, "\"stopped\"");
    }
}

// `until` is a time in JSON, or null.
Input wait_for(const char* hears, const std::string& until)
{
    stop_timing();
    send_report(",\"unfinished\":" + json_text(run().unfinished) + ",\"waits\":[[" + hears + "]," +
                until + "," + std::to_string(run_log->state.last_line) + "]");
    const Input given = read_input(scripts);
    if (given.kind == "stop") {
        end_run("waiting", "");
    }
    run().seconds = given.seconds;
    run().clock_reads = run().watched = run().unwatched = 0;
    run().has_cleared = false;
    start_timing();
    return given;
}

Reply ask(int line, const std::string& prompt, const char* wants)
{
    finish_any_line();
    add_step(line, prompt.size(),
             "\"asked\"," + json_text(prompt) + ",\"" + wants + "\",null,null");
    if (is_live()) {
        const bool wants_a_click = std::strcmp(wants, "click") == 0;
        return wait_for(wants_a_click ? "\"click\",\"fresh\"" : "\"text\"", "null").reply;
    }
    if (run().replies_given == run().script.replies.size()) {
        end_run("waiting", "");
    }
    start_timing(); // a delay after each move must not add up to the limit
    return run().script.replies[run().replies_given++];
}

std::string typed_line()
{
    std::string prompt;
    prompt.swap(run().unfinished);
    return ask(run().console_line, prompt, "text").text + "\n";
}

bool is_finite(double number)
{
    return number >= -DBL_MAX && number <= DBL_MAX;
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

const double* adjustable = nullptr;

static void read_adjustable_numbers()
{
    static std::vector<double>* const values = new std::vector<double>; // it outlives the globals
    if (std::FILE* const file = std::fopen("../numbers", "r")) {
        for (char line[40]; std::fgets(line, sizeof line, file) != nullptr;) {
            values->push_back(std::strtod(line, nullptr));
        }
        std::fclose(file);
    }
    adjustable = values->data();
}

int start_run()
{
    static const std::ios_base::Init streams;
    std::ios_base::sync_with_stdio(false); // or the program's own call would undo what follows
    run().script = next_script();
    read_adjustable_numbers();
    run().is_traced = is_live() && run().script.has("traced");
    if (!run().script.has("own_seeds")) {
        std::srand(run().script.seed);
    }

    Console* const console = new Console;
    std::cin.rdbuf(console);
    std::cout.rdbuf(console);
    std::cerr.rdbuf(console);
    std::clog.rdbuf(console);
    std::set_terminate(report_exception);
    std::set_new_handler([] { end_run("limit", too_large); });
    return std::atexit(finish_run);
}

// A changed copy has its number after that name.
int own_line(const char* file, int line)
{
    return std::strstr(file, "hitlab_program") == file ? line : 0;
}

void ran(int line)
{
    add_event(line, 0, "\"ran\"");
}

void opened(int line, double pixels, double left, double top, double right, double bottom)
{
    const double numbers[] = {pixels, pixels, left, top, right, bottom};
    add_step(line, sizeof numbers, "\"opened\",\"\"," + json_numbers(numbers, 6) + ",\"\",true");
}

void drew(int line, const char* form, const double* numbers, int count, double size,
          const std::string& text, const char* look)
{
    double sum = size;
    for (int index = 0; index < count; ++index) {
        sum += numbers[index];
    }
    if (is_live() && !is_finite(sum)) {
        run_log->state.line_at_infinity = line;
        return;
    }
    add_step(line, text.size() + bytes_in_a_number * count,
             "\"drew\"," + std::to_string(++run().shapes) + ",\"" + form + "\",[" +
                 json_numbers(numbers, count) + "]," + json_numbers(&size, 1) + "," +
                 json_text(text) + ",\"\",\"\"," + look);
}

// An animation that waits by counting never sleeps, so a repeat takes a tick, as a poll does.
void erased(int line)
{
    if (is_live() && run().has_cleared) {
        pause_for(tick);
    }
    run().has_cleared = true;
    add_step(line, 0, "\"erased\",null");
}

// On the console the answer stands right after its prompt.
Reply ask_in_the_window(int line, const std::string& prompt, const char* wants)
{
    const bool lacks_a_space = !prompt.empty() && prompt[prompt.size() - 1] != ' ';
    const bool is_typed = std::strcmp(wants, "click") != 0;
    return ask(line, is_live() && is_typed && lacks_a_space ? prompt + " " : prompt, wants);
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

void seed(int line, const char* as_written, unsigned value)
{
    if (run().script.has("own_seeds")) {
        std::srand(value);
    } else if (as_written[std::strspn(as_written, "0123456789uU")] == '\0' &&
               std::isdigit(static_cast<unsigned char>(as_written[0]))) {
        run_log->state.fixed_seed_line = line;
    }
}

void pause_for(double seconds)
{
    if (is_live()) {
        const double until = run().seconds + (seconds > shortest_pause ? seconds : shortest_pause);
        wait_for("", json_numbers(&until, 1));
    } else {
        run_log->state.has_paused = true;
        run().seconds += seconds > shortest_pause ? seconds : shortest_pause;
    }
}

// Looking at the clock moves it on, so that a loop that waits for it ends.
double read_clock()
{
    if (!is_live()) {
        run_log->state.has_paused = run_log->state.has_paused || run().seconds > 1;
        return ++run().seconds;
    }
    if (++run().clock_reads > reads_in_a_tick) {
        pause_for(tick);
    }
    return run().seconds;
}

long first_second()
{
    return is_live() ? 1700000000 + run().script.seed % 100000 * 1001L : 0;
}

long time_of_day()
{
    run_log->state.has_read_the_date = is_live();
    return (first_second() + static_cast<long>(read_clock())) % (24 * 3600);
}

bool watches_comparisons()
{
    if (run().watched == most_watched && ++run().unwatched == between_glimpses) {
        run().unwatched = 0;
        send_report(",\"unfinished\":" + json_text(run().unfinished));
    }
    if (run().is_traced && run().watched < most_watched && ++run().watched == most_watched) {
        run().comparisons.clear(); // the next step would take them for its own
    }
    return run().is_traced && run().watched < most_watched;
}

void compared(int line, const char* code, const std::string& left, const char* sign,
              const std::string& right, bool result)
{
    const std::string which = "[" + std::to_string(line) + "," + json_text(code) + ",";
    std::vector<std::string>& all = run().comparisons;
    std::size_t index = 0;
    while (index < all.size() && all[index].compare(0, which.size(), which) != 0) {
        ++index;
    }
    if (index == all.size()) {
        all.push_back(which);
    }
    all[index] = which + "[" + left + ",\"" + sign + "\"," + right + "]," +
                 (result ? "true" : "false") + ",0]";
}

std::string side_of(double number)
{
    return is_finite(number) ? json_numbers(&number, 1) : "\"...\"";
}

std::string side_of(const std::string& text, char quote)
{
    const std::size_t longest = 24;
    return json_text(quote + text.substr(0, longest) + quote +
                     (text.size() > longest ? "..." : ""));
}

} // namespace hitlab
