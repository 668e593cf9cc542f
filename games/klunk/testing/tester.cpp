#include "kit/number_text.h"
#include "klunk/design.h"
#include "klunk/settings.h"
#include "klunk/testing/assignment.h"
#include "klunk/testing/results.h"
#include "klunk/testing/review.h"
#include "klunk/testing/world.h"

namespace hitlab::klunk {
namespace {

using Judge = Finding (*)(const Walk& walk, const Controls& controls);

constexpr std::size_t moves_past_the_edge = 2;

const Test& test_concerning(std::string_view id)
{
    if (id == setting::centre_x.id || id == setting::centre_y.id) {
        return test::centre;
    }
    return id == setting::radius.id ? test::half_visible : test::crossing;
}

class KlunkTester : public Tester {
public:
    KlunkTester(const Game& game, Subject& subject, Demands demands)
        : game_(game), subject_(subject), demands_(std::move(demands))
    {
    }

    void run_tests(const Report& report) override
    {
        search_ = find_controls(subject_);
        const std::vector<TestResult> first = search_.controls ? std::vector{runs()} : unplayable();
        std::for_each(first.begin(), first.end(), report);
        const bool can_go_on = search_.controls && first.front().status == TestStatus::pass;
        for (const Test& test : std::span(assignment().tests).subspan(first.size())) {
            report(can_go_on ? with_demands(result_of(test))
                             : not_passed(test, TestStatus::skipped, ""));
        }
    }

    World world() const override { return layout_ ? world_of(*layout_) : World{}; }

    Script script_for(std::span<const Input> moves, Seed seed) override
    {
        Route route;
        for (const Input& move : moves) {
            route.push_back(static_cast<Direction>(move.action));
        }
        Script script =
            layout_ ? script_that_shows(subject_, controls(), route) : script_of(search_.typed);
        script.seed = seed;
        return script;
    }

    Review review(const PlaySoFar& play) override
    {
        return layout_ ? review_of_the_play(subject_, controls(), *layout_, play)
                       : review_of_the_picture(play.picture);
    }

private:
    const Controls& controls() const { return search_.controls.value(); }

    std::vector<std::string> typed_in(const Walk& walk, std::size_t moves) const
    {
        const Script script = controls().script_for(walk.route);
        std::vector<std::string> typed;
        for (std::size_t reply = 0; reply < controls().replies_in(moves); ++reply) {
            typed.push_back(script.replies[reply].text);
        }
        return typed;
    }

    // The first three tests, for a program in which no answer was found to move a circle.
    std::vector<TestResult> unplayable() const
    {
        const Record& record = search_.record;
        if (record.ending != Ending::finished && record.ending != Ending::waiting) {
            return {result_of_trouble(record, search_.typed)};
        }
        const Walk start{.sights = {sights_of(record, search_.typed.size()).back()}};
        const Sight& sight = start.sights.front();
        TestResult centre = not_passed(test::centre, TestStatus::skipped, "");
        if (sight.ball) {
            const Finding fault = centre_fault(start, {});
            centre =
                fault ? result_from(test::centre, *fault, search_.typed) : TestResult{test::centre};
        }
        if (!sight.question) {
            const Fault fault{0, "it ends without asking for a direction.", "a question",
                              "the end"};
            return {{test::runs}, centre, result_from(test::moves, fault, search_.typed)};
        }
        TestResult moves = not_passed(
            test::moves, TestStatus::unclear,
            "Hitlab could not find four answers to \"" + sight.question->prompt +
                "\" that move a Circle. It tried words, letters and digits. Ask one typed question "
                "for each move, and name its answers in the prompt.");
        moves.line = sight.question->line;
        return {{test::runs}, centre, moves};
    }

    // False if it went wrong.
    bool add_walk(Route route)
    {
        Walk walk = play_route(subject_, controls(), route);
        if (!walk.stopped && route.size() > 1) {
            route.insert(route.end(), moves_past_the_edge, route.back());
            walk = play_route(subject_, controls(), route);
        }
        walks_.push_back(std::move(walk));
        return !walks_.back().had_trouble();
    }

    TestResult runs()
    {
        bool is_well = std::all_of(directions.begin(), directions.end(),
                                   [this](Direction way) { return add_walk({way}); });
        layout_ = layout_of(walks_.front(), controls());
        for (const Route& route : routes_for(*layout_)) {
            is_well = is_well && add_walk(route);
        }
        const Walk& last = walks_.back();
        if (is_well) {
            return {.test = test::runs, .notes = last.notes};
        }
        TestResult result = result_of_trouble(last.trouble, typed_in(last, last.moves()));
        result.inputs = inputs_of(last.route, last.moves());
        return result;
    }

