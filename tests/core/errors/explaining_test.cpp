// Errors in plain words.

#include "cli/ran.h"
#include "core/errors/cpp_errors.h"
#include "core/files/explanations_file.h"
#include "core/programs/cpp/compiler.h"
#include "core/programs/program_files.h"
#include "core/programs/runner.h"
#include "support/fuzzer.h"

namespace hitlab::tests {
namespace {

// Python 3.9, and compilers other than g++, word some errors in ways that explain too little.
bool has_other_words(Language language)
{
    const Ran ran = language == Language::python
                        ? Ran("import sys\nassert sys.version_info >= (3, 10)\n")
                        : Ran("#if defined(__clang__) || !defined(__GNUC__)\n#error\n#endif\n"
                              "int main() {}\n",
                              "", {}, "main.cpp");
    return ran["ending"] != "finished";
}

void check_the_examples(Language language)
{
    const bool may_differ = has_other_words(language);
    const CancelFlag never = false;
    for (const KnownError& known : known_errors(language)) {
        const Scratch scratch;
        const Path path = path_of(scratch.write(known.example.name, known.example.source));
        const Record record = runner_for(read_program(path, {}), never)
                                  ->run_one({.replies = {{known.example.input}}});
        CAPTURE(known.says);
        CAPTURE(record.problem);
        const bool is_its_message =
            std::ranges::any_of(known.messages, [&](const std::string& each) {
                return matched(each, record.problem).has_value();
            });
        if (is_its_message || !may_differ) {
            CHECK(matched(known.says + "*", record.explanation.words));
        }
        CHECK(record.problem.find("__cxx11") == std::string::npos);
    }
}

json error_of_the_case(const std::string& name)
{
    return Ran(read_file(HITLAB_FIXTURES "/programs/errors/" + name), "67\n9.5\n", {},
               name)["error"];
}

} // namespace

TEST_SUITE_BEGIN("programs");

TEST_CASE("errors: each explanation for Python has a program that gets it")
{
    check_the_examples(Language::python);
}

TEST_CASE("errors: the values on the line are given, and the line that made the wrong one")
{
    const json error = error_of_the_case("no_float.py");
    CHECK(error["line"] == 16);
    CHECK(matched("force is text*line 14*On line 16, force is '9.5'.",
                  error["explanation"].get<std::string>()));
    CHECK(matched("Line 17 names turtle.xcor *",
                  error_of_the_case("xcor.py")["explanation"].get<std::string>()));

    const Ran one_of_two("a = input()\nb = input()\nprint(b + int(a))\n", "1\n2\n");
    CHECK(matched("b is text*line 2 *", one_of_two["error"]["explanation"].get<std::string>()));

    const Ran handed_on("def half(size):\n    return size / 2\nside = input()\nhalf(side)\n",
                        "8\n");
    CHECK(matched("size is text*line 3 *", handed_on["error"]["explanation"].get<std::string>()));
}

TEST_CASE("errors: a Cyrillic letter that looks like a Latin one is named wherever it stands")
{
    const auto explanation_of = [](const std::string& source) {
        return Ran(source)["error"]["explanation"].dump();
    };
    CHECK(
        (explanation_of("import math\nmath.\u0441os(1)").starts_with("\"Letter 1 of \u0441os is") ||
         has_other_words(Language::python)));
    CHECK(explanation_of("si\u0445 = 6\nprint(six)").starts_with("\"Letter 3 of si\u0445 is"));
    for (const char* other_cause :
         {"print(\u0441\u043E\u0440)", "\u0448\u0430\u0433 = 1\nprint(\u0448a\u0433)",
          "print(\u0441ount)\n\u0441ount = 1", "a = None\na.\u0441olor",
          "x_\u0441\u0440 = 3\nprint(y_\u0441\u0440)"}) {
        CHECK(explanation_of(other_cause).find("Cyrillic") == std::string::npos);
    }
}

TEST_CASE("errors: no counter is blamed where the loop may be meant so or the counter is not sure")
{
    for (const char* loop :
         {"on = 1\nwhile on == 1:\n    print(on)",
          "lives = 0\nwhile lives < 3:\n    print(lives)\n    if lives > 5: exit()",
          "on = 0\nwhile on < 1:\n    n = 4\n    while n != 0:\n        n -= 3\n        print(n)",
          "goal = 5\nat = 0\nwhile goal > at:\n    print(at)",
          "def f():\n    x = 0\nx, y = [], [2]\nwhile x < y:\n    x.append(1)\n    print(1)"}) {
        CAPTURE(loop);
        const Scratch scratch;
        const CancelFlag never = false;
        const Record record =
            runner_for(read_program(path_of(scratch.write("a.py", loop)), {}), never)->run_one({});
        CHECK(record.ending == Ending::limit);
        CHECK(record.explanation.words.empty());
    }
}

TEST_CASE("errors: a GraphWin with no title is explained")
{
    const Ran ran("from graphics import *\nwin = GraphWin(400, 400)\n");
    CHECK(ran["error"]["explanation"].dump().find("title first") != std::string::npos);
}

TEST_CASE("errors: Python's own suggestion is kept")
{
    const std::string suggestion =
        has_other_words(Language::python) ? "" : ". Did you mean: 'forward'?";
    CHECK(error_of_the_case("misspelt_method.py")["message"] ==
          "AttributeError: module 'turtle' has no attribute 'foward'" + suggestion);
}

TEST_CASE("errors: with no sure explanation nothing is added")
{
    for (const char* source :
         {"raise ValueError('my own words')", "{}['key']", "assert False, 'Title must be a string'",
          "x = 1\ndel x\nprint(x)", "import math\ndef f(): pass\nmax([1], key=math.sqrt) + f",
          "import turtle\nturtle.colormode(255)\nturtle.pencolor(300, 0, 0)",
          "age = input()\nif age:\n    age = input()\nprint(age / 2)"}) {
        CAPTURE(source);
        const Ran ran(source, "1\n2\n");
        CHECK(ran["ending"] == "error");
        CHECK(ran["error"]["explanation"].is_null());
    }
    CHECK(Ran("import turtle\nturtle.done()\ninput('Bye')\n")["notes"].empty());
}

TEST_CASE("errors: a missing semicolon is on the line that lacks it")
{
    const std::string message = "expected ',' or ';' before 'if'";
    CHECK(line_to_blame("int x = f(1) // one\n\nif (x) {}\n", message, 3) == 1);
    CHECK(line_to_blame("int x;\nx = 1 if (x) {}\n", message, 2) == 2);
    CHECK(line_to_blame("if (x)\n    y = 1 z = 2;\n", message, 2) == 2);
    CHECK(line_to_blame("{}\nif (x)\n    y = 1\nf();\n", message, 3) == 3);
    CHECK(line_to_blame("do {}\nwhile (x)\nf();\n", message, 3) == 2);
    CHECK(line_to_blame("#include <cmath>\nint x y;\n", message, 2) == 2);
}

TEST_CASE("fuzz: the reading of errors")
{
    const std::string source = read_file(HITLAB_FIXTURES "/programs/errors/one_equals.cpp");
    const std::vector<std::string> outputs{
        "main.cpp:14:9: error: expected ',' or ';' before 'if'",
        "main.cpp:15:13: error: could not convert "
        "'way.std::__cxx11::basic_string<char>::operator=(1)' "
        "from 'std::string' {aka 'std::__cxx11::basic_string<char>'} to 'bool'",
        "main.cpp(3): error C2065: NameError: name 'x' is not defined. Did you mean: 'y'?"};
    Fuzzer fuzzer(18, {"{", "}", "*", "{line}", "'", " {aka '", "'}", "__cxx11::", ":99999999999",
                       "\r", "(", ")", "="});
    int explained = 0;
    for (std::size_t round = 0; round < fuzz_rounds(600); ++round) {
        const std::string code = round % 2 == 0 ? source : fuzzer.damaged(source);
        for (const CompilerError& error : errors_in({fuzzer.damaged(fuzzer.one_of(outputs))})) {
            const std::string message = in_the_students_names(error.message);
            CAPTURE(message);
            REQUIRE(message.find("__cxx11::") == std::string::npos);
            const int line = line_to_blame(code, message, error.line);
            REQUIRE(line <= error.line);
            for (const Language language : {Language::python, Language::cpp}) {
                Record record{.ending = Ending::error,
                              .problem = (language == Language::cpp ? "line: " : "") + message,
                              .problem_line = line};
                explain(record, facts_about_cpp(code, line), code, language);
                REQUIRE((record.explanation.line_to_change == 0 ||
                         record.explanation.line_to_change == line));
                explained += record.explanation.words.empty() ? 0 : 1;
            }
        }
    }
    CHECK(explained > 20);
}

TEST_CASE("errors: clang's words for one = in a condition are known too")
{
    const std::string source = "if (way = \"up\") {}\n";
    Record record{.ending = Ending::error,
                  .problem = "line 1: no viable conversion from 'string' to 'bool'",
                  .problem_line = 1};
    explain(record, facts_about_cpp(source, 1), source, Language::cpp);
    CHECK(record.explanation.words.find("write ==") != std::string::npos);
}

TEST_SUITE_BEGIN("compiled");

TEST_CASE("errors: each explanation for C++ has a program that gets it")
{
    check_the_examples(Language::cpp);
}

TEST_SUITE_END();

} // namespace hitlab::tests
