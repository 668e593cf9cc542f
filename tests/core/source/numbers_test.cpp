// Finding the numbers of a source, and writing other values in their places.

#include "core/source/changed_numbers.h"
#include "core/source/number_edits.h"
#include "core/source/number_scale.h"
#include "kit/number_text.h"
#include "support/fuzzer.h"

#include <doctest/doctest.h>

namespace hitlab::tests {
namespace {

constexpr Language in_python = Language::python;
constexpr Language in_cpp = Language::cpp;

// Such as "SIDE=200 144", of those that `is_wanted`.
std::string numbers_listed(std::string_view source, Language language,
                           bool SourceNumber::*is_wanted = nullptr)
{
    std::string list;
    for (const SourceNumber& number : numbers_in(source, language)) {
        if (is_wanted == nullptr || number.*is_wanted) {
            list += (list.empty() ? "" : " ") + number.name + (number.name.empty() ? "" : "=") +
                    exact(number.value);
        }
    }
    return list;
}

std::string with_the_first(double value, std::string_view source, Language language)
{
    ChangedNumbers changed;
    changed.set(numbers_in(source, language).at(0), value);
    return with_numbers(source, changed);
}

// Every number is dragged to 1000 more, and then the editor saves.
std::string after_a_save(const std::string& before, const std::string& after)
{
    NumberEdits edits(before, in_python, {});
    ChangedNumbers changed;
    for (const SourceNumber& number : edits.all()) {
        changed.set(number, number.value + 1000);
    }
    edits.change_to(changed);
    edits.end_drag();
    edits.take_source(after, in_python);
    return with_numbers(after, edits.now().changed);
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("source numbers: each way to write one is read, and nothing else")
{
    CHECK(numbers_listed("f(1e3, 0x10, 0b11, 0o17, 1_000, .5, 5., 2.5e-2, 3j)", in_python) ==
          "1000 16 3 15 1000 0.5 5 0.025");
    CHECK(numbers_listed("f(2.5f, 010, 1'000, 7u, 0xFFL, 'a', '1');", in_cpp) ==
          "2.5 8 1000 7 255");
    CHECK(numbers_listed("x2 = '3' # 4\nf(\"5\\\"6\", '''7\n8''', f'{9}')", in_python).empty());
    CHECK(numbers_listed(
              "#pragma warning(disable: 4996)\n#if 0\n#endif\nf(R\"(1\n2)\"); /* 3 */ // 4", in_cpp)
              .empty());
    CHECK(numbers_listed(std::string{'1', '\0', '2', '\0'}, in_cpp).empty());
}

TEST_CASE("source numbers: one with no name is labelled by what stands near it")
{
    const auto labels = [](std::string_view source, Language language) {
        std::string list;
        for (const SourceNumber& number : numbers_in(source, language)) {
            list += number.label + "|";
        }
        return list;
    };
    CHECK(labels("t.right(144)\nif far <= 5: x += 2", in_python) == "right(…)|far <= …|x += …|");
    CHECK(labels("sizes = [1,\n 2]", in_python) == "sizes = […]|sizes = […]|");
    CHECK(labels("for side in [1, 2]: pass", in_python) == "side in […]|side in […]|");
    CHECK(labels("t.goto((1, 2))", in_python) == "goto((…))|goto((…))|");
    CHECK(labels("int steps[] = {1, 2};", in_cpp) == "steps = {…}|steps = {…}|");
    CHECK(labels("vector<int> steps{1, 2};", in_cpp) == "steps{…}|steps{…}|");
    CHECK(labels("for a in [1, 2 * b]: pass", in_python) == "a in […]|a in […]|");
    CHECK(labels("for a in [b, 2 * b]: pass", in_python) == "a in […]|");
    CHECK(labels("for a in 1, 2: pass", in_python) == "a in …|a in …|");
    CHECK(labels("spots = [(1, a),\n (b, 2)]", in_python) == "spots = […]|spots = […]|");
    CHECK(labels("spot = a, 2", in_python) == "a, …|");
    CHECK(labels("[1, 2]", in_python) == "[…]|[…]|");
    CHECK(labels("ages = {'Al': 1,\n 'Bo': 2}", in_python) == "'Al': …|'Bo': …|");
}

TEST_CASE("source numbers: a minus is the number's own unless it subtracts")
{
    CHECK(numbers_listed("f(-1, a -2, (b)-3, c*-4, -5 ** d, True -6)\nreturn -7", in_python) ==
          "-1 2 3 -4 5 6 -7");
    CHECK(numbers_listed("#define LOW -1\nif (x<-2) i++ -3;", in_cpp) == "LOW=-1 -2 3");
}

TEST_CASE("source numbers: columns count characters")
{
    const auto place_in = [](std::string_view source) {
        return numbers_in(source, in_python).at(0).place();
    };
    CHECK(place_in("\uFEFFx = -5") == "1:5");
    CHECK(place_in("# a\r\n\r\n\tf('ж🐢', 5)") == "3:10");
    CHECK(place_in("# coding: cp1251\rf('\xE6\xE6', 5)") == "2:9");
}

TEST_CASE("source numbers: in Python a name counts if it is set once in its scope")
{
    CHECK(numbers_listed("A = 1\nB: float = 2 # two\nC, D = 3, 4; E = 5\nF = 6 * 7\nG = H = 8\n",
                         in_python) == "A=1 B=2 C=3 D=4 E=5 6 7 H=8");
    CHECK(numbers_listed(
              "a = 1\na += 2\nb = 3\nif x: b = 4\nc = 5\nfor c in y: pass\nd = 6\nd, e = f()\n",
              in_python) == "1 2 3 4 5 6");
    CHECK(numbers_listed(
              "size = 1\ndef f(size, turn=2):\n    size = 3\n    side = 4\ndef g():\n\tside = 5\n",
              in_python) == "size=1 2 3 side=4 side=5");
    CHECK(numbers_listed("score = 0\ndef f():\n    global score\n    score += 1\n", in_python) ==
          "0 1");
    CHECK(numbers_listed("N = 1\nf(\n  N=2,\n)\nrow[N] = 3\nself.N = 4\n", in_python) ==
          "N=1 2 3 4");
}

TEST_CASE("source numbers: in C++ too, by const, #define or a plain variable")
{
    CHECK(numbers_listed(
              "#define A 1\n#define B (2)\n#define C 3 * 4\nconst int D = 5, E = 6;\ndouble F{7};",
              in_cpp) == "A=1 B=2 3 4 D=5 E=6 F=7");
    CHECK(numbers_listed(
              "void f() { int a = 1; double b; b = 2; int c = 3; c++; int d = 4; cin >> d; }\n"
              "void g(int e = 5) { int c = 6; for (int i = 7; i < c; ++i) {} }",
              in_cpp) == "a=1 b=2 3 4 5 c=6 7");
    CHECK(numbers_listed(
              "void move(double& at);\nint main() { double x = 1, y = 2; move(x); show(y); }",
              in_cpp) == "1 y=2");
    CHECK(numbers_listed("struct Ball { double x = 1; };\nvoid f(Ball b) { b.x += 2; }", in_cpp) ==
          "1 2");
}

TEST_CASE("source numbers: a plus or brackets leave a number its name")
{
    CHECK(numbers_listed("A = +1\nB = (2)\nC, D = (-3), +4\nE = (5) * x\nF = [6]\nG = (7,)\n",
                         in_python) == "A=1 B=2 C=-3 D=4 5 6 7");
    CHECK(numbers_listed("#define A +1\nint B = (2), C = +3, D(+4), E = (5) * x, F = f(6);",
                         in_cpp) == "A=1 B=2 C=3 D=4 5 6");
}

TEST_CASE("source numbers: other ways to set a name, and a name that looks like a type")
{
    CHECK(numbers_listed("[p, q] = 1, 2\np = 3\nclass Ball:\n    SPEED = 4\nBall.SPEED = 5\n",
                         in_python) == "1 q=2 3 4 5");
    CHECK(numbers_listed("double delta_t = 1, speed = 2; size_t count = 3;", in_cpp) ==
          "delta_t=1 speed=2 count=3");
}

TEST_CASE("source numbers: a global that the program's own code may read early is a constant")
{
    const auto constants_after = [](const std::string& start) {
        return numbers_listed(start + "const double R = 5; void g() { h(6); }", in_cpp,
                              &SourceNumber::must_be_constant);
    };
    CHECK(constants_after("struct Ball { Ball(); }; Ball ball; ") == "R=5");
    CHECK(constants_after("double f(); double early = f(); ") == "R=5");
    CHECK(constants_after("struct Ball {}; Ball make() {} double f(); string title(\"a\"); ")
              .empty());
}

TEST_CASE("source numbers: C++ says which are whole, and which the compiler must know")
{
    CHECK(numbers_listed(
              "const int A = 1; const double B = 2; auto C = 3; float x = 4, y = 5; f(6, 7.0);",
              in_cpp, &SourceNumber::must_be_whole) == "A=1 C=3 6");
    CHECK(numbers_listed("#define A 1\nconst int B = A + 2; const int C = 3; int row[B][4];\n"
                         "void f() { switch (row[5][C]) { case 6: srand(time(0)); } }\n"
                         "constexpr double D = 7; double sides[] = {8, 9.5}; int turns[2] = {10};",
                         in_cpp, &SourceNumber::must_be_constant) == "A=1 2 4 6 0 D=7 8 2");
}

TEST_CASE("changed numbers: a new value is written like the old one")
{
    CHECK(with_the_first(90, "right(144)", in_python) == "right(90)");
    CHECK(with_the_first(2.5, "right(144)", in_python) == "right(2.5)");
    CHECK(with_the_first(1200, "x = 1e3", in_python) == "x = 1200.0");
    CHECK(with_the_first(1000, "x = 1e3", in_python) == "x = 1e3");
    CHECK(with_the_first(26, "x = 0x10", in_python) == "x = 0x1a");
    CHECK(with_the_first(-26, "x = 0xFF", in_python) == "x = -0x1A");
    CHECK(with_the_first(3, "float x = 2.5f;", in_cpp) == "float x = 3.0f;");
    CHECK(with_the_first(9, "f(010, 2)", in_cpp) == "f(011, 2)");
    CHECK(with_the_first(2.5, "double x = 5L;", in_cpp) == "double x = 2.5;");
    CHECK(with_the_first(7, "x = -100", in_python) == "x = 7");
}

TEST_CASE("changed numbers: a new sign never changes what the line means")
{
    CHECK(with_the_first(-5, "y = x-1;", in_cpp) == "y = x-(-5);");
    CHECK(with_the_first(-5, "y = x - 1", in_python) == "y = x - -5");
    CHECK(with_the_first(-5, "y = 3 ** x", in_python) == "y = (-5) ** x");
    CHECK(with_the_first(5, "return-1;", in_cpp) == "return 5;");
    CHECK(with_the_first(14, "y = 0xA+x;", in_cpp) == "y = 0xE +x;");
}

TEST_CASE("changed numbers: an editor's save keeps those that it left alone")
{
    CHECK(after_a_save("A = 1\nB = 2\n", "# new\nB = 3\nA = 1\n") == "# new\nB = 3\nA = 1001\n");
    CHECK(after_a_save("goto(5, 6)\n", "up()\ngoto(5, 7)\n") == "up()\ngoto(1005, 7)\n");
    CHECK(after_a_save("fd(9)\nlt(9)\nfd(9)\n", "fd(8)\nlt(9)\nfd(9)\nrt(7)\n") ==
          "fd(8)\nlt(1009)\nfd(1009)\nrt(7)\n");
    CHECK(after_a_save("fd(9)\n", "bk(9)\n") == "bk(9)\n");
}

TEST_CASE("changed numbers: a slider suits its number")
{
    const auto scale_of = [](std::string_view source) {
        const NumberScale scale = scale_for(numbers_in(source, in_python).at(0), {});
        return exact(scale.range.from) + " to " + exact(scale.range.to) + " by " +
               exact(scale.notch);
    };
    CHECK(scale_of("SIDES = 3") == "0 to 10 by 1");
    CHECK(scale_of("TURN = 144") == "0 to 500 by 1");
    CHECK(scale_of("SHRINK = 0.72") == "0 to 2 by 0.01");
    CHECK(scale_of("DROP = -40") == "-100 to 100 by 1");
    CHECK(scale_of("SUN_X = 60") == "-200 to 200 by 1");
    CHECK(NumberScale{{0, 1}, 0.01}.snapped(0.2871) == 0.29);
}

TEST_CASE("fuzz: a changed source differs only in its number, which reads back as it was set")
{
    const std::vector<std::string> sound{
        "A = -5\r\nB, C = 1e3, 0x10\r\ndef f(n=2):\r\n\treturn n-1 + 3 ** 2 # 7\r\n",
        "#define N 4\nconst double A = 2.5f, B = -010;\nint r[N] = {1, 2};\nif (x<-5) { case 1: "
        "f(x-3); }\n"};
    Fuzzer fuzzer(9, {"-",    "**",         "1",    "0x",   "e",          ".",     "'", "\"",
                      "\\\n", "\r",         "(",    "}",    "[",          "#",     "=", ",",
                      "ж",    "\n#define ", "int ", "def ", "global A\n", "enum ", ":"});
    int changes = 0;
    for (std::size_t round = 0; round < fuzz_rounds(2'000); ++round) {
        const Language language = round % 2 == 0 ? in_python : in_cpp;
        const std::string source = fuzzer.damaged(sound[round % 2]);
        CAPTURE(source);
        const std::vector<SourceNumber> numbers = numbers_in(source, language);
        if (numbers.empty()) {
            continue;
        }
        const SourceNumber& number = numbers[fuzzer.below(numbers.size())];
        REQUIRE(source.substr(number.offset, number.text.size()) == number.text);
        ChangedNumbers changed;
        changed.set(number, 77);
        const std::string result = with_numbers(source, changed);
        REQUIRE(result.starts_with(source.substr(0, number.offset)));
        REQUIRE(result.ends_with(source.substr(number.offset + number.text.size())));
        REQUIRE(std::ranges::count(numbers_in(result, language), 77, &SourceNumber::value) > 0);

        NumberEdits edits(source, language, changed);
        edits.take_source(fuzzer.damaged(source), language);
        REQUIRE(edits.now().changed.all().size() <= 1);
        ++changes;
    }
    CHECK(changes > 1'500);
}

TEST_SUITE_END();

} // namespace hitlab::tests
