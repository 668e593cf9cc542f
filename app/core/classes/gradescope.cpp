#include "core/classes/gradescope.h"

#include "core/files/json_number.h"
#include "core/testing/points.h"
#include "core/text/names.h"

namespace hitlab {
namespace {

Json gradescope_test(const TestReport& report, const TestResult& result, NewLines new_lines)
{
    Json test{{"name", result.test.title}};
    if (result.status != TestStatus::unclear) {
        test["status"] = result.status == TestStatus::pass ? "passed" : "failed";
    }
    std::vector<std::string> lines = sentences_about(result);
    std::ranges::copy(sentences_about_the_cause(report, result, new_lines),
                      std::back_inserter(lines));
    if (result.status == TestStatus::unclear || result.status == TestStatus::skipped) {
        lines.insert(lines.begin(), result.status == TestStatus::unclear
                                        ? "Unclear: a person must look at this."
                                        : "Skipped.");
    }
    test["output"] = printable_lines(joined({lines.begin(), lines.end()}, "\n"));
    if (has_points(report)) {
        test["max_score"] = json_number(points_for(report, result.test));
        if (result.status != TestStatus::unclear) {
            test["score"] = json_number(
                result.status == TestStatus::pass ? points_for(report, result.test) : 0);
        }
    }
    return test;
}

} // namespace

std::string gradescope_json(const TestedHandIn& tested, NewLines new_lines)
{
    const std::string summary =
        tested.program ? tested.file() + ": " + summary_of(*tested.report) : "";
    Json json{{"output", printable(one_after_another(summary, tested.remark))},
              {"tests", Json::array()}};
    if (!tested.report) {
        json["tests"].push_back(
            {{"name", "There is a program to test"}, {"output", printable(tested.remark)}});
    }
    for (const TestResult& result : tested.results()) {
        json["tests"].push_back(gradescope_test(*tested.report, result, new_lines));
    }
    return json.dump(2, ' ', true, Json::error_handler_t::replace);
}

} // namespace hitlab
