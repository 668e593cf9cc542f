// Starts each run of the program that it is linked with. It is compiled on the student's machine,
// so it is one unit, and does without the headers that are slow to compile.

#include "hitlab_clock.h"
#include "hitlab_comparisons.h"
#include "hitlab_console.h"
#include "hitlab_drawing.h"

#include <exception>
#include <new>

namespace hitlab {
namespace {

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

void unsupported(const char* what)
{
    end_run("unsupported", std::string("Hitlab cannot follow ") + what);
}

void assert_failed(int line, const char* condition)
{
    finish_any_line();
    run_log->state.last_line = line;
    end_run("error", std::string("it stopped at assert(") + condition + "), which is false");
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

} // namespace hitlab
