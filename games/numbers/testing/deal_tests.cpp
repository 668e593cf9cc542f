// Task 3: how many numbers, which, and where.

#include "kit/number_text.h"
#include "numbers/testing/inquiry.h"

namespace hitlab::numbers::testing {
namespace {

// That something never happened counts only if a right program would do that less often than this.
constexpr double too_unlikely = 1e-8;
constexpr std::size_t enough_boards = 8;

std::vector<SeenNumber> all_on(const Screen& screen)
{
    std::vector<SeenNumber> all = screen.numbers;
    all.insert(all.end(), screen.outside.begin(), screen.outside.end());
    return in_order(std::move(all));
}

std::vector<SeenNumber> all_dealt(const Inquiry& inquiry)
{
    std::vector<SeenNumber> all;
    for (const Play& deal : inquiry.deals) {
        const std::vector<SeenNumber> numbers = all_on(deal.dealt());
        all.insert(all.end(), numbers.begin(), numbers.end());
    }
    return all;
}

std::string values_on(const Play& deal)
{
    std::string list;
    for (const SeenNumber& number : all_on(deal.dealt())) {
        list += (list.empty() ? "" : ", ") + rounded(number.value);
    }
    constexpr std::size_t longest = 100;
    return list.size() > longest ? list.substr(0, list.rfind(',', longest)) + " and more" : list;
}

std::string boards_in(const Inquiry& inquiry)
{
    return counted(static_cast<double>(inquiry.deals.size()), "board");
}

bool is_in_range(const Inquiry& inquiry, const SeenNumber& number)
{
    return number.value == std::round(number.value) &&
           number.value >= inquiry.wanted[setting::lowest] &&
           number.value <= inquiry.wanted[setting::highest];
}

double gap_to_the_edge(const SeenNumber& number, Point window)
{
    const Point pixel = whole_pixel(number.centre);
    return std::min({pixel.x, pixel.y, window.x - pixel.x, window.y - pixel.y});
}

// A window of the wrong size is a fault of its own, so the assignment's size will do as well.
bool keeps_the_margin(const Inquiry& inquiry, const SeenNumber& number, Point window)
{
    const Point wanted = inquiry.terms.window;
    const Point larger{std::max(window.x, wanted.x), std::max(window.y, wanted.y)};
    return gap_to_the_edge(number, larger) >= inquiry.wanted[setting::margin];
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

double choices_of(const Inquiry& inquiry)
{
    return inquiry.wanted[setting::highest] - inquiry.wanted[setting::lowest] + 1;
}

// Whether repeats are as common as in a program that never checks, to four standard deviations.
bool never_checks(const Inquiry& inquiry, double boards_with_one)
{
    double all_new = 1;
    for (int dealt = 0; dealt < inquiry.wanted.whole(setting::count); ++dealt) {
        all_new *= 1 - dealt / choices_of(inquiry);
    }
    const auto boards = static_cast<double>(inquiry.deals.size());
    return std::abs(boards_with_one - boards * (1 - all_new)) <=
           1 + 4 * std::sqrt(boards * all_new * (1 - all_new));
}

bool is_always_the_same(const Inquiry& inquiry, std::string (*part_of)(const Play&))
{
    const std::string first = part_of(inquiry.deals.front());
    return inquiry.deals.size() >= enough_boards &&
           std::all_of(inquiry.deals.begin(), inquiry.deals.end(),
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

std::string every_place_on(const Play& deal)
{
    std::string list;
    for (const SeenNumber& number : deal.dealt().numbers) {
        list += rounded(number.centre);
    }
    return list;
}

Result on_board(const Finding& fault, const Play& deal)
{
    return result_of(fault, deal, deal.start_clicks());
}

// The program keeps inside a limit but never reaches it: a note, unless the limit is demanded.
void fall_short(const Inquiry& inquiry, const Parameter& limit, const Finding& fault,
                Result& result)
{
    if (inquiry.is_demanded(limit) && result.has_passed()) {
        result = on_board(fault, inquiry.deals.front());
    } else {
        result.add_note(fault.explanation);
    }
}

// One range of the two may be too short, or short at one end.
void note_an_empty_side(const Inquiry& inquiry, const std::vector<SeenNumber>& all, Result& result)
{
    const double margin = inquiry.wanted[setting::margin];
    for (const auto& [name, axis] : {std::pair{"x", &Point::x}, {"y", &Point::y}}) {
        const auto along = [member = axis](const SeenNumber& each) {
            return std::round(each.centre.*member);
        };
        const auto [first, last] = std::ranges::minmax(all, {}, along);
        const double end =
            std::min(inquiry.terms.window.*axis, inquiry.deals.front().window.size.*axis) - margin;
        const double share_missed =
            std::max({along(first) - margin, end - along(last), 0.0}) / (end - margin + 1);
        if (std::pow(1 - share_missed, static_cast<double>(all.size())) < too_unlikely) {
            result.add_note("On " + boards_in(inquiry) + " its " + name + " is always from " +
                            rounded(along(first)) + " to " + rounded(along(last)) +
                            ". The assignment has " + rounded(margin) + " to " + rounded(end) +
                            ".");
        }
    }
}

Result first_value_out_of_range(const Inquiry& inquiry, const Results& results)
{
    const std::string wanted = "whole numbers from " + rounded(inquiry.wanted[setting::lowest]) +
                               " to " + rounded(inquiry.wanted[setting::highest]);
    for (const Play& deal : inquiry.deals) {
        for (const SeenNumber& number : all_on(deal.dealt())) {
            if (!is_in_range(inquiry, number)) {
                return on_board({"On one board " + line_or_it(number.line) + " draws " +
                                     described(number) + ". It must deal " + wanted + ".",
                                 wanted, rounded(number.value), number.line},
                                deal);
            }
        }
    }
    const Play& first = inquiry.deals.front();
    if (inquiry.wanted[setting::count] < choices_of(inquiry) && choices_of(inquiry) > 1 &&
        !results.has_failed(test::count) && is_always_the_same(inquiry, every_value_on)) {
        return on_board({"All " + boards_in(inquiry) + " have the same numbers: " +
                             values_on(first) + ". They must be random.",
                         "boards that differ", "the same numbers", first.dealt().line},
                        first);
    }
    return Result::passed();
}

Result first_place_out_of_bounds(const Inquiry& inquiry)
{
    const double margin = inquiry.wanted[setting::margin];
    const Point window = inquiry.terms.window;
    const auto within = [margin](double side) {
        return " from " + rounded(margin) + " to " + rounded(side - margin);
    };
    const std::string wanted =
        (window.x == window.y ? "x" : "x" + within(window.x)) + " and y" + within(window.y);
    for (const Play& deal : inquiry.deals) {
        for (const SeenNumber& number : all_on(deal.dealt())) {
            if (!keeps_the_margin(inquiry, number, deal.window.size)) {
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

std::vector<SeenNumber> misdealt(const Inquiry& inquiry, const Screen& screen, Point window)
{
    std::vector<SeenNumber> numbers = all_on(screen);
    std::erase_if(numbers, [&](const SeenNumber& number) {
        return is_in_range(inquiry, number) && keeps_the_margin(inquiry, number, window);
    });
    return numbers;
}

bool is_sound_deal(const Inquiry& inquiry, const Play& deal)
{
    return std::ssize(deal.dealt().numbers) == inquiry.wanted.whole(setting::count) &&
           !repeat_on(deal) && misdealt(inquiry, deal.dealt(), deal.window.size).empty();
}

void add_tests_failed_by_the_deal(const Inquiry& inquiry, const Play& deal, TestIds& failed)
{
    const std::vector<SeenNumber> all = all_on(deal.dealt());
    if (std::ssize(all) != inquiry.wanted.whole(setting::count)) {
        failed.insert(test::count.id);
    }
    if (repeat_on(deal)) {
        failed.insert(test::unique.id);
    }
    for (const SeenNumber& number : misdealt(inquiry, deal.dealt(), deal.window.size)) {
        failed.insert((is_in_range(inquiry, number) ? test::margin : test::range).id);
    }
}

Result test_count(Inquiry& inquiry, const Results& /*results*/)
{
    if (inquiry.deals.empty()) {
        return blocked_by_earlier_tasks(test::count, "It does not get past the first click.");
    }
    const double wanted = inquiry.wanted[setting::count];
    Result result = Result::passed();
    double most = 0;
    for (const Play& deal : inquiry.deals) {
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
        inquiry.world.push_back({setting::count.id, most});
    }
    if (most == 0) {
        result.call_it_not_there_yet();
    }
    return result;
}

Result test_unique(Inquiry& inquiry, const Results& /*results*/)
{
    if (all_dealt(inquiry).empty()) {
        return blocked_by_earlier_tasks(test::unique, "It shows no numbers.");
    }
    const auto has_one = [](const Play& deal) { return repeat_on(deal).has_value(); };
    const auto deal = std::find_if(inquiry.deals.begin(), inquiry.deals.end(), has_one);
    if (deal == inquiry.deals.end()) {
        return Result::passed();
    }
    const auto [one, other] = *repeat_on(*deal);
    const auto boards = static_cast<double>(std::count_if(deal, inquiry.deals.end(), has_one));
    Result result = on_board({"One board has " + described(one) + " and again at " +
                                  rounded(other.centre) + ". A number was repeated on " +
                                  rounded(boards) + " of " + boards_in(inquiry) + ".",
                              "all different", rounded(one.value) + " twice", other.line},
                             *deal);
    result.set_looks_like(never_checks(inquiry, boards) ? &mistake_named("duplicates") : nullptr);
    return result;
}

Result test_range(Inquiry& inquiry, const Results& results)
{
    const std::vector<SeenNumber> all = in_order(all_dealt(inquiry));
    if (all.empty()) {
        return blocked_by_earlier_tasks(test::range, "It shows no numbers.");
    }
    Result result = first_value_out_of_range(inquiry, results);
    const bool is_inside = result.has_passed();
    for (const auto& [limit, seen] :
         {std::pair{&setting::lowest, all.front()}, {&setting::highest, all.back()}}) {
        const double wanted = inquiry.wanted[*limit];
        const double share_missed = std::abs(wanted - seen.value) / choices_of(inquiry);
        const bool falls_short =
            is_inside && std::pow(1 - share_missed, static_cast<double>(all.size())) < too_unlikely;
        inquiry.world.push_back({limit->id, is_inside && !falls_short ? wanted : seen.value});
        if (falls_short) {
            fall_short(inquiry, *limit,
                       {"On " + boards_in(inquiry) + " it never deals " + rounded(wanted) +
                            ". Its " + std::string(limit->id) + " number is " +
                            rounded(seen.value) + ".",
                        rounded(wanted), rounded(seen.value), seen.line},
                       result);
        }
    }
    if (is_inside && result.has_failed() && all.front().value == inquiry.wanted[setting::lowest] &&
        all.back().value == inquiry.wanted[setting::highest] - 1) {
        result.set_looks_like(&mistake_named("excludes_highest"));
    }
    return result;
}

Result test_margin(Inquiry& inquiry, const Results& results)
{
    const std::vector<SeenNumber> all = all_dealt(inquiry);
    if (all.empty()) {
        return blocked_by_earlier_tasks(test::margin, "It shows no numbers.");
    }
    const Play& first = inquiry.deals.front();
    const double wanted = inquiry.wanted[setting::margin];
    double least = HUGE_VAL;
    for (const SeenNumber& number : all) {
        least = std::min(least, gap_to_the_edge(number, first.window.size));
    }
    const double side = std::max(inquiry.terms.window.x, inquiry.terms.window.y);
    const double share_missed = std::min(1.0, 2 * (least - wanted) / (side + 1 - 2 * wanted));
    const bool falls_short =
        least > wanted &&
        std::pow(1 - share_missed, 2 * static_cast<double>(all.size())) < too_unlikely;
    inquiry.world.push_back({setting::margin.id, least > wanted && !falls_short ? wanted : least});

    Result result = first_place_out_of_bounds(inquiry);
    if (!result.has_passed()) {
        return result;
    }
    const auto is_on_diagonal = [](const SeenNumber& each) {
        return each.centre.x == each.centre.y;
    };
    if (is_always_the_same(inquiry, every_place_on)) {
        return results.has_failed(test::range) && is_always_the_same(inquiry, every_value_on)
                   ? Result::blocked_by({test::range}, "It deals the same board every time.")
                   : on_board({"All " + boards_in(inquiry) +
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
        fall_short(inquiry, setting::margin,
                   {"On " + boards_in(inquiry) + " no number comes nearer to an edge than " +
                        rounded(least) + " px. The margin is " + rounded(wanted) + " px.",
                    rounded(wanted), rounded(least), all.front().line},
                   result);
    } else {
        note_an_empty_side(inquiry, all, result);
    }
    return result;
}

} // namespace hitlab::numbers::testing
