#include "core/model/case_verdict.h"

#include "core/model/case_results.h"
#include "core/model/findings.h"
#include "core/programs/lines/closing.h"
#include "core/programs/lines/run_lines.h"
#include "kit/testing/spelling.h"

namespace hitlab {
namespace {

// Such as ": that click is outside the program's window".
std::string why_it_cannot_take(const std::string& input, const Record& record)
{
    try {
        if (plain_name(input).starts_with("click ") && record.window() != nullptr) {
            parse_run_line(input, *record.window());
        }
        return "";
    } catch (const BadInput& error) {
        return ": " + std::string(error.what());
    }
}

// A last click or Enter may only have closed the model's window, unless the program still needs
// one.
std::optional<std::string> first_input_left(const Record& record, const ModelCase& one,
                                            bool has_done_all)
{
    std::vector<std::string> left = record.lines_left;
    const bool needs_it = !has_done_all && !left.empty() &&
                          !why_it_cannot_take(left.back(), record).empty() &&
                          open_question_of(record) != nullptr;
    if (!left.empty() && !needs_it && left.back() == one.inputs.back() &&
        (plain_name(left.back()).starts_with("click ") ||
         plain_name(left.back()).starts_with("key "))) {
        left.pop_back();
    }
    std::erase_if(left, [](const std::string& line) {
        return plain_name(line).empty() || plain_name(line).starts_with("wait ");
    });
    return left.empty() ? std::nullopt : std::optional(left.front());
}

std::string waits_for(const Asked& question, int line)
{
    return line_or_it(line) + " waits for " + (question.wants == Wants::key ? "a key" : "a click");
}

// Once it has done all that the model does, it may go on as it likes.
std::optional<Finding> running_finding(const Record& record, const ModelCase& one,
                                       bool has_done_all)
{
    const bool is_forgiven = record.ending == Ending::limit && record.never_ends && has_done_all;
    if ((record.went_wrong() && !is_forgiven) || record.ending == Ending::unsupported) {
        Finding trouble = trouble_in(record);
        if (has_done_all && record.ending == Ending::error) {
            trouble.explanation.insert(0, "it gives the model's results, but then ");
        }
        return trouble;
    }
    const Asked* question = open_question_of(record);
    const int line = record.problem_line;
    if (const std::optional<std::string> left = first_input_left(record, one, has_done_all)) {
        if (record.lines_left == one.inputs && record.ending == Ending::finished) {
            return Finding{"it ends without asking for " + quote(*left) + ".", "a question",
                           "the end", 0, Finding::Kind::not_there_yet};
        }
        const std::string does = question != nullptr                 ? waits_for(*question, line)
                                 : record.ending == Ending::finished ? "it ends"
                                                                     : "it goes on";
        return Finding{does + ", and never takes " + quote(*left) +
                           why_it_cannot_take(*left, record) + ".",
                       "it takes " + quote(*left), "it does not", question != nullptr ? line : 0};
    }
    if (!has_done_all && question != nullptr && is_typed(*question) && !question->prompt.empty() &&
        !is_about_closing(question->prompt)) {
        return Finding{line_or_it(line) + " asks " + quote(question->prompt) +
                           ", and there is no input left for that. The model asks nothing more.",
                       "no more questions", question->prompt, line};
    }
    if (!has_done_all && record.ending == Ending::running) {
        return Finding{"it is still drawing or printing after thousands of steps, so Hitlab cannot "
                       "tell what it leaves. Test a copy that comes to an end.",
                       "an end", "no end", line, Finding::Kind::unclear};
    }
    return std::nullopt;
}

void name_the_inputs(std::optional<Finding>& finding, const ModelCase& one)
{
    if (!finding) {
        return;
    }
    std::string& words = finding->explanation;
    if (!one.inputs.empty()) {
        words.insert(0, (one.inputs.size() == 1 ? "With the input " : "With the inputs ") +
                            case_in_words(one) + ", ");
    } else {
        words = with_a_capital(words);
    }
}

} // namespace

CaseVerdict::CaseVerdict(const Record& record, const ModelCase& one, const Freedoms& free,
                         Detail detail)
    : results(results_of(record)),
      difference(picture_difference(results.sketch, one.results.sketch, free, detail)),
      drawing(picture_finding(difference, results.sketch, one.results.sketch)),
      printing(printing_finding(results, one.results, free))
{
    running = running_finding(record, one, !drawing && !printing);
    const Asked* asked = open_question_of(record);
    if (drawing && results.sketch.shapes.empty() && asked != nullptr && !is_typed(*asked) &&
        record.lines_left.empty()) {
        drawing->explanation += " " + with_a_capital(waits_for(*asked, record.problem_line)) +
                                ", and no input is left for that.";
    }
    for (std::optional<Finding>* finding : {&running, &drawing, &printing}) {
        name_the_inputs(*finding, one);
    }
}

const std::optional<Finding>& CaseVerdict::of(const Test& test) const
{
    if (test.id == runs_test.id) {
        return running;
    }
    return test.id == draws_test.id ? drawing : printing;
}

} // namespace hitlab
