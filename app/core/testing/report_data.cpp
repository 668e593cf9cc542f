#include "core/testing/report_data.h"

#include "core/files/exports.h"
#include "core/source/numbers_json.h"
#include "core/testing/points.h"
#include "core/text/names.h"

namespace hitlab {
namespace {

Json result_json(const TestReport& report, const TestResult& result)
{
    return {{"id", result.test.id},
            {"title", result.test.title},
            {"status", status_name(result.status)},
            {"inputs", inputs_in_words(report, result)},
            {"expected", result.expected},
            {"got", result.got},
            {"line", result.line > 0 ? Json(result.line) : Json()},
            {"looks_like", result.looks_like != nullptr ? Json(result.looks_like->id) : Json()},
            {"notes", result.notes},
            {"explanation", result.explanation},
            {"seed", result.seed},
            {"unread", result.unread},
            {"not_there_yet", result.is_not_there_yet},
            {"blocked_by", result.blocked_by.empty() ? Json() : Json(result.blocked_by)}};
}

Json cause_json(const TestCause* cause, NewLines new_lines)
{
    if (cause == nullptr) {
        return {};
    }
    return {{"line", cause->line},
            {"how", cause->how()},
            {"hint", cause->hint()},
            {"new_line",
             cause->mend && new_lines == NewLines::shown ? Json(cause->mend->new_line) : Json()}};
}

} // namespace

std::string report_json(const TestReport& report, NewLines new_lines)
{
    Json json{{"program", report.name},
              {"game", report.game->id},
              {"status", status_name(report.status())},
              {"settings", Json::object()},
              {"tests", Json::array()}};
    for (const Change setting : report.world.settings) {
        json["settings"][setting.id] = json_number(setting.value);
    }
    for (const TestResult& result : report.results) {
        json["tests"].push_back(result_json(report, result));
        if (report.causes) {
            json["tests"].back()["cause"] =
                cause_json(cause_of(report, result), as_allowed(new_lines, report));
        }
    }
    if (report.own_rules) {
        const Mistake* mistake = report.own_rules->mistake;
        json["mistake"] = mistake != nullptr ? Json(mistake->id) : Json();
        json["used_the_example"] = report.used_the_example;
    }
    if (report.own_assignment) {
        json["assignment"] = report.game->title;
    }
    if (has_points(report)) {
        const std::optional<double> earned = points_earned(report);
        json["points"] = earned ? json_number(*earned) : Json();
    }
    json["changed_numbers"] = changed_numbers_json(report.changed_numbers);
    json["remark"] = report.game->assignment->remark;
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::vector<std::string_view> ids_of_the_tests(std::span<const Game* const> games)
{
    Names ids;
    for (const Game* game : games) {
        for (const Test& test : game->assignment->tests) {
            if (std::ranges::count(ids, test.id) == 0) {
                ids.push_back(test.id);
            }
        }
    }
    return ids;
}

std::string report_csv_header(std::span<const std::string_view> tests)
{
    return "program,game,status," + joined({tests.begin(), tests.end()}, ",") + ",notes";
}

std::string report_csv_row(const TestReport& report, std::span<const std::string_view> tests)
{
    std::string row = csv_text(printable(report.name)) + "," + std::string(report.game->id) + "," +
                      std::string(status_name(report.status()));
    for (const std::string_view id : tests) {
        row += ",";
        for (const TestResult& result : report.results) {
            row += result.test.id == id ? status_name(result.status) : "";
        }
    }
    std::string notes = warning_of(report);
    for (const TestResult& result : report.results) {
        for (const std::string& note : result.notes) {
            notes = one_after_another(notes, note);
        }
    }
    return row + "," + csv_text(printable(notes));
}

std::string causes_csv_field(const TestReport& report, NewLines new_lines)
{
    std::string field;
    for (const TestResult& result : report.results) {
        if (const TestCause* cause = cause_of(report, result)) {
            const std::string change = change_in_words(*cause, as_allowed(new_lines, report));
            const std::string where = std::string(result.test.id) + ": line " +
                                      std::to_string(cause->line) + " (" +
                                      std::string(cause->how()) + ").";
            field = one_after_another(field, one_after_another(where, change));
        }
    }
    return csv_text(printable(field));
}

} // namespace hitlab
