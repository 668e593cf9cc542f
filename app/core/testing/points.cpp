#include "core/testing/points.h"

namespace hitlab {

bool has_points(const TestReport& report)
{
    return report.own_assignment && !report.own_assignment->file.points.empty();
}

double points_for(const TestReport& report, const Test& test)
{
    const Points& points = report.own_assignment->file.points;
    return points.contains(test.id) ? points.at(test.id) : 0;
}

double most_points(const TestReport& report)
{
    double sum = 0;
    for (const auto& [test, points] : report.own_assignment->file.points) {
        sum += points;
    }
    return tidy(sum);
}

std::optional<double> points_earned(const TestReport& report)
{
    if (!has_points(report) || report.count(TestStatus::unclear) > 0) {
        return std::nullopt;
    }
    double sum = 0;
    for (const TestResult& result : report.results) {
        sum += result.status == TestStatus::pass ? points_for(report, result.test) : 0;
    }
    return tidy(sum);
}

} // namespace hitlab
