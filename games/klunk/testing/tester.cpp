#include "kit/number_text.h"
#include "klunk/settings.h"
#include "klunk/testing/assignment.h"
#include "klunk/testing/faults.h"
#include "klunk/testing/leads.h"
#include "klunk/testing/review.h"
#include "klunk/testing/typing.h"
#include "klunk/testing/unplayable.h"
#include "klunk/testing/world.h"

namespace hitlab::klunk {
namespace {

using Judge = std::optional<Fault> (*)(const Walk& walk, const Controls& controls);

constexpr std::size_t moves_past_the_edge = 2;
constexpr std::size_t fewest_walks = 8; // for a slow program
constexpr double time_for_walks = 0.6;  // a share of the time for all runs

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
        : game_(game), runs_(subject,
                             [this](std::span<const Event> events) {
                                 return draws_the_message(events, terms_);
                             }),
          demands_(std::move(demands))
    {
    }

    void run_tests(const Report& report) override
    {
        Results results(*game_.assignment, runs_, *this, report);
        search_ = find_controls(runs_, terms_);
        if (!search_.controls) {
            decide_without_controls(search_, terms_, results);
            return;
        }
        results.decide(test::runs, [this] { return runs(); });
        if (!results.has_passed(test::runs)) {
            results.block_the_rest(test::runs, "");
            return;
        }
        for (const Test& test : std::span(assignment().tests).subspan(1)) {
            results.decide(test, [&] { return with_demands(test, result_of(test)); });
        }
    }

    World world() const override { return design_ ? world_of(*design_) : World{}; }

    Script script_for(std::span<const Input> moves, Seed seed) override
    {
        Script script = design_ ? script_that_shows(runs_, controls(), route_of(moves))
                                : script_of(search_.typed);
        script.seed = seed;
        return script;
    }

    Review review(const PlaySoFar& play) override
    {
        return design_ ? review_of_the_play(runs_, controls(), *design_, play)
                       : review_of_the_picture(play.picture, terms_);
    }

    std::unique_ptr<Tester> for_other_numbers() override
    {
        auto other = std::make_unique<KlunkTester>(game_, runs_, demands_);
        if (design_) {
            other->search_.controls = with_steps_measured_again(runs_, controls());
        }
        if (const std::optional<Controls>& found = other->search_.controls) {
            other->design_ =
                design_seen_in(play_route(runs_, *found, {directions.front()}), *found);
        }
        return other;
    }

    std::vector<Sample> samples() override
    {
        std::vector<Sample> samples;
        for (const Walk& walk : walks_) {
            samples.push_back({inputs_of(walk.route, walk.moves())});
        }
        return samples;
    }

    TestIds tests_failed_by(const Sample& sample, const Record& record) override
    {
        if (!design_ || record.went_wrong()) {
            return record.went_wrong() ? TestIds{test::runs.id} : TestIds{};
        }
        return tests_failed_on(route_of(sample.inputs), runs_, controls());
    }

    Leads leads_for(const Test& test) override
    {
        return design_ ? leads_of(test, *design_, terms_) : Leads{};
    }

private:
    const Controls& controls() const { return search_.controls.value(); }

    std::vector<Reply> typed_in(const Walk& walk, std::size_t moves) const
    {
        std::vector<Reply> replies = controls().script_for(walk.route).replies;
        replies.resize(controls().replies_in(moves));
        return replies;
    }

    // False if it went wrong.
    bool add_walk(Route route)
    {
        Walk walk = play_route(runs_, controls(), route);
        if (!walk.stopped && route.size() > 1) {
            route.insert(route.end(), moves_past_the_edge, route.back());
            walk = play_route(runs_, controls(), route);
        }
        walks_.push_back(std::move(walk));
        return !walks_.back().had_trouble();
    }

    Result runs()
    {
        bool is_well =
            std::ranges::all_of(directions, [this](Direction way) { return add_walk({way}); });
        design_ = design_seen_in(walks_.front(), controls());
        std::size_t tried = 0;
        for (const Route& route : routes_for(*design_)) {
            if (!is_well || !runs_.has_time_for_more(tried++, fewest_walks, time_for_walks)) {
                break;
            }
            is_well = add_walk(route);
        }
        const Walk& last = walks_.back();
        return is_well ? Result::passed()
                       : Result::found(
                             trouble_of_a_walk(last.trouble, typed_in(last, last.moves())),
                             {inputs_of(last.route, last.moves()), 1, ends_like(last.trouble)});
    }

    // The replay must leave the ball where this walk had it, with the same message or none.
    Result shown_by(const Walk& walk, Fault fault) const
    {
        const auto check = [this, sight = walk.sights.at(fault.moves),
                            moves = fault.moves](const Record& replay) {
            const std::vector<Sight> sights = sights_by_move(replay, controls());
            if (sights.size() <= moves ||
                sights[moves].message.has_value() != sight.message.has_value()) {
                return false;
            }
            const auto is_the_ball = [&sight](const Ball& each) {
                return each.centre == sight.ball->centre;
            };
            return !sight.ball || std::ranges::any_of(sights[moves].circles, is_the_ball);
        };
        fault.finding.explanation =
            after_typing(typed_in(walk, fault.moves)) + fault.finding.explanation;
        return Result::found(fault.finding, {inputs_of(walk.route, fault.moves), 1, check});
    }

