#include "core/testing/report_text.h"

#include "core/testing/points.h"
#include "core/testing/system_rules.h"
#include "core/text/edits.h"
#include "core/text/input_line.h"
#include "core/text/names.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

std::string indented(std::span<const std::string> sentences)
{
    std::string text;
    for (const std::string& sentence : sentences) {
        text += "        " + printable(sentence) + "\n";
    }
    return text;
}

std::string flags_of(const TestReport& report)
{
    std::string flags =
        report.assigned == Assigned::by_choice ? " --game " + std::string(report.game->id) : "";
    Demands given = report.demands;
    if (const SharedAssignment& own = report.own_assignment) {
        flags = " --assignment " + as_argument(printable(own->origin), "FILE");
        const Demands& in_the_file = own->file.demands;
        std::erase_if(given.settings,
                      [&](Change each) { return in_the_file.value_of(each.id) == each.value; });
        std::erase_if(given.sayings, [&](const Saying& each) {
            return std::ranges::count(in_the_file.sayings, each) > 0;
        });
    }
    for (const Change demand : given.settings) {
        flags += " --set " + std::string(demand.id) + "=" + exact(demand.value);
    }
    for (const Saying& saying : given.sayings) {
        flags +=
            " --says " +
            as_argument(printable(saying.text) + "=" + std::string(saying.meaning), "TEXT=MEANING");
    }
    for (const auto& [number, value] : report.changed_numbers.all()) {
        flags += " --with " + number.place() + "=" + exact(value);
    }
    return flags;
}

std::string points_in_words(const TestReport& report)
{
    if (!has_points(report)) {
        return "";
    }
    const std::optional<double> earned = points_earned(report);
    return earned ? " " + rounded(*earned, 4) + " of " + counted(most_points(report), "point") + "."
                  : " A person must look at what is unclear before it gets its points.";
}

std::string command_to_see(const TestReport& report)
{
    if (!report.own_rules) {
        return "hitlab " + as_argument(printable(report.name), "FILE") + flags_of(report);
    }
    std::string command = "hitlab " + report.name;
    if (const Mistake* mistake = report.own_rules->mistake) {
        command += " --mistake " + std::string(mistake->id);
    }
    for (const Parameter& setting : report.game->settings) {
        if (const double value = report.own_rules->settings[setting];
            report.own_rules->settings.is_changed(setting)) {
            command += " --set " + std::string(setting.id) + "=" + exact(value);
        }
    }
    return command + ", and its Tests tab";
}

} // namespace

std::string one_after_another(const std::string& first, const std::string& second)
{
    return first + (first.empty() || second.empty() ? "" : " ") + second;
}

std::string_view status_name(TestStatus status)
{
    constexpr std::array<std::string_view, 4> names{"pass", "fail", "unclear", "skipped"};
    return names.at(static_cast<std::size_t>(status));
}

std::string summary_of(const TestReport& report)
{
    std::string summary = std::to_string(report.count(TestStatus::pass)) + " passed";
    const auto add = [&](TestStatus status, const char* word) {
        summary +=
            report.count(status) > 0 ? ", " + std::to_string(report.count(status)) + word : "";
    };
    add(TestStatus::fail, " failed");
    add(TestStatus::unclear, " unclear");
    add(TestStatus::skipped, " skipped");
    return summary + (report.changed_numbers.empty() ? "." + points_in_words(report)
                                                     : ", with changed numbers.");
}

std::string warning_of(const TestReport& report)
{
    return report.changed_numbers.empty()
               ? ""
               : "This is not the file as it stands. It was tested with changed numbers: " +
                     printable(report.changed_numbers.in_words()) + ".";
}

NewLines as_allowed(NewLines new_lines, const TestReport& report)
{
    return may_show_changes(report.own_assignment) ? new_lines : NewLines::hidden;
}

std::string change_in_words(const TestCause& cause, NewLines new_lines)
{
    if (!cause.mend || new_lines == NewLines::hidden) {
        return {};
    }
    const std::string_view line = cause.mend->new_line;
    return without_indentation(line).empty()
               ? "The change: delete this line."
               : "The change: " + std::string(cause.slip == Slip::indentation
                                                  ? line
                                                  : without_indentation(line));
}

