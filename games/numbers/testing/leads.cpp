// For the search for a red's cause: a few plays, each judged alone, and what to try in the source.

#include "kit/number_text.h"
#include "numbers/testing/deals.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

constexpr Seed sample_deals = 12;

// Each number gets a click that is too far away, and then one on its rim.
Sample clicks_round_each_number(TestContext& context, const Play& deal)
{
    const double rim = std::floor(context.wanted[setting::hit_radius]);
    const double too_far = farthest_allowed(context) + 1;
    const std::array ways{Point{1, 0},  Point{0, 1},     Point{-1, 0},
                          Point{0, -1}, Point{0.6, 0.8}, Point{-0.8, -0.6}};
    std::vector<Point> clicks;
    for (const SeenNumber& number : in_order(deal.dealt().numbers)) {
        const Point way = ways.at(clicks.size() / 2 % ways.size());
        for (const double distance : {too_far, rim}) {
            clicks.push_back(whole_pixel(
                {number.centre.x + way.x * distance, number.centre.y + way.y * distance}));
        }
    }
    return {context.clicker.play(deal.seed, clicks).inputs, deal.seed};
}

void add_tests_failed_by(const Move& move, const TestContext& context, TestIds& failed)
{
    const auto add = [&failed](const Test& test, const std::optional<Finding>& finding) {
        if (finding && finding->is_a_fault()) {
            failed.insert(test.id);
        }
    };
    add(test::order, order_fault(context, move));
    add(test::messages, message_fault(context, move));
    add(test::clear, clear_fault(context.terms, move));
    const std::vector<SeenNumber> gone = move.gone();
    if (gone.empty()
            ? must_count(context, *move.play, move.click(), move.before().smallest().centre)
            : distance_between(move.click(), gone.front().centre) > farthest_allowed(context)) {
        failed.insert(test::hit_radius.id);
    }
}

} // namespace

std::vector<Sample> sample_plays(TestContext& context)
{
    std::vector<Sample> samples;
    if (!context.careful_games.empty() && !context.clumsy_games.empty()) {
        const Play& careful = context.careful_games.front();
        const Play& clumsy = context.clumsy_games.back();
        samples = {{clumsy.inputs, clumsy.seed},
                   clicks_round_each_number(context, careful),
                   {careful.inputs, careful.seed}};
    }
    for (Seed seed = 1; seed <= sample_deals; ++seed) {
        samples.push_back({context.opening.inputs, seed});
    }
    return samples;
}

// A change may deal another board, on which the old clicks would all be wrong ones.
TestIds tests_failed_in(TestContext& context, const Sample& sample, const Record& record)
{
    Play play = context.clicker.read(record, sample.inputs, sample.seed);
    TestIds failed;
    if (ran_into_trouble(record)) {
        failed.insert(test::runs.id);
    }
    add_tests_failed_by_the_start(context.terms, play, failed);
    if (play.screens.size() <= play.start_clicks()) {
        return failed;
    }
    add_tests_failed_by_the_deal(context, play, failed);
    if (instruction_fault(context.terms, play.dealt())) {
        failed.insert(test::instruction.id);
    }
    const std::vector<SeenNumber>& dealt = play.dealt().numbers;
    if (context.first_deals.try_emplace(sample.seed, dealt).first->second != dealt &&
        sample.inputs.size() > play.start_clicks()) {
        play = context.clicker.play_with_wrong_clicks(play);
    }
    for (const Move& move : moves_of(play)) {
        add_tests_failed_by(move, context, failed);
    }
    return failed;
}

Leads leads_of(const TestContext& context, const Test& test)
{
    const double count = context.wanted[setting::count];
    const double lowest = context.wanted[setting::lowest];
    const double highest = context.wanted[setting::highest];
    const double margin = context.wanted[setting::margin];
    const double radius = context.wanted[setting::hit_radius];
    const auto between = [](double from, double to) {
        return std::vector{"randint(" + exact(from) + ", " + exact(to) + ")",
                           "randrange(" + exact(from) + ", " + exact(to + 1) + ")"};
    };
    const Terms& terms = context.terms;
    const Point window = terms.window;
    Leads places{.numbers = {margin, window.x - margin},
                 .calls = between(margin, window.x - margin)};
    if (window.y != window.x) {
        places.numbers.push_back(window.y - margin);
        std::ranges::copy(between(margin, window.y - margin), std::back_inserter(places.calls));
    }
    const std::map<std::string_view, Leads> leads{
        {test::runs.id, {.numbers = {count, 0}, .methods = {"undraw()"}}},
        {test::window.id,
         {.numbers = {window.x, window.y},
          .texts = {terms.title},
          .calls = {"GraphWin(\"" + terms.title + "\", " + exact(window.x) + ", " +
                    exact(window.y) + ")"}}},
        {test::start.id,
         {.numbers = {terms.banner().x, terms.banner().y},
          .texts = {terms.text_of(Message::start)},
          .calls = {"Point" + rounded(terms.banner())},
          .statements = {"win.getMouse()"},
          .methods = {"draw(win)"}}},
        {test::count.id, {.numbers = {count, 0}, .methods = {"draw(win)"}}},
        {test::unique.id, {.culprit = Culprit::value}},
        {test::range.id,
         {.numbers = {lowest, highest, highest + 1},
          .calls = between(lowest, highest),
          .culprit = Culprit::value}},
        {test::margin.id, places},
        {test::instruction.id,
         {.texts = {terms.text_of(Message::instruction), "blue"},
          .methods = {R"(setTextColor("blue"))", "draw(win)", "undraw()"}}},
        {test::hit_radius.id,
         {.numbers = {radius, radius * radius, 2, 0.5}, .culprit = Culprit::condition}},
        {test::order.id,
         {.numbers = {0}, .methods = {"undraw()"}, .methods_of_lists = {"sort()", "pop(0)"}}},
        {test::messages.id,
         {.numbers = {count, 0, 1},
          .texts = {"green", "red"},
          .methods = {R"(setTextColor("green"))", R"(setTextColor("red"))", "undraw()"}}},
        {test::clear.id, {.numbers = {count, 0}, .statements = {"win.getMouse()"}}}};
    return leads.at(test.id);
}

} // namespace hitlab::numbers::testing
