// Task 3: where the numbers stand.

#include "kit/number_text.h"
#include "numbers/testing/deals.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

std::string every_place_on(const Play& deal)
{
    std::string list;
    for (const SeenNumber& number : deal.dealt().numbers) {
        list += rounded(number.centre);
    }
    return list;
}

// Its x or its y may keep well away from one edge, or from both.
void note_an_empty_side(const TestContext& context, const std::vector<SeenNumber>& all,
                        Result& result)
{
    const double margin = context.wanted[setting::margin];
    for (const auto& [name, axis] : {std::pair{"x", &Point::x}, {"y", &Point::y}}) {
        const auto along = [member = axis](const SeenNumber& each) {
            return std::round(each.centre.*member);
        };
        const auto [first, last] = std::ranges::minmax(all, {}, along);
        const double end =
            std::min(context.terms.window.*axis, context.deals.front().window.size.*axis) - margin;
        const double share_missed =
            std::max({along(first) - margin, end - along(last), 0.0}) / (end - margin + 1);
        if (is_no_accident(share_missed, all.size())) {
            result.add_note("On " + boards_in(context) + " its " + name + " is always from " +
                            rounded(along(first)) + " to " + rounded(along(last)) +
                            ". The assignment has " + rounded(margin) + " to " + rounded(end) +
                            ".");
        }
    }
}

Result first_place_out_of_bounds(const TestContext& context)
{
    const double margin = context.wanted[setting::margin];
    const Point window = context.terms.window;
    const auto within = [margin](double side) {
        return " from " + rounded(margin) + " to " + rounded(side - margin);
    };
    const std::string wanted =
        (window.x == window.y ? "x" : "x" + within(window.x)) + " and y" + within(window.y);
    for (const Play& deal : context.deals) {
        for (const SeenNumber& number : all_on(deal.dealt())) {
            if (!keeps_the_margin(context, number, deal.window.size)) {
                return on_board({"On one board " + line_or_it(number.line) + " draws " +
                                     described(number) + ". Every centre must have " + wanted + ".",
                                 wanted, rounded(number.centre), number.line},
                                deal);
            }
        }
    }
    return Result::passed();
}

} // namespace

Result test_margin(TestContext& context, const Results& results)
{
    const std::vector<SeenNumber> all = all_dealt(context);
    if (all.empty()) {
        return blocked_by_earlier_tasks(test::margin, "It shows no numbers.");
    }
    const Play& first = context.deals.front();
    const double wanted = context.wanted[setting::margin];
    double least = HUGE_VAL;
    for (const SeenNumber& number : all) {
        least = std::min(least, gap_to_the_edge(number, first.window.size));
    }
    const double side = std::max(context.terms.window.x, context.terms.window.y);
    const double share_missed = std::min(1.0, 2 * (least - wanted) / (side + 1 - 2 * wanted));
    const bool falls_short = least > wanted && is_no_accident(share_missed, 2 * all.size());
    context.world.push_back({setting::margin.id, least > wanted && !falls_short ? wanted : least});

    Result result = first_place_out_of_bounds(context);
    if (!result.has_passed()) {
        return result;
    }
    const auto is_on_diagonal = [](const SeenNumber& each) {
        return each.centre.x == each.centre.y;
    };
    if (is_always_the_same(context, every_place_on)) {
        return results.has_failed(test::range) && is_always_the_same(context, every_value_on)
                   ? Result::blocked_by({test::range}, "It deals the same board every time.")
                   : on_board({"All " + boards_in(context) +
                                   " have their numbers in the same places. "
                                   "The places must be random.",
                               "boards that differ", "the same places", all.front().line},
                              first);
    }
    if (all.size() >= enough_boards && std::all_of(all.begin(), all.end(), is_on_diagonal)) {
        return on_board({"Every number has the same x as y, such as " + described(all.front()) +
                             ". Each needs a random value of its own.",
                         "places all over the window", "x equals y", all.front().line},
                        first);
    }
    if (falls_short) {
        report_unreached_limit(context, setting::margin,
                               {"On " + boards_in(context) +
                                    " no number comes nearer to an edge than " + rounded(least) +
                                    " px. The margin is " + rounded(wanted) + " px.",
                                rounded(wanted), rounded(least), all.front().line},
                               result);
    } else {
        note_an_empty_side(context, all, result);
    }
    return result;
}

} // namespace hitlab::numbers::testing