    // The fault that takes the fewest moves to show.
    TestResult judged(const Test& test, Judge judge) const
    {
        TestResult result{test};
        for (const Walk& walk : walks_) {
            const Finding fault = judge(walk, controls());
            if (fault &&
                (result.status == TestStatus::pass || fault->moves < result.inputs.size())) {
                result = result_from(test, *fault, typed_in(walk, fault->moves));
                result.inputs = inputs_of(walk.route, fault->moves);
            }
        }
        return result;
    }

    // A test that needs an edge does not pass if no walk got to one.
    TestResult judged_at_edges(const Test& test, Judge judge) const
    {
        TestResult result = judged(test, judge);
        if (result.status == TestStatus::pass &&
            std::none_of(walks_.begin(), walks_.end(), stops_rightly)) {
            const bool is_far =
                layout_->step_along(Direction::up) > 0 && routes_for(*layout_).empty();
            return not_passed(test, TestStatus::skipped,
                              is_far ? "The edges are too many moves away."
                                     : "No walk stopped at an edge.");
        }
        return result;
    }

    TestResult with_likeness(TestResult result, Likeness likeness) const
    {
        if (result.status == TestStatus::fail) {
            result.looks_like = mistake_like(game_, *layout_, walks_, likeness);
        }
        return result;
    }

    TestResult unless_the_player_chose(const TestResult& result) const
    {
        if (result.status == TestStatus::fail && controls().player_sets_the_sizes) {
            return not_passed(result.test, TestStatus::unclear,
                              "The program asks for its sizes, so this depends on the answers. "
                              "Test a copy that has them as constants.");
        }
        return result;
    }

    TestResult half_visible() const
    {
        const TestResult result = judged_at_edges(test::half_visible, half_visible_fault);
        const bool starts_elsewhere = tidied(layout_->start) != layout_->frame.middle() &&
                                      centre_fault(walks_.front(), controls());
        if (result.status == TestStatus::fail && starts_elsewhere) {
            return not_passed(test::half_visible, TestStatus::skipped,
                              "Where it stops depends on where it starts.");
        }
        return unless_the_player_chose(result);
    }

    TestResult crossing() const
    {
        const Layout& layout = *layout_;
        if (layout.step_along(Direction::right) == 0) {
            return not_passed(test::crossing, TestStatus::skipped,
                              "No move had a step to measure.");
        }
        for (const Direction way :
             {Direction::right, Direction::up, Direction::left, Direction::down}) {
            const double moves = layout.moves_across(way);
            if (!layout.key_for[way] ||
                (moves >= fewest_crossing_moves && moves <= most_crossing_moves)) {
                continue;
            }
            const double span = 2 * layout.frame.gap(layout.frame.middle(), way);
            return unless_the_player_chose(
                {.test = test::crossing,
                 .status = TestStatus::fail,
                 .explanation = "The window is " + rounded(span, 9) +
                                (is_sideways(way) ? " wide" : " high") + " and \"" +
                                controls().keys[*layout.key_for[way]] + "\" moves the circle by " +
                                rounded(layout.steps[way], 9) + ", so edge to edge takes " +
                                counted(moves, "move") + ".",
                 .expected = "3 to 10 moves",
                 .got = counted(moves, "move"),
                 .inputs = inputs_of({*layout.key_for[way]}, 1)});
        }
        return {test::crossing};
    }

    TestResult result_of(const Test& test) const
    {
        if (test.id == test::centre.id) {
            return judged(test, centre_fault);
        }
        if (test.id == test::moves.id) {
            return with_likeness(judged(test, moves_fault), Likeness::first_moves);
        }
        if (test.id == test::stops.id) {
            return with_likeness(judged_at_edges(test, stops_fault), Likeness::where_it_stops);
        }
        if (test.id == test::message.id) {
            return judged_at_edges(test, message_fault);
        }
        if (test.id == test::redraw.id) {
            return judged(test, redraw_fault);
        }
        return test.id == test::half_visible.id ? half_visible() : crossing();
    }

    TestResult with_demands(const TestResult& result) const
    {
        const std::vector<Change> own = world().settings;
        for (const Change demand : demands_.settings) {
            const auto found = std::find_if(own.begin(), own.end(),
                                            [&](Change each) { return each.id == demand.id; });
            if (result.status != TestStatus::pass ||
                test_concerning(demand.id).id != result.test.id ||
                (found != own.end() && std::abs(found->value - demand.value) < 1e-8)) {
                continue;
            }
            const std::string got = found == own.end() ? "not one number" : exact(found->value);
            return {.test = result.test,
                    .status = TestStatus::fail,
                    .explanation = "Its " + std::string(demand.id) + " is " + got + ", and " +
                                   exact(demand.value) + " is demanded.",
                    .expected = exact(demand.value),
                    .got = got};
        }
        return result;
    }

    const Game& game_;
    Subject& subject_;
    Demands demands_;
    Search search_;
    std::optional<Layout> layout_;
    std::vector<Walk> walks_; // the first four are one move each
};

} // namespace

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands)
{
    return std::make_unique<KlunkTester>(game, subject, demands);
}

} // namespace hitlab::klunk
