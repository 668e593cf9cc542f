#include "klunk/testing/results.h"

#include "klunk/testing/assignment.h"

#include <cctype>

namespace hitlab::klunk {
namespace {

// "After typing "u" 4 times, then "r", "
std::string after_typing(const std::vector<std::string>& answers)
{
    std::string typed;
    for (auto answer = answers.begin(); answer != answers.end();) {
        const auto end = std::find_if(answer, answers.end(),
                                      [&](const std::string& other) { return other != *answer; });
        typed += (typed.empty() ? "After typing \"" : "then \"") + *answer + '"';
        typed += end - answer > 1 ? " " + std::to_string(end - answer) + " times, " : ", ";
        answer = end;
    }
    return typed.empty() ? "At the start, " : typed;
}

} // namespace

TestResult not_passed(const Test& test, TestStatus status, std::string why)
{
    return {.test = test, .status = status, .explanation = std::move(why)};
}

TestResult result_of_trouble(const Record& record, const std::vector<std::string>& typed)
{
    TestResult result{.test = test::runs, .line = record.problem_line};
    result.explanation = (typed.empty() ? "" : after_typing(typed)) + record.problem + ".";
    char& first = result.explanation.front();
    first = static_cast<char>(std::toupper(static_cast<unsigned char>(first)));
    result.status = record.went_wrong() ? TestStatus::fail : TestStatus::unclear;
    if (record.went_wrong()) {
        result.expected = "no error";
        result.got = record.problem;
    } else {
        result.explanation +=
            " That need not be a fault, but Hitlab cannot test the program as it is.";
    }
    return result;
}

TestResult result_from(const Test& test, const Fault& fault, const std::vector<std::string>& typed)
{
    return {.test = test,
            .status = TestStatus::fail,
            .explanation = after_typing(typed) + fault.what,
            .expected = fault.expected,
            .got = fault.got,
            .line = fault.line};
}

} // namespace hitlab::klunk
