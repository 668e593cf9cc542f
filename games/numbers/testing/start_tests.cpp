// It runs; task 1, the window; task 2, the start.

#include "kit/number_text.h"
#include "numbers/testing/banner.h"
#include "numbers/testing/deals.h"
#include "numbers/testing/habits.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

constexpr Seed boards_to_deal = 240;
constexpr std::size_t careful_games = 8;
constexpr std::size_t clumsy_games = 18;
constexpr std::size_t fewest_boards = 8; // for a slow program
constexpr std::size_t fewest_games = 2;
constexpr double time_for_deals = 0.2; // shares of the time for all runs
constexpr double time_for_games = 0.4;

// Sound boards come first, so that a fault in the deal is not found again in the game. Among them
// are those with the lowest and the highest value, which programs often treat wrongly.
std::vector<const Play*> boards_to_play(const TestContext& context)
{
    std::vector<const Play*> boards;
    for (const Play& deal : context.deals) {
        if (deal.has_board() && deal.dealt().outside.empty()) {
            boards.push_back(&deal);
        }
    }
    const auto sound_end =
        std::stable_partition(boards.begin(), boards.end(),
                              [&](const Play* deal) { return is_sound_deal(context, *deal); });
    if (sound_end != boards.begin()) {
        boards.erase(sound_end, boards.end());
    }
    for (const Parameter* end : {&setting::lowest, &setting::highest}) {
        const auto found = std::find_if(boards.begin(), boards.end(), [&](const Play* deal) {
            const std::vector<SeenNumber>& all = deal->dealt().numbers;
            return std::any_of(all.begin(), all.end(), [&](const SeenNumber& number) {
                return number.value == context.wanted[*end];
            });
        });
        if (found != boards.end()) {
            std::rotate(boards.begin(), found, found + 1);
        }
    }
    return boards;
}

std::string size_in_words(Point size)
{
    return rounded(size.x) + " x " + rounded(size.y);
}

std::optional<Finding> start_screen_fault(const Terms& terms, const Screen& screen, Point window)
{
    constexpr double leeway = 1.5; // pixels, for coordinates of the program's own
    if (screen.numbers.size() > 2) {
        const SeenNumber& number = screen.numbers.front();
        return Finding{"Before any click, " + line_or_it(number.line) + " draws " +
                           described(number) + ". The numbers must wait for the click.",
                       "no numbers", described(number), number.line};
    }
    if (screen.saying(Message::start) == nullptr) {
        Finding fault = missing_words(screen, terms.text_of(Message::start));
        fault.kind = screen.new_texts.empty() ? Finding::Kind::not_there_yet : fault.kind;
        fault.explanation = "Before any click, " + fault.explanation;
        return fault;
    }
    const SeenText& banner = *screen.saying(Message::start);
    const Point top_middle{window.x / 2, banner_centre.y}; // a wrong size is the window's fault
    if (distance_between(banner.centre, top_middle) > leeway &&
        banner.own_centre != terms.banner()) {
        return Finding{quote(banner.text) + " is centred on " + rounded(banner.centre) +
                           ". It must be on " + rounded(terms.banner()) + ".",
                       rounded(terms.banner()), rounded(banner.centre), banner.line};
    }
    if (screen.next != Next::click) {
        return Finding{"It shows " + quote(banner.text) + " but does not wait for a click.",
                       "it waits for a click", "it does not", screen.last_line};
    }
    return std::nullopt;
}

bool is_the_right_window(const Terms& terms, const Opened& window)
{
    return window.size == terms.window && terms.is_the_title(window.title);
}

} // namespace

void add_tests_failed_by_the_start(const Terms& terms, const Play& play, TestIds& failed)
{
    if (!is_the_right_window(terms, play.window)) {
        failed.insert(test::window.id);
    }
    if (play.screens.empty() || start_screen_fault(terms, play.screens.front(), play.window.size)) {
        failed.insert(test::start.id);
    }
}

void play_the_opening(TestContext& context)
{
    context.unanswered =
        learn_habits(context.clicker, context.runs, context.wanted.whole(setting::count));
    context.opening = context.clicker.play(1);
}

