#include "core/testing/result_order.h"

namespace hitlab {

void add_result(TestReport& report, TestResult result)
{
    auto place = report.results.begin();
    for (const Test& test : report.game->assignment->tests) {
        if (test.id == result.test.id) {
            break;
        }
        place += result_for(report, test) != nullptr ? 1 : 0;
    }
    report.results.insert(place, std::move(result));
}

const TestResult* result_for(const TestReport& report, const Test& test)
{
    const auto found = std::ranges::find_if(
        report.results, [&test](const TestResult& each) { return each.test.id == test.id; });
    return found == report.results.end() ? nullptr : &*found;
}

} // namespace hitlab
