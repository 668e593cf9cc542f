// Feeds damaged programs to all that scans a source, and damaged messages to the reader of a
// compiler's output. None of them may throw. Most useful under the sanitizers.

#include "catalog.h"
#include "core/programs/cpp/compiler.h"
#include "core/programs/cpp/cpp_source.h"
#include "core/programs/examples.h"
#include "core/source/watched_conditions.h"
#include "core/text/chance.h"
#include "core/text/names.h"
#include "support/fuzzer.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

#include <sstream>

namespace hitlab::tests {
namespace {

const std::vector<std::string> source_splinters{"\"",
                                                "'",
                                                "'''",
                                                "\\",
                                                "\\\n",
                                                "/*",
                                                "*/",
                                                "//",
                                                "#",
                                                "R\"(",
                                                ")\"",
                                                "\n",
                                                "\r",
                                                "\r\n",
                                                "\t",
                                                "(",
                                                ")",
                                                "[",
                                                "}",
                                                "<",
                                                ">",
                                                "<=",
                                                "==",
                                                "&&",
                                                "||",
                                                "!",
                                                "if (",
                                                "while (a < b)",
                                                "static_cast<",
                                                "\n#define ODD(x) x & 1\n",
                                                "\n#include \"",
                                                "\n#include <",
                                                "../",
                                                "\nimport ",
                                                "\nfrom ",
                                                " as ",
                                                "seed(",
                                                "\xC3",
                                                "\uFEFF",
                                                std::string(1, '\0'),
                                                std::string(310, 'x'),
                                                std::string(30, '(')};

// Short and dense, so that most damage lands on something that a scan looks for.
const std::vector<std::string> sound_cpp{
    "#include \"CCC_WIN.cpp\"\n#include \"sizes.h\" // mine\n # include <parts\\more.h>\nint x;\n",
    "if (a < b && !(c >= d || e == \"x\\\"\")) {}\nwhile (x<-5 or\n  f(y) /* z */ != 'c') {}\n",
    "#define BIG 1 << 4\nif (static_cast<int>(x) > v[i < 2]) srand(4);\nif ((n <= BIG)) rand();"};

const std::vector<std::string> sound_python{
    "from graphics import *\nimport random as r, helper # turtle\nr.seed(4)\n",
    "import math; import turtle as t\n'''a\nb'''\nif x <= 1.5e3: print(f\"{x}\\\"\")\n"};

// And now and then a whole program.
std::string damaged_source(Fuzzer& fuzzer, Language language)
{
    static const std::vector<ExampleProgram> examples = example_programs();
    if (fuzzer.below(20) == 0) {
        return fuzzer.damaged(std::string(examples[fuzzer.below(examples.size())].source));
    }
    return fuzzer.damaged(fuzzer.one_of(language == Language::cpp ? sound_cpp : sound_python));
}

Language language_for(std::size_t round)
{
    return round % 2 == 0 ? Language::cpp : Language::python;
}

// What follows the last line end counts only if it is not empty.
std::vector<std::string> cut_at_line_ends(const std::string& text)
{
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::string rejoined(const Tokens& tokens)
{
    std::string text;
    for (const Token& token : tokens) {
        REQUIRE_FALSE(token.text.empty());
        text += token.text;
    }
    return text;
}

std::string without_any(char letter, std::string text)
{
    std::erase(text, letter);
    return text;
}

bool has_within(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("fuzz: a program's tokens rejoin to its lines")
{
    Fuzzer fuzzer(4, source_splinters);
    for (std::size_t round = 0; round < fuzz_rounds(2'000); ++round) {
        const std::string source = damaged_source(fuzzer, language_for(round));
        CAPTURE(source);
        std::vector<std::string> lines;
        for (const Tokens& tokens : tokens_by_line(source, language_for(round))) {
            lines.push_back(rejoined(tokens));
        }
        REQUIRE(lines == cut_at_line_ends(without_any('\r', source)));

        const SourceCode code(source, language_for(round));
        std::string shown;
        for (int number = 1; number <= code.line_count(); ++number) {
            const std::string line = rejoined(code.line(number));
            REQUIRE(line.size() <= 303);
            shown += line;
        }
        REQUIRE(shown.find_first_of(std::string_view("\0\t\r\n", 4)) == std::string::npos);
        if (chance_in(code) != Chance::is_unused) {
            REQUIRE((has_within(shown, "rand") || has_within(shown, "seed") ||
                     has_within(shown, "Random")));
        }
    }
}

TEST_CASE("fuzz: watching a program's conditions replaces only comparisons, and moves no line")
{
    Fuzzer fuzzer(5, source_splinters);
    int watched = 0;
    for (std::size_t round = 0; round < fuzz_rounds(2'000); ++round) {
        const std::string source = damaged_source(fuzzer, Language::cpp);
        CAPTURE(source);
        std::vector<Edit> edits = watched_conditions(source);
        const std::string changed = with_edits(source, edits);
        for (const char line_end : {'\n', '\r'}) {
            REQUIRE(std::ranges::count(changed, line_end) == std::ranges::count(source, line_end));
        }
        std::ranges::stable_sort(edits, {}, &Edit::offset);
        std::size_t end = 0;
        for (const Edit& edit : edits) {
            REQUIRE(edit.offset >= end);
            end = edit.offset + edit.length;
            REQUIRE(end <= source.size());
            REQUIRE(is_one_of(source.substr(edit.offset, edit.length),
                              {"", "<", ">", "<=", ">=", "==", "!="}));
        }
        watched += edits.empty() ? 0 : 1;
    }
    CHECK(watched > 500);
}

TEST_CASE("fuzz: the copy of a program differs only in its includes")
{
    const Scratch beside;
    std::filesystem::create_directory(beside.path("parts"));
    beside.write("sizes.h", "#include \"parts/more.h\"\n");
    beside.write("parts/more.h", "#include \"../sizes.h\"\n");
    const Program program = program_from(beside.path("main.cpp"), sound_cpp[0], all_games());
    const ScratchFolder folder;
    REQUIRE(copy_source(program, program.source, folder).neighbours == 2);

    Fuzzer fuzzer(6, source_splinters);
    for (std::size_t round = 0; round < fuzz_rounds(1'000); ++round) {
        const std::string source = fuzzer.damaged(program.source);
        CAPTURE(source);
        const std::vector<std::string> lines =
            cut_at_line_ends(source.substr(source.starts_with("\uFEFF") ? 3 : 0));
        const CopiedSource copied = copy_source(program, source, folder);
        const std::vector<std::string> copy = cut_at_line_ends(copied.text);
        REQUIRE(copied.neighbours <= 2);
        REQUIRE(copy.size() == lines.size() + 1);
        REQUIRE(copy[0].starts_with("#line 1 "));
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const std::string tight = without_any(' ', without_any('\t', lines[index]));
            REQUIRE((copy[index + 1] == lines[index] || tight.starts_with("#include")));
        }
    }
}

TEST_CASE("fuzz: a program's library is one that it names or misspells, in its own language")
{
    const Scratch beside;
    Fuzzer fuzzer(7, source_splinters);
    int with_a_library = 0;
    for (std::size_t round = 0; round < fuzz_rounds(1'000); ++round) {
        const Language language = language_for(round);
        const std::string source = damaged_source(fuzzer, language);
        CAPTURE(source);
        Program program = program_from(
            beside.path(language == Language::cpp ? "main.cpp" : "main.py"), source, all_games());
        const std::string_view library = program.library.name;
        REQUIRE(program.source == source);
        REQUIRE(program.language() == language);
        // One slip leaves the start or the end of the name whole.
        const std::string_view stem = library.substr(0, library.find('.'));
        const std::string letters = plain_name(without_any('\0', source));
        REQUIRE((stem.empty() || has_within(letters, stem.substr(0, 2)) ||
                 has_within(letters, stem.substr(4))));
        find_library_and_game(program, all_games());
        REQUIRE(program.library.name == library);
        REQUIRE((program.game == nullptr || program.game->assignment->library == library));
        with_a_library += library.empty() ? 0 : 1;
    }
    CHECK(with_a_library > 200);
}

TEST_CASE("fuzz: the reader of a compiler's errors")
{
    const std::vector<std::string> messages{
        "hitlab_program:12:5: error: 'x' was not declared in this scope",
        "sizes.h:3:10: fatal error: 'conio.h' file not found",
        "C:\\work\\main.cpp(12): error C2065: 'x': undeclared identifier",
        "collect2: error: ld returned 1 exit status"};
    Fuzzer fuzzer(8, {":", ": ", "(", ")", "-", ": error", ": fatal error", "4000000000",
                      "99999999999999999999", "\xC3", std::string(1, '\0')});
    int survivors = 0;
    for (std::size_t round = 0; round < fuzz_rounds(10'000); ++round) {
        const std::string line = fuzzer.damaged(fuzzer.one_of(messages));
        CAPTURE(line);
        for (const CompilerError& error : errors_in({line})) {
            REQUIRE(has_within(line, "error"));
            REQUIRE(line.starts_with(error.file));
            REQUIRE(line.ends_with(": " + error.message));
            REQUIRE(error.line >= 0);
            REQUIRE((error.line == 0 || has_within(line, std::to_string(error.line))));
            ++survivors;
        }
    }
    CHECK(survivors > 3'000);
}

TEST_CASE("compiler's errors: a line that no int holds is no line")
{
    CHECK(errors_in({"hitlab_program:4000000000:5: error: no"}).at(0).line == 0);
}

TEST_SUITE_END();

} // namespace hitlab::tests
