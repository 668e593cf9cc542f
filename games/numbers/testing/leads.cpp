// For the search for a red's cause: a few plays, each judged alone, and what to try in the source.

#include "kit/number_text.h"
#include "numbers/testing/inquiry.h"

namespace hitlab::numbers::testing {
namespace {

constexpr Seed sample_deals = 12;

// Each number gets a click that is too far away, and then one on its rim.
Sample clicks_round_each_number(Inquiry& inquiry, const Play& deal)
{
    const double rim = std::floor(inquiry.wanted[setting::hit_radius]);
    const double too_far = farthest_allowed(inquiry) + 1;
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
    return {inquiry.clicker.play(deal.seed, clicks).inputs, deal.seed};
}

void add_tests_failed_by(const Step& step, const Inquiry& inquiry, TestIds& failed)
{
    const auto add = [&failed](const Test& test, const std::optional<Finding>& finding) {
        if (finding && finding->is_a_fault()) {
            failed.insert(test.id);
        }
    };
    add(test::order, order_fault(inquiry, step));
    add(test::messages, message_fault(inquiry, step));
    add(test::clear, clear_fault(inquiry.terms, step));
    const std::vector<SeenNumber> gone = step.gone();
    if (gone.empty()
            ? must_count(inquiry, *step.play, step.click(), step.before().smallest().centre)
            : distance_between(step.click(), gone.front().centre) > farthest_allowed(inquiry)) {
        failed.insert(test::hit_radius.id);
    }
}

} // namespace

std::vector<Sample> sample_plays(Inquiry& inquiry)
{
    std::vector<Sample> samples;
    if (!inquiry.careful_games.empty() && !inquiry.clumsy_games.empty()) {
        const Play& careful = inquiry.careful_games.front();
        const Play& clumsy = inquiry.clumsy_games.back();
        samples = {{clumsy.inputs, clumsy.seed},
                   clicks_round_each_number(inquiry, careful),
                   {careful.inputs, careful.seed}};
    }
    for (Seed seed = 1; seed <= sample_deals; ++seed) {
        samples.push_back({inquiry.opening.inputs, seed});
    }
    return samples;
}

// A change may deal another board, on which the old clicks would all be wrong ones.
TestIds tests_failed_in(Inquiry& inquiry, const Sample& sample, const Record& record)
{
    Play play = inquiry.clicker.read(record, sample.inputs, sample.seed);
    TestIds failed;
    if (ran_into_trouble(record)) {
        failed.insert(test::runs.id);
    }
    add_tests_failed_by_the_start(inquiry.terms, play, failed);
    if (play.screens.size() <= play.start_clicks()) {
        return failed;
    }
    add_tests_failed_by_the_deal(inquiry, play, failed);
    if (instruction_fault(inquiry.terms, play.dealt())) {
        failed.insert(test::instruction.id);
    }
    const std::vector<SeenNumber>& dealt = play.dealt().numbers;
    if (inquiry.first_deals.try_emplace(sample.seed, dealt).first->second != dealt &&
        sample.inputs.size() > play.start_clicks()) {
        play = inquiry.clicker.play_with_wrong_clicks(play);
    }
    for (const Step& step : steps_of(play)) {
        add_tests_failed_by(step, inquiry, failed);
    }
    return failed;
}

Leads leads_of(const Inquiry& inquiry, const Test& test)
{
    const double count = inquiry.wanted[setting::count];
    const double lowest = inquiry.wanted[setting::lowest];
    const double highest = inquiry.wanted[setting::highest];
    const double margin = inquiry.wanted[setting::margin];
    const double radius = inquiry.wanted[setting::hit_radius];
    const auto between = [](double from, double to) {
        return std::vector{"randint(" + exact(from) + ", " + exact(to) + ")",
                           "randrange(" + exact(from) + ", " + exact(to + 1) + ")"};
    };
    const Terms& terms = inquiry.terms;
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
