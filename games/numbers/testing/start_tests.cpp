// It runs; task 1, the window; task 2, the start.

#include "kit/number_text.h"
#include "numbers/testing/banner.h"
#include "numbers/testing/words.h"

namespace hitlab::numbers::testing {
namespace {

constexpr Seed boards_to_deal = 240;
constexpr std::size_t careful_games = 8;
constexpr std::size_t clumsy_games = 18;

// Sound boards come first, so that a fault in the deal is not found again in the game. Among them
// are those with the lowest and the highest value, which programs often treat wrongly.
std::vector<const Play*> boards_to_play(const Inquiry& inquiry)
{
    std::vector<const Play*> boards;
    for (const Play& deal : inquiry.deals) {
        if (deal.has_board() && deal.dealt().outside.empty()) {
            boards.push_back(&deal);
        }
    }
    const auto sound_end =
        std::stable_partition(boards.begin(), boards.end(),
                              [&](const Play* deal) { return is_sound_deal(inquiry, *deal); });
    if (sound_end != boards.begin()) {
        boards.erase(sound_end, boards.end());
    }
    for (const Parameter* end : {&setting::lowest, &setting::highest}) {
        const auto found = std::find_if(boards.begin(), boards.end(), [&](const Play* deal) {
            const std::vector<SeenNumber>& all = deal->dealt().numbers;
            return std::any_of(all.begin(), all.end(), [&](const SeenNumber& number) {
                return number.value == inquiry.wanted[*end];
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

std::optional<Fault> start_screen_fault(const Screen& screen, Point window)
{
    constexpr double leeway = 1.5; // pixels, for coordinates of the program's own
    const std::string words = "Click to start";
    if (!screen.numbers.empty()) {
        const SeenNumber& number = screen.numbers.front();
        return Fault{"Before any click, " + at_line(number.line) + " draws " + described(number) +
                         ". The numbers must wait for the click.",
                     "no numbers", described(number), number.line};
    }
    if (screen.saying(words) == nullptr) {
        Fault fault = missing_words(screen, words);
        fault.explanation = "Before any click, " + fault.explanation;
        return fault;
    }
    const Writing& banner = *screen.saying(words);
    const Point top_middle{window.x / 2, banner_centre.y}; // a wrong size is the window's fault
    if (distance_between(banner.centre, top_middle) > leeway &&
        banner.own_centre != banner_centre) {
        return Fault{in_quotes(banner.text) + " is centred on " + rounded(banner.centre) +
                         ". It must be on " + rounded(banner_centre) + ".",
                     rounded(banner_centre), rounded(banner.centre), banner.line};
    }
    if (screen.next != Next::click) {
        return Fault{"It shows " + in_quotes(banner.text) + " but does not wait for a click.",
                     "it waits for a click", "it does not", screen.last_line};
    }
    return std::nullopt;
}

} // namespace

void play_the_opening(Inquiry& inquiry)
{
    inquiry.clicker.learn_habits();
    inquiry.opening = inquiry.clicker.play(1);
}

TestResult test_runs(Inquiry& inquiry)
{
    Clicker& clicker = inquiry.clicker;
    for (Seed seed = 1; seed <= boards_to_deal; ++seed) {
        if (Play deal = clicker.play(seed); deal.screens.size() > deal.start_clicks) {
            inquiry.deals.push_back(std::move(deal));
        }
    }
    const std::vector<const Play*> boards = boards_to_play(inquiry);
    for (std::size_t index = 0; index < std::min(boards.size(), clumsy_games); ++index) {
        if (index < careful_games) {
            inquiry.careful_games.push_back(clicker.play_to_the_end(*boards[index]));
        }
        inquiry.clumsy_games.push_back(clicker.play_with_wrong_clicks(*boards[index]));
    }
    const std::optional<Trouble> trouble = clicker.take_trouble();
    TestResult result = trouble ? result_of(*trouble) : TestResult{};
    if (!trouble && boards.empty()) {
        result = skipped("It gave no error, but no game could be played.");
    }
    result.notes = inquiry.opening.notes;
    return result;
}

TestResult test_window(Inquiry& inquiry)
{
    const Play& play = inquiry.opening;
    const std::string wanted = "500 x 500, titled \"Project4\"";
    if (!play.window_line) {
        return play.screens.empty() ? skipped("It stops before it opens a window.")
                                    : result_of({"It opens no window. If that is in a function, "
                                                 "the function must be called.",
                                                 wanted, "no window"},
                                                play, 0);
    }
    const Opened& window = play.window;
    const std::string got = size_in_words(window.size) + ", titled " + in_quotes(window.title);
    if (window.size != Point{window_size, window_size} || squeezed(window.title) != "project4") {
        return result_of({"The window is " + got + ". It must be " + wanted + ".", wanted, got,
                          *play.window_line},
                         play, 0);
    }
    TestResult result;
    if (window.title != "Project4") {
        result.notes.push_back("The title is " + in_quotes(window.title) +
                               ". The assignment writes it \"Project4\".");
    }
    return result;
}

TestResult test_start(Inquiry& inquiry)
{
    const Play& play = inquiry.opening;
    if (play.screens.empty() || !play.window_line) {
        return skipped("It does not get as far as the first click.");
    }
    const Screen& first = play.screens.front();
    if (const std::optional<Fault> fault = start_screen_fault(first, play.window.size)) {
        return result_of(*fault, play, 0);
    }
    if (play.start_clicks > 1) {
        const Screen& second = play.screens[1];
        return result_of({"The numbers appear only after a second click. The first must start the "
                          "game.",
                          "1 click", "2 clicks", second.last_line,
                          second.polls ? TestStatus::unclear : TestStatus::fail},
                         play, 1);
    }
    const std::array elsewhere{whole_pixel({play.window.size.x / 10, play.window.size.y * 0.9})};
    const Play other = inquiry.clicker.play_from_the_start(play.seed, elsewhere);
    if (play.has_board() && other.screens.size() > 1 && !other.has_board()) {
        return result_of({"A click at " + rounded(elsewhere.front()) +
                              " does not start the game. Any click must.",
                          "the numbers", "no numbers", other.screens[1].last_line},
                         other, 1);
    }
    TestResult result;
    if (const Point place = first.saying("Click to start")->centre;
        std::abs(place.y - banner_centre.y) > banner_centre.y) {
        result.notes.push_back("With its own coordinates, the text is at pixel " + rounded(place) +
                               ". The assignment has it at the top.");
    }
    return result;
}

} // namespace hitlab::numbers::testing