Result test_runs(TestContext& context, const Results& /*results*/)
{
    if (context.unanswered) {
        context.clicker.take_trouble();
        return Result::unclear(*context.unanswered);
    }
    Clicker& clicker = context.clicker;
    for (Seed seed = 1; seed <= boards_to_deal &&
                        context.runs.has_time_for_more(seed - 1, fewest_boards, time_for_deals);
         ++seed) {
        if (Play deal = clicker.play(seed); deal.screens.size() > deal.start_clicks()) {
            context.deals.push_back(std::move(deal));
        }
    }
    const std::vector<const Play*> boards = boards_to_play(context);
    const auto keep = [](Play game, std::vector<Play>& games) {
        if (game.has_board()) {
            games.push_back(std::move(game));
        }
    };
    for (std::size_t index = 0; index < std::min(boards.size(), clumsy_games) &&
                                context.runs.has_time_for_more(index, fewest_games, time_for_games);
         ++index) {
        if (index < careful_games) {
            keep(clicker.play_to_the_end(*boards[index]), context.careful_games);
        }
        keep(clicker.play_with_wrong_clicks(*boards[index]), context.clumsy_games);
    }
    if (context.all_moves().empty()) {
        return Result::blocked_by(
            {test::window, test::start, test::count, test::margin, test::hit_radius},
            "No game could be played.");
    }
    return Result::passed(); // unless there was any trouble
}

Result test_window(TestContext& context, const Results& /*results*/)
{
    const Play& play = context.opening;
    const Terms& terms = context.terms;
    const std::string wanted = size_in_words(terms.window) + ", titled " + quote(terms.title);
    if (!play.window_line) {
        return play.screens.empty() || context.unanswered
                   ? Result::blocked_by({test::runs}, "It stops before it opens a window.")
                   : result_of({"It opens no window. If that is in a function, "
                                "the function must be called.",
                                wanted, "no window", 0, Finding::Kind::not_there_yet},
                               play, 0);
    }
    const Opened& window = play.window;
    const std::string got = size_in_words(window.size) + ", titled " + quote(window.title);
    if (!is_the_right_window(terms, window)) {
        const auto opens_the_same = [window](const Record& replay) {
            const Opened* again = replay.window();
            return again != nullptr && again->size == window.size && again->title == window.title;
        };
        const bool is_there_from_the_start =
            opens_the_same(context.runs.run_one(context.clicker.script_for({}, play.seed)));
        return Result::found({"The window is " + got + ". It must be " + wanted + ".", wanted, got,
                              *play.window_line},
                             {is_there_from_the_start ? std::vector<Input>{} : play.inputs,
                              play.seed, opens_the_same});
    }
    Result result = Result::passed();
    if (window.title != terms.title) {
        result.add_note("The title is " + quote(window.title) + ". The assignment writes it " +
                        quote(terms.title) + ".");
    }
    return result;
}

Result test_start(TestContext& context, const Results& /*results*/)
{
    const Play& play = context.opening;
    if (play.screens.empty() || !play.window_line || context.unanswered) {
        return Result::blocked_by({test::runs, test::window},
                                  "It does not get as far as the first click.");
    }
    const Screen& first = play.screens.front();
    if (const std::optional<Finding> fault =
            start_screen_fault(context.terms, first, play.window.size)) {
        return result_of(*fault, play, 0);
    }
    if (play.start_clicks() > 1) {
        const Screen& second = play.screens[1];
        return result_of({"The numbers appear only after a second click. The first must start the "
                          "game.",
                          "1 click", "2 clicks", second.last_line,
                          second.polls ? Finding::Kind::unclear : Finding::Kind::wrong},
                         play, 1);
    }
    const std::array elsewhere{whole_pixel({play.window.size.x / 10, play.window.size.y * 0.9})};
    const Play other = context.clicker.play_from_the_start(play.seed, elsewhere);
    if (play.has_board() && other.screens.size() > 1 && !other.has_board()) {
        return result_of({"A click at " + rounded(elsewhere.front()) +
                              " does not start the game. Any click must.",
                          "the numbers", "no numbers", other.screens[1].last_line},
                         other, 1);
    }
    Result result = Result::passed();
    if (const Point place = first.saying(Message::start)->centre;
        std::abs(place.y - banner_centre.y) > banner_centre.y) {
        result.add_note("With its own coordinates, the text is at pixel " + rounded(place) +
                        ". The assignment has it at the top.");
    }
    return result;
}

} // namespace hitlab::numbers::testing