    // The fault that takes the fewest moves to show.
    Result judged(Judge judge) const
    {
        const Walk* shown = nullptr;
        Fault shortest;
        for (const Walk& walk : walks_) {
            const std::optional<Fault> fault = judge(walk, controls());
            if (fault && (shown == nullptr || fault->moves < shortest.moves)) {
                shown = &walk;
                shortest = *fault;
            }
        }
        return shown == nullptr ? Result::passed() : shown_by(*shown, shortest);
    }

    // A test that needs an edge does not pass if no walk got to one.
    Result judged_at_edges(Judge judge) const
    {
        Result result = judged(judge);
        if (!result.has_passed() || std::ranges::any_of(walks_, stops_rightly)) {
            return result;
        }
        const bool is_far = design_->step_along(Direction::up) > 0 && routes_for(*design_).empty();
        return is_far
                   ? Result::blocked_by({test::crossing}, "The edges are too many moves away.")
                   : Result::blocked_by({test::stops, test::moves}, "No walk stopped at an edge.");
    }

    Result with_likeness(Result result, Likeness likeness) const
    {
        if (result.has_failed()) {
            result.set_looks_like(mistake_like(game_, *design_, walks_, likeness));
        }
        return result;
    }

    Result unclear_if_it_asks_for_sizes(const Result& result) const
    {
        if (result.has_failed() && controls().player_sets_the_sizes) {
            return Result::unclear(
                "The program asks for its sizes, so this depends on the answers. "
                "Test a copy that has them as constants.");
        }
        return result;
    }

    Result half_visible() const
    {
        const Result result = judged_at_edges(half_visible_fault);
        const bool starts_elsewhere = tidied(design_->start) != design_->frame.middle() &&
                                      centre_fault(walks_.front(), controls());
        if (result.has_failed() && starts_elsewhere) {
            return Result::blocked_by({test::centre}, "Where it stops depends on where it starts.");
        }
        return unclear_if_it_asks_for_sizes(result);
    }

    Result crossing() const
    {
        const SeenDesign& design = *design_;
        if (design.step_along(Direction::right) == 0) {
            return Result::blocked_by({test::moves}, "No move had a step to measure.");
        }
        for (const Direction way :
             {Direction::right, Direction::up, Direction::left, Direction::down}) {
            const double moves = design.moves_across(way);
            if (!design.key_for[way] ||
                (moves >= terms_.fewest_moves && moves <= terms_.most_moves)) {
                continue;
            }
            const double span = 2 * design.frame.gap(design.frame.middle(), way);
            const Finding finding{"the circle has moved by " + rounded(design.steps[way], 9) +
                                      ". The window is " + rounded(span, 9) +
                                      (is_sideways(way) ? " wide" : " high") +
                                      ", so edge to edge takes " + counted(moves, "move") + ".",
                                  terms_.moves_in_words(), counted(moves, "move")};
            return unclear_if_it_asks_for_sizes(
                shown_by(walks_.at(static_cast<std::size_t>(*design.key_for[way])), {1, finding}));
        }
        return Result::passed();
    }

    Result result_of(const Test& test) const
    {
        if (test.id == test::centre.id) {
            return judged(centre_fault);
        }
        if (test.id == test::moves.id) {
            return with_likeness(judged(moves_fault), Likeness::first_moves);
        }
        if (test.id == test::stops.id) {
            return with_likeness(judged_at_edges(stops_fault), Likeness::where_it_stops);
        }
        if (test.id == test::message.id) {
            return judged_at_edges(message_fault);
        }
        if (test.id == test::redraw.id) {
            return judged(redraw_fault);
        }
        return test.id == test::half_visible.id ? half_visible() : crossing();
    }

    Result with_demands(const Test& test, const Result& result) const
    {
        const Demands own{world().settings};
        for (const Change demand : demands_.settings) {
            const std::optional<Finding> unmet =
                unmet_demand(demands_, demand.id, std::string(demand.id), own.value_of(demand.id));
            if (unmet && result.has_passed() && test_concerning(demand.id).id == test.id) {
                return shown_by(walks_.front(), {0, *unmet});
            }
        }
        return result;
    }

    const Game& game_;
    Runs runs_;
    Demands demands_;
    Terms terms_{demands_};
    ControlSearch search_;
    std::optional<SeenDesign> design_;
    std::vector<Walk> walks_; // the first four are one move each
};

} // namespace

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands)
{
    return std::make_unique<KlunkTester>(game, subject, demands);
}

} // namespace hitlab::klunk
