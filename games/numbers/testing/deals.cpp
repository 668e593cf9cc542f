#include "numbers/testing/deals.h"

#include "kit/number_text.h"

namespace hitlab::numbers::testing {

std::vector<SeenNumber> all_on(const Screen& screen)
{
    std::vector<SeenNumber> all = screen.numbers;
    all.insert(all.end(), screen.outside.begin(), screen.outside.end());
    return in_order(std::move(all));
}

std::vector<SeenNumber> all_dealt(const TestContext& context)
{
    std::vector<SeenNumber> all;
    for (const Play& deal : context.deals) {
        const std::vector<SeenNumber> numbers = all_on(deal.dealt());
        all.insert(all.end(), numbers.begin(), numbers.end());
    }
    return all;
}

std::string boards_in(const TestContext& context)
{
    return counted(static_cast<double>(context.deals.size()), "board");
}

bool is_in_range(const TestContext& context, const SeenNumber& number)
{
    return number.value == std::round(number.value) &&
           number.value >= context.wanted[setting::lowest] &&
           number.value <= context.wanted[setting::highest];
}

double gap_to_the_edge(const SeenNumber& number, Point window)
{
    const Point pixel = whole_pixel(number.centre);
    return std::min({pixel.x, pixel.y, window.x - pixel.x, window.y - pixel.y});
}

// A window of the wrong size is a fault of its own, so the assignment's size will do as well.
bool keeps_the_margin(const TestContext& context, const SeenNumber& number, Point window)
{
    const Point wanted = context.terms.window;
    const Point larger{std::max(window.x, wanted.x), std::max(window.y, wanted.y)};
    return gap_to_the_edge(number, larger) >= context.wanted[setting::margin];
}

std::optional<std::pair<SeenNumber, SeenNumber>> repeat_on(const Play& deal)
{
    const std::vector<SeenNumber> all = all_on(deal.dealt());
    const auto first =
        std::adjacent_find(all.begin(), all.end(), [](const auto& one, const auto& next) {
            return one.value == next.value;
        });
    return first == all.end() ? std::nullopt : std::optional(std::pair{*first, *(first + 1)});
}

bool is_always_the_same(const TestContext& context, std::string (*part_of)(const Play&))
{
    const std::string first = part_of(context.deals.front());
    return context.deals.size() >= enough_boards &&
           std::all_of(context.deals.begin(), context.deals.end(),
                       [&](const Play& deal) { return part_of(deal) == first; });
}

std::string every_value_on(const Play& deal)
{
    std::string list;
    for (const SeenNumber& number : all_on(deal.dealt())) {
        list += exact(number.value) + " ";
    }
    return list;
}

Result on_board(const Finding& fault, const Play& deal)
{
    return result_of(fault, deal, deal.start_clicks());
}

void report_unreached_limit(const TestContext& context, const Parameter& limit,
                            const Finding& fault, Result& result)
{
    if (context.is_demanded(limit) && result.has_passed()) {
        result = on_board(fault, context.deals.front());
    } else {
        result.add_note(fault.explanation);
    }
}

std::vector<SeenNumber> misdealt(const TestContext& context, const Screen& screen, Point window)
{
    std::vector<SeenNumber> numbers = all_on(screen);
    std::erase_if(numbers, [&](const SeenNumber& number) {
        return is_in_range(context, number) && keeps_the_margin(context, number, window);
    });
    return numbers;
}

bool is_sound_deal(const TestContext& context, const Play& deal)
{
    return std::ssize(deal.dealt().numbers) == context.wanted.whole(setting::count) &&
           !repeat_on(deal) && misdealt(context, deal.dealt(), deal.window.size).empty();
}

void add_tests_failed_by_the_deal(const TestContext& context, const Play& deal, TestIds& failed)
{
    const std::vector<SeenNumber> all = all_on(deal.dealt());
    if (std::ssize(all) != context.wanted.whole(setting::count)) {
        failed.insert(test::count.id);
    }
    if (repeat_on(deal)) {
        failed.insert(test::unique.id);
    }
    for (const SeenNumber& number : misdealt(context, deal.dealt(), deal.window.size)) {
        failed.insert((is_in_range(context, number) ? test::margin : test::range).id);
    }
}

bool is_no_accident(double share_missed, std::size_t draws)
{
    constexpr double too_unlikely = 1e-8;
    return std::pow(1 - share_missed, static_cast<double>(draws)) < too_unlikely;
}

} // namespace hitlab::numbers::testing
