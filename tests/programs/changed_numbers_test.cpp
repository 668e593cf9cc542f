// A program whose numbers are dragged runs as it would if they were saved.

#include "catalog.h"
#include "core/programs/live_run.h"
#include "core/programs/program_files.h"
#include "support/fuzzer.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

#include <utility>

namespace hitlab::tests {
namespace {

std::string all_that_is_printed_by(Runner& runner)
{
    LiveRun run(runner, {});
    std::string printed;
    while (run.go_on(0)) {
        for (const SharedEvent& event : run.take_news().events) {
            printed += event->text() != nullptr ? *event->text() + "\n" : "";
        }
    }
    return printed + run.state().problem;
}

// As in the window, one runner takes each set of numbers in turn.
void check_that_saving_changes_nothing(const std::string& name, const std::string& source,
                                       std::size_t rounds)
{
    const Scratch scratch;
    const Program program = read_program(path_of(scratch.write(name, source)), all_games());
    const CancelFlag never = false;
    const std::unique_ptr<Runner> dragged = runner_for(program, never, Extras::sliders_and_tracing);
    std::string last = all_that_is_printed_by(*dragged);
    Random random(4);
    for (std::size_t round = 0; round < fuzz_rounds(rounds); ++round) {
        ChangedNumbers changed;
        for (const SourceNumber& number : numbers_in(source, program.language())) {
            const double value = random.between(1, 40) * (random.below(3) == 0 ? -1 : 1);
            if (!number.must_be_constant && random.below(4) > 0) {
                changed.set(number,
                            number.must_be_whole || random.below(2) == 0 ? value : value / 7);
            }
        }
        dragged->take_numbers(changed);
        const std::string printed = all_that_is_printed_by(*dragged);
        CAPTURE(changed.in_words());
        const Program saved =
            read_program(path_of(scratch.write(name, with_numbers(source, changed))), all_games());
        CHECK(all_that_is_printed_by(*runner_for(saved, never)) == printed);
        CHECK(printed.ends_with("end\n"));
        CHECK(printed != std::exchange(last, printed));
    }
}

} // namespace

TEST_SUITE_BEGIN("programs");

TEST_CASE("changed numbers: the saved Python runs as the dragged one did")
{
    check_that_saving_changes_nothing("a.py",
                                      "A = -5\nB, C = 1e3, 0x10\nprint(A, B, C, A-1, 3 ** "
                                      "int('2'), -2.5, 7 // 2)\nprint('end')\n",
                                      3);
}

TEST_CASE("changed numbers: the saved C++ runs as the dragged one did")
{
    check_that_saving_changes_nothing("a.cpp", R"(#include "ccc_win.h"
#include <iostream>
#define GAP 3
const double STEP = 50;
const float FINE = 2.5f;
const int SIZE = 2;
int row[SIZE] = {4, 0x10};
int ccc_win_main()
{
    cout.precision(string("all seventeen dig").size());
    cout << STEP / 4 << " " << FINE * 0.1f << " " << 7 / GAP << " " << row[SIZE - SIZE]-1 << "\n";
    if (1e3 < -2) cout << "less ";
    cout << "end\n";
    return 0;
}
)",
                                      2);
}

TEST_CASE("changed numbers: C++ is compiled again only for a constant")
{
    const Scratch scratch;
    // A bit field's width is a constant that Hitlab does not know of, so it must find that out.
    for (const std::string_view more : {"", "struct Flags { int set : 1; };"}) {
        const std::string source =
            "#include \"ccc_win.h\"\n#include <iostream>\nconst int N = 2, STEP = 5;\n"
            "char row[N];" +
            std::string(more) +
            "\nint ccc_win_main() { cout << sizeof row << STEP << endl; return 0; }\n";
        const Program program = read_program(path_of(scratch.write("a.cpp", source)), all_games());
        const std::vector<SourceNumber> numbers = numbers_in(source, Language::cpp);
        CancelFlag forbids_a_compile = false;
        const std::unique_ptr<Runner> runner =
            runner_for(program, forbids_a_compile, Extras::sliders);
        ChangedNumbers changed;
        changed.set(numbers[0], 3);
        changed.set(numbers[1], 6);
        runner->take_numbers(changed);
        CHECK(all_that_is_printed_by(*runner) == "36\n");

        changed.set(numbers[1], 7);
        forbids_a_compile = true; // waiting for one would throw Cancelled
        runner->take_numbers(changed);
        forbids_a_compile = false;
        CHECK(all_that_is_printed_by(*runner) == "37\n");
    }
}

TEST_SUITE_END();

} // namespace hitlab::tests
