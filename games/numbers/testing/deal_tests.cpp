// Task 3: how many numbers, and which.

#include "kit/number_text.h"
#include "numbers/round.h"
#include "numbers/testing/deals.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

std::string values_on(const Play& deal)
{
    std::string list;
    for (const SeenNumber& number : all_on(deal.dealt())) {
        list += (list.empty() ? "" : ", ") + rounded(number.value);
    }
    constexpr std::size_t longest = 100;
    return list.size() > longest ? list.substr(0, list.rfind(',', longest)) + " and more" : list;
}

double choices_of(const TestContext& context)
{
    return context.wanted[setting::highest] - context.wanted[setting::lowest] + 1;
}

// Whether repeats are as common as in a program that never checks, to four standard deviations.
bool never_checks(const TestContext& context, double boards_with_one)
{
    const double chance = chance_of_a_repeat(context.wanted.whole(setting::count),
                                             static_cast<int>(choices_of(context)));
    const auto boards = static_cast<double>(context.deals.size());
    return std::abs(boards_with_one - boards * chance) <=
           1 + 4 * std::sqrt(boards * chance * (1 - chance));
}

Result first_value_out_of_range(const TestContext& context, const Results& results)
{
    const std::string wanted = "whole numbers from " + rounded(context.wanted[setting::lowest]) +
                               " to " + rounded(context.wanted[setting::highest]);
    for (const Play& deal : context.deals) {
        for (const SeenNumber& number : all_on(deal.dealt())) {
            if (!is_in_range(context, number)) {
                return on_board({"On one board " + line_or_it(number.line) + " draws " +
                                     described(number) + ". It must deal " + wanted + ".",
                                 wanted, rounded(number.value), number.line},
                                deal);
            }
        }
    }
    const Play& first = context.deals.front();
    if (context.wanted[setting::count] < choices_of(context) && choices_of(context) > 1 &&
        !results.has_failed(test::count) && is_always_the_same(context, every_value_on)) {
        return on_board({"All " + boards_in(context) + " have the same numbers: " +
                             values_on(first) + ". They must be random.",
                         "boards that differ", "the same numbers", first.dealt().line},
                        first);
    }
    return Result::passed();
}

} // namespace

Result test_count(TestContext& context, const Results& /*results*/)
{
    if (context.deals.empty()) {
        return blocked_by_earlier_tasks(test::count, "It does not get past the first click.");
    }
    const double wanted = context.wanted[setting::count];
    Result result = Result::passed();
    double most = 0;
    for (const Play& deal : context.deals) {
        const auto count = static_cast<double>(all_on(deal.dealt()).size());
        most = std::max(most, count);
        if (count != wanted && result.has_passed()) {
            const std::string shown =
                count == 0 ? "After the first click it shows no numbers"
                           : "One board has " + counted(count, "number") + ": " + values_on(deal);
            result = on_board({shown + ". There must be " + rounded(wanted) + ".", rounded(wanted),
                               rounded(count), deal.dealt().line},
                              deal);
        }
    }
    if (most > 0) {
        context.world.push_back({setting::count.id, most});
    }
    if (most == 0) {
        result.call_it_not_there_yet();
    }
    return result;
}

Result test_unique(TestContext& context, const Results& /*results*/)
{
    if (all_dealt(context).empty()) {
        return blocked_by_earlier_tasks(test::unique, "It shows no numbers.");
    }
    const auto has_one = [](const Play& deal) { return repeat_on(deal).has_value(); };
    const auto deal = std::find_if(context.deals.begin(), context.deals.end(), has_one);
    if (deal == context.deals.end()) {
        return Result::passed();
    }
    const auto [one, other] = *repeat_on(*deal);
    const auto boards = static_cast<double>(std::count_if(deal, context.deals.end(), has_one));
    Result result = on_board({"One board has " + described(one) + " and again at " +
                                  rounded(other.centre) + ". A number was repeated on " +
                                  rounded(boards) + " of " + boards_in(context) + ".",
                              "all different", rounded(one.value) + " twice", other.line},
                             *deal);
    result.set_looks_like(never_checks(context, boards) ? &mistake_named("duplicates") : nullptr);
    return result;
}

Result test_range(TestContext& context, const Results& results)
{
    const std::vector<SeenNumber> all = in_order(all_dealt(context));
    if (all.empty()) {
        return blocked_by_earlier_tasks(test::range, "It shows no numbers.");
    }
    Result result = first_value_out_of_range(context, results);
    const bool is_inside = result.has_passed();
    for (const auto& [limit, seen] :
         {std::pair{&setting::lowest, all.front()}, {&setting::highest, all.back()}}) {
        const double wanted = context.wanted[*limit];
        const double share_missed = std::abs(wanted - seen.value) / choices_of(context);
        const bool falls_short = is_inside && is_no_accident(share_missed, all.size());
        context.world.push_back({limit->id, is_inside && !falls_short ? wanted : seen.value});
        if (falls_short) {
            report_unreached_limit(context, *limit,
                                   {"On " + boards_in(context) + " it never deals " +
                                        rounded(wanted) + ". Its " + std::string(limit->id) +
                                        " number is " + rounded(seen.value) + ".",
                                    rounded(wanted), rounded(seen.value), seen.line},
                                   result);
        }
    }
    if (is_inside && result.has_failed() && all.front().value == context.wanted[setting::lowest] &&
        all.back().value == context.wanted[setting::highest] - 1) {
        result.set_looks_like(&mistake_named("excludes_highest"));
    }
    return result;
}

} // namespace hitlab::numbers::testing
