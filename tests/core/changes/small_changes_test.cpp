// The changes that a search for a cause tries.

#include "core/causes/program_trace.h"
#include "core/changes/axes.h"
#include "core/changes/small_changes.h"
#include "core/files/files.h"
#include "support/fuzzer.h"

#include <doctest/doctest.h>

namespace hitlab::tests {
namespace {

bool is_tried(const std::string& faulty, const std::string& right, Language language,
              const Leads& leads = {})
{
    return std::ranges::any_of(
        small_changes(faulty, language, {leads}),
        [&](const SmallChange& change) { return with_edits(faulty, change.edits) == right; });
}

void check_that_it_is_tried(const std::string& faulty, const std::string& right, Language language,
                            const Leads& leads = {})
{
    CHECK_MESSAGE(is_tried(faulty, right, language, leads), right);
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("small changes: beginners' slips in Python are undone")
{
    const Leads leads{.numbers = {5},
                      .texts = {"green"},
                      .statements = {"win.getMouse()"},
                      .methods = {"undraw()"},
                      .factors = {30}};
    for (const auto& [faulty, right] : std::vector<std::pair<std::string, std::string>>{
             {"if a < 1 or b > 2 or c: f()", "if a < 1 and b > 2 and c: f()"},
             {"if a < 1 and b > 2: f()", "if a <= 1 and b >= 2: f()"},
             {"near = d <= 15", "near = d <= 5"},
             {"p = sin(a), cos(a)", "p = cos(a), sin(a)"},
             {"y = t.xcor()", "y = t.ycor()"},
             {"x = t.xcor", "x = t.xcor()"},
             {"f = input('?')", "f = float(input('?'))"},
             {"d = (a * 2 + b * 2 * c)", "d = (a ** 2 + b ** 2 * c)"},
             {"s = start - now()", "s = now() - start"},
             {"say(f'{len(left) + 1}')", "say(f'{len(left)}')"},
             {"say('Use more force')", "say('Use less force')"},
             {"note.setFill('red')", "note.setFill('green')"},
             {"shown.remove(one)", "shown.remove(one); one.undraw()"},
             {"hit = x > 1 and x < 2 and y > 1", "hit = x > 1 and x < 2 and y > 1 and y < 2"},
             {"seen[n].draw(w)\ndel seen[n]", "seen[n].draw(w)\ndel seen[n]; seen[n].undraw()"},
             {"show(i)\nkeep(all[i])", "show(all[i])\nkeep(all[i])"},
             {"r = a\nx = math.cos(r)", "r = math.radians(a)\nx = math.cos(r)"},
             {"u = []\nif n in u: f()\ng(n)", "u = []\nif n in u: f()\nu.append(n); g(n)"},
             {"go(force)", "go(force * 30)"},
             {"sorted(all)", "all = sorted(all)"},
             {"def tip(): return 1\ntip()", "def tip(): return 1\nprint(tip())"},
             {"if a == 1 or 2: f()", "if a == 1 or a == 2: f()"},
             {"while len(s) < 9:\n  s.append(n)",
              "while len(s) < 9:\n  if n not in s: s.append(n)"},
             {"all = list(range(9))", "all = list(range(9)); shuffle(all)"},
             {"w = g.GraphWin()", "w = g.GraphWin(); w.getMouse()"},
             {"a.text.draw(w)\ndrop(b)", "a.text.draw(w)\ndrop(b); b.text.undraw()"},
             {"less = a[1] < b[1]", "less = a[0] < b[0]"},
             {"while a:\r\n\tf()\r\n\tg()\r\n", "while a:\r\n\tf()\r\ng()\r\n"}}) {
        check_that_it_is_tried(faulty, right, Language::python, leads);
    }
    CHECK_FALSE(is_tried("f(-a)", "f(+a)", Language::python));
}

TEST_CASE("small changes: beginners' slips in C++ are undone")
{
    for (const auto& [faulty, right] : std::vector<std::pair<std::string, std::string>>{
             {"if (n = 6) x++;", "if (n == 6) x++;"},
             {"if (done); { g(); }", "if (done) { g(); }"},
             {"while (x < E && y < E) g();", "while (x < E && y < E && x > -E && y > -E) g();"},
             {"if (x == E || x == -E) g();", "if (x >= E || x <= -E) g();"},
             {"ok = 1 < x < 2;", "ok = 1 < x && x < 2;"},
             {"int col = N / 2; int row = 1;", "int col = N / 2; int row = N / 2;"},
             {"x += to_x(); y += to_x(); to_y();", "x += to_x(); y += to_y(); to_y();"},
             {"if (a) { break; } g(); h();", " g(); h(); if (a) { break; }"},
             {"if (a) g(); if (b) h();", "if (a) g(); else if (b) h();"},
             {"while (done = 1) g();", "while (done != 1) g();"},
             {"dx = step; dy = -step;", "dx = -step; dy = -step;"},
             {"Circle a(p, 1); Circle b(p, 2); cwin << a;",
              "Circle a(p, 1); Circle b(p, 2); cwin << b;"},
             {"Message m(p, s);", "Message m(p, s); cwin << m;"},
             {"double s = 250 / 3;", "double s = 250 / 3.0;"},
             {"switch (k) { case 1: x--; case 2: x++; }",
              "switch (k) { case 1: x--; break; case 2: x++; }"}}) {
        check_that_it_is_tried("void f() { " + faulty + " }", "void f() { " + right + " }",
                               Language::cpp);
    }
    const Leads leads{.texts = {"end"}, .calls = {"Point(0, 0)"}, .statements = {"say(\"end\");"}};
    const std::string source = "void f(Point p) { say(p, \"end\"); }";
    CHECK(is_tried(source, "void f(Point p) { say(Point(0, 0), \"end\"); }", Language::cpp, leads));
    CHECK_FALSE(is_tried(source, "void f(Point p) { say(p, \"end\"); say(\"end\"); }",
                         Language::cpp, leads));
    CHECK(is_tried("void push(Ball b) { b.x++; }", "void push(Ball& b) { b.x++; }", Language::cpp));
}

TEST_CASE("small changes: one that gives y an x costs more than one that takes an x from it")
{
    CHECK(names_of_the_wrong_axis("self.top = x + size", Language::python) == 1);
    CHECK(names_of_the_wrong_axis("okX = dx > 0 and max_y > endY", Language::python) == 2);
    CHECK(names_of_the_wrong_axis("next = ycor()", Language::python) == 0);

    const std::string source = "x = t.xcor()\ny = t.xcor()\n";
    std::map<std::string, double> costs;
    for (const SmallChange& change : small_changes(source, Language::python, {})) {
        costs[with_edits(source, change.edits)] = change.cost;
    }
    CHECK(costs.at("x = t.xcor()\ny = t.ycor()\n") < costs.at("x = t.ycor()\ny = t.xcor()\n"));
}

TEST_CASE("small changes: a table of data, or a name that is declared twice, makes few")
{
    std::string table = "grid = [0";
    for (int count = 0; count < 1600; ++count) {
        table += ", 0";
    }
    CHECK(small_changes(table + "]\n", Language::python, {}).empty());
    CHECK(small_changes("int total = 0;\nvoid total() {}\n", Language::cpp, {}).size() < 50);
}

TEST_CASE("a trace: a flag leads back to the condition that set it, and a value to its maker")
{
    const std::string source =
        "hit = False\nif x > 1:\n    hit = True\nif hit:\n    print('Hit')\n";
    CHECK(ProgramTrace(source, Language::python, {1, 2, 3, 4, 5}, 5).line_that_chose() == 2);
    CHECK(ProgramTrace(source, Language::python, {1, 2, 4}, 1).line_that_chose() == 0);

    const std::string deal = "all = []\nall.append(randint(0, 9))\nfor n in all:\n    draw(n)\n";
    CHECK(ProgramTrace(deal, Language::python, {1, 2, 3, 4}, 4).line_that_made("n") == 2);
    CHECK(
        ProgramTrace(deal + "n = 3\n", Language::python, {1, 2, 3, 4, 5}, 4).line_that_made("n") ==
        0);
}

TEST_CASE("small changes: deleting all between a CR and an LF joins two lines")
{
    const std::string source = "f()\rg()\nh()\n";
    for (const SmallChange& change : small_changes(source, Language::python, {})) {
        CHECK_FALSE((change.is_on_one_line && with_edits(source, change.edits) == "f()\r\nh()\n"));
    }
}

// A proved cause claims that its line alone was changed.
TEST_CASE("fuzz: a change on one line leaves every other as it was")
{
    const std::vector<std::string> sources{
        "def f(a):\n    return a < 2 and b\nwhile not f(int(input('x'))):\n    t.go(f'{n - 1}', "
        "5)\n",
        "#define E 5\nvoid f(int x) { if (x < E || y) x = x - 1; else g(\"up\", 2);\n"
        "do { case 1: int y = -x; } while (!x); }\n"};
    Fuzzer fuzzer(19, {"(",   ")", "{",  "}", "\n", "\r\n", "\r", ":",    ";",     "else ",
                       "if ", "'", "\"", "#", "<",  ",",    "[",  "for ", "self.", "="});
    const Clues clues{{{3}, {"up"}, {"go(1)"}, {"g();"}, {"stop()"}, {"sort()"}}, "'x'", 1};
    std::size_t count = 0;
    for (std::size_t round = 0; round < fuzz_rounds(40); ++round) {
        const Language language = round % 2 == 0 ? Language::python : Language::cpp;
        const std::string source = fuzzer.damaged(sources[round % 2]);
        CAPTURE(source);
        const ProgramTrace trace(source, language, {1, 3, 2, 99},
                                 static_cast<int>(fuzzer.below(6)));
        REQUIRE(trace.line_that_chose() + trace.line_that_made("x") >= 0);
        REQUIRE(with_its_lines_traced(source).size() >= source.size());
        for (const SmallChange& change : small_changes(source, language, clues)) {
            const std::string changed = with_edits(source, change.edits);
            bool are_the_others_kept = trace.distance_to(change.line) >= 0;
            for (int line = 1; line < 8 && change.is_on_one_line; ++line) {
                are_the_others_kept =
                    are_the_others_kept &&
                    (line == change.line || line_of(changed, line) == line_of(source, line));
            }
            REQUIRE_MESSAGE(are_the_others_kept, changed);
            ++count;
        }
    }
    CHECK(count > 1000);
}

TEST_SUITE_END();

} // namespace hitlab::tests
