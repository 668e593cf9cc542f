#include "klunk/testing/unplayable.h"

#include "klunk/testing/assignment.h"
#include "klunk/testing/faults.h"
#include "klunk/testing/typing.h"

namespace hitlab::klunk {
namespace {

Finding why_nothing_moves(const ControlSearch& search, const Sight& sight)
{
    if (!sight.question) {
        return {"it ends without asking for a direction.", "a question", "the end", 0,
                Finding::Kind::not_there_yet};
    }
    if (search.ignores_every_answer) {
        return {"it asks " + quote(sight.question->prompt) +
                    ", but it then ends and draws nothing more, whatever the answer.",
                "a move", "no move", sight.question->line, Finding::Kind::not_there_yet};
    }
    return {.explanation = "Hitlab could not find four answers to " +
                           quote(sight.question->prompt) +
                           " that move a Circle. It tried words, letters and digits. Ask one "
                           "typed question for each move, and name its answers in the prompt.",
            .line = sight.question->line,
            .kind = Finding::Kind::unclear};
}

} // namespace

void decide_without_controls(const ControlSearch& search, const Terms& terms, Results& results)
{
    const Record& record = search.record;
    const std::vector<Reply> typed = script_of(search.typed).replies;
    const auto shown = [&](Finding finding) {
        finding.explanation = after_typing(typed) + finding.explanation;
        return Result::found(finding, {{}, 1, ends_like(record)});
    };
    if (ran_into_trouble(record)) {
        results.decide(test::runs, [&] {
            return Result::found(trouble_of_a_walk(record, typed), {{}, 1, ends_like(record)});
        });
        results.block_the_rest(test::runs, "");
        return;
    }
    const Walk start{.sights = {sights_of(record, typed.size(), terms).back()}};
    const Sight& sight = start.sights.front();
    results.decide(test::runs, Result::passed);
    results.decide(test::centre, [&] {
        if (!sight.ball) {
            return sight.question || !typed.empty()
                       ? Result::blocked_by({test::moves}, "It shows no circle.")
                       : shown({"it ends with no circle in the window.", "a circle", "no circle", 0,
                                Finding::Kind::not_there_yet});
        }
        const std::optional<Fault> fault = centre_fault(start, {});
        if (fault && (sight.circles.size() > 1 || !typed.empty())) {
            return Result::blocked_by({test::moves}, "It is not known which circle is the ball.");
        }
        return fault ? shown(fault->finding) : Result::passed();
    });
    results.decide(test::moves, [&] { return shown(why_nothing_moves(search, sight)); });
    results.block_the_rest(test::moves, "");
}

} // namespace hitlab::klunk