std::string looks_like_sentence(const Mistake& mistake)
{
    return "This looks like: " + std::string(mistake.title) + ".";
}

std::string next_task_in(const TestReport& report)
{
    const auto next = std::ranges::find(report.results, TestStatus::fail, &TestResult::status);
    return next != report.results.end() && next->is_not_there_yet
               ? "Next to write: \"" + std::string(next->test.title) + "\"."
               : "";
}

std::vector<std::string> sentences_about(const TestResult& result)
{
    std::vector<std::string> sentences{
        result.explanation,
        result.looks_like != nullptr ? looks_like_sentence(*result.looks_like) : ""};
    for (const std::string& note : result.notes) {
        sentences.push_back("Note: " + note);
    }
    std::erase(sentences, "");
    return sentences;
}

std::vector<std::string> inputs_in_words(const TestReport& report, const TestResult& result)
{
    if (const Model* model = model_of(report.own_assignment);
        model != nullptr && !result.inputs.empty()) {
        return case_of(*model, result.inputs).inputs;
    }
    std::vector<std::string> inputs;
    inputs.reserve(result.inputs.size());
    for (const Input& input : result.inputs) {
        inputs.push_back(to_text(*report.game, input));
    }
    return inputs;
}

std::string result_text(const TestResult& result)
{
    const std::string_view status =
        result.status == TestStatus::fail ? "FAIL" : status_name(result.status);
    return "  " + std::string(status) + "  " + std::string(result.test.title) + "\n" +
           indented(sentences_about(result));
}

std::string report_text(const TestReport& report, Rows rows)
{
    std::string text = printable(report.name) + ": " + std::string(report.game->title);
    text += (report.world.in_words.empty() ? "" : ", ") + printable(report.world.in_words) + "\n";
    if (report.own_rules && report.own_rules->mistake != nullptr) {
        text +=
            "Hitlab's own rules, with a mistake: " + std::string(report.own_rules->mistake->title) +
            ".\n";
    }
    text += report.changed_numbers.empty() ? "" : warning_of(report) + "\n";
    if (report.used_the_example) {
        text += "The chosen settings hide this mistake, so these are its example's settings.\n";
    }
    for (const TestResult& result : report.results) {
        if (rows == Rows::all || needs_a_look(result)) {
            text += result_text(result);
        }
    }
    if (rows == Rows::failed_or_unclear) {
        return text + "  " + summary_of(report) + "\n";
    }
    const std::string_view remark = report.game->assignment->remark;
    text += remark.empty() ? "" : std::string(remark) + "\n";
    const std::string next = next_task_in(report);
    text += next + (next.empty() ? "" : "\n") + summary_of(report);
    return text +
           (report.status() == TestStatus::pass ? "" : " To see it: " + command_to_see(report)) +
           "\n";
}

const TestCause* cause_of(const TestReport& report, const TestResult& result)
{
    return report.causes && report.causes->contains(result.test.id)
               ? &report.causes->at(result.test.id)
               : nullptr;
}

std::vector<std::string> sentences_about_the_cause(const TestReport& report,
                                                   const TestResult& result, NewLines new_lines)
{
    const TestCause* cause = cause_of(report, result);
    if (cause == nullptr) {
        return {};
    }
    std::vector<std::string> sentences{cause->in_words(), "Hint: " + std::string(cause->hint()),
                                       change_in_words(*cause, as_allowed(new_lines, report))};
    std::erase(sentences, "");
    return sentences;
}

std::string causes_text(const TestReport& report, NewLines new_lines)
{
    std::string text;
    for (const TestResult& result : report.results) {
        if (cause_of(report, result) != nullptr) {
            text += "  " + std::string(result.test.title) + "\n" +
                    indented(sentences_about_the_cause(report, result, new_lines));
        }
    }
    return text.empty() ? "" : "Where to look:\n" + text;
}

} // namespace hitlab
