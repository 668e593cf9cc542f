#include "cli/commands.h"
#include "core/run/questions.h"
#include "core/run/view.h"
#include "kit/bad_input.h"
#include "kit/number_text.h"

#include <algorithm>
#include <ostream>

namespace hitlab::cli {
namespace {

std::string answer_count(double count, const std::string& which)
{
    return count > 0 ? "; " + counted(count, "answer") + " " + which : "";
}

Status check_document(const std::string& source, const Document& document, std::ostream& out)
{
    double compared = 0;
    double answers_checked = 0;
    double other_answers = 0;
    Status status = Status::done;
    const auto check_step = [&](const Step& step, const std::string& place) {
        const View view(step.scenario);
        const Outcome outcome = view.answer->verdict.outcome;
        compared += step.expect ? 1 : 0;
        if (step.expect && outcome != *step.expect) {
            out << "FAILED " << place << ": expected " << step.expect->id << ", got " << outcome.id
                << ". " << view.answer->detail << '\n';
            status = Status::failed;
        }
        (asks_for_the_outcome(step) ? answers_checked : other_answers) +=
            step.answer.empty() ? 0 : 1;
        if (const std::optional<std::string> fault = fault_in_question(step)) {
            out << "FAILED " << place << ": " << *fault << ".\n";
            status = Status::failed;
        }
    };
    if (document.top) {
        check_step(*document.top, source);
    }
    for (std::size_t index = 0; index < document.steps.size(); ++index) {
        check_step(document.steps[index], source + ", step " + std::to_string(index + 1));
    }
    if (status == Status::done) {
        out << "ok " << source << ": "
            << (compared > 0 ? counted(compared, "outcome") + " as expected"
                             : "it replays, but has no expect to compare")
            << answer_count(answers_checked, "checked")
            << answer_count(other_answers, "that Hitlab cannot check") << '\n';
    }
    return status;
}

} // namespace

// One bad file does not keep the others from being checked.
Status check(const Request& request, Games games, const Console& console)
{
    Status worst = Status::done;
    for (const std::string& source : request.sources) {
        try {
            const Document document = open_with_overrides(source, request, games);
            warn(document.warning(), console);
            worst = std::max(worst, check_document(source, document, console.out));
        } catch (const BadInput& error) {
            console.err << "hitlab: " << error.what() << '\n';
            worst = Status::bad_input;
        }
    }
    return worst;
}

} // namespace hitlab::cli
