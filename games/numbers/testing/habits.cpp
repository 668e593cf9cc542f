#include "numbers/testing/habits.h"

#include "numbers/testing/tests.h"

#include <cctype>

namespace hitlab::numbers::testing {
namespace {

constexpr std::size_t most_opening_replies = 4;
constexpr std::array usual_answers{"y", "1", "10", "", "yes", "Y", "easy", "2", "Sam Lee"};
constexpr Point near_a_corner{2, 2};

// A numeral that stands in one place on every board, while others move, is a score or a clock.
std::vector<Point> counters_in(const std::vector<Play>& deals)
{
    std::vector<Point> places;
    for (const SeenNumber& number : deals.front().dealt().numbers) {
        const auto has_one_there = [&number](const Play& deal) {
            const std::vector<SeenNumber>& all = deal.dealt().numbers;
            return std::any_of(all.begin(), all.end(),
                               [&number](const SeenNumber& other) { return other == number; });
        };
        if (std::all_of(deals.begin(), deals.end(), has_one_there)) {
            places.push_back(number.centre);
        }
    }
    const bool are_few = places.size() * 3 < deals.front().dealt().numbers.size();
    return are_few ? places : std::vector<Point>{};
}

// The usual ones, and then the question's own words.
std::vector<std::string> answers_to(const std::string& prompt)
{
    std::vector<std::string> answers(usual_answers.begin(), usual_answers.end());
    answers.emplace_back();
    for (const char letter : prompt) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
            answers.back() += letter;
        } else if (!answers.back().empty()) {
            answers.emplace_back();
        }
    }
    return answers;
}

// Tries habits on a clicker of its own, so that an error which a try causes is nobody's fault.
class HabitLearner {
public:
    HabitLearner(Subject& subject, const Terms& terms) : clicker_(subject, terms) {}

    Habits& habits() { return clicker_.habits; }
    Clicker& clicker() { return clicker_; }

    // False if it found no answer that the program can use.
    bool answer_its_questions(std::vector<Reply>& replies, std::size_t screen)
    {
        for (Play play = clicker_.play(1); is_asking(play, screen); play = clicker_.play(1)) {
            if (replies.size() == most_opening_replies ||
                !add_an_answer(replies, screen, play.screens[screen])) {
                return false;
            }
        }
        return true;
    }

    // One of its questions may be for a level, or for the count itself.
    void ask_for_the_usual_game(int count)
    {
        const auto has_the_count = [&] {
            const Play play = clicker_.play(1);
            return !play.has_board() || std::ssize(play.dealt().numbers) == count;
        };
        for (std::vector<Reply>* replies :
             {&habits().before_the_start, &habits().before_the_deal}) {
            for (Reply& reply : *replies) {
                const std::string first = reply.text;
                const auto works = [&](const char* answer) {
                    reply.text = answer;
                    return clicker_.play(1).has_board() && has_the_count();
                };
                if (!has_the_count() && std::ranges::none_of(usual_answers, works)) {
                    reply.text = first;
                }
            }
        }
    }

    // If it does, a wrong count comes from our answer, and is no fault of the program.
    bool deals_as_many_as_it_is_told(int count)
    {
        const Play play = clicker_.play(1);
        const auto dealt = play.has_board() ? std::ssize(play.dealt().numbers) : count;
        const auto is_that = [dealt](const Reply& reply) {
            return reply.text == std::to_string(dealt);
        };
        return dealt != count && (std::ranges::any_of(habits().before_the_start, is_that) ||
                                  std::ranges::any_of(habits().before_the_deal, is_that));
    }

    void click_a_title_screen_away()
    {
        const Play play = clicker_.play(1);
        if (play.screens.size() > 1 && !play.has_board() && play.screens[1].next == Next::click &&
            play.screens[0].saying(Message::start) == nullptr &&
            play.screens[1].saying(Message::start) != nullptr) {
            habits().before_the_start.push_back({.click = clicker_.start});
        }
    }

    // A loop that polls may be a countdown, or may count its own turns. Then a click must not come
    // before its time.
    void poll_in_real_time_if_needed()
    {
        const Play brief = clumsy_game();
        if (std::ranges::any_of(brief.screens, &Screen::polls) && !goes_well(brief)) {
            habits().polling = Polling::in_real_time;
            measure_its_countdowns();
        }
    }

    void measure_its_countdowns()
    {
        habits().seconds_to_start = habits().seconds_to_deal = 0;
        const Play title = clicker_.play_from_the_start(1, {});
        if (const SeenText* banner =
                title.screens.empty() ? nullptr : title.screens[0].saying(Message::start)) {
            habits().seconds_to_start = std::floor(banner->seconds);
        }
        if (const Play play = clicker_.play(1); play.has_board()) {
            habits().seconds_to_deal =
                std::floor(std::max(0.0, moments_of_the_deal(play).to - play.inputs[0].seconds));
        }
    }

private:
    static bool is_asking(const Play& play, std::size_t screen)
    {
        return play.screens.size() > screen && play.screens[screen].next == Next::typing &&
               play.screens[screen].numbers.empty();
    }

    // False if no answer gets past the question. But if every answer gives the same error, of a
    // kind that no answer can cause, one is added so that the tests report that error.
    bool add_an_answer(std::vector<Reply>& replies, std::size_t screen, const Screen& question)
    {
        std::set<std::string> problems;
        replies.emplace_back();
        for (const std::string& answer : answers_to(question.prompt)) {
            replies.back().text = answer;
            clicker_.take_trouble();
            const Play play = clicker_.play(1);
            const bool asks_again =
                is_asking(play, screen) && play.screens[screen].last_line == question.last_line;
            if (play.screens.size() > screen && play.screens[screen].next != Next::end &&
                !asks_again) {
                return true;
            }
            problems.insert(clicker_.take_trouble().value_or(Trouble{}).record.problem);
        }
        replies.back().text = usual_answers.front();
        return problems.size() == 1 &&
               std::ranges::any_of(
                   std::array{"NameError", "TypeError", "AttributeError"},
                   [&](const char* error) { return problems.begin()->starts_with(error); });
    }

    Play clumsy_game()
    {
        const Play deal = clicker_.play(1);
        return deal.has_board() ? clicker_.play_with_wrong_clicks(deal) : deal;
    }

    // No click was lost, and its clock is right.
    bool goes_well(const Play& game) const
    {
        const std::vector<Move> moves = game.has_board() ? moves_of(game) : std::vector<Move>{};
        return !moves.empty() && game.screens[0].saying(Message::start) != nullptr &&
               moves.back().after().numbers.empty() && !clear_fault(clicker_.terms, moves.back());
    }

    Clicker clicker_;
};

} // namespace

std::optional<std::string> learn_habits(Clicker& clicker, Subject& subject, int count)
{
    HabitLearner learner(subject, clicker.terms);
    Habits& habits = learner.habits();
    Clicker& tries = learner.clicker();
    bool is_answered = learner.answer_its_questions(habits.before_the_start, 0);
    if (const Play first = tries.play_from_the_start(1, {});
        !first.screens.empty() && first.screens[0].numbers.size() > 2) {
        tries.start = near_a_corner; // the game may have begun, so keep away from its numbers
    }
    learner.measure_its_countdowns();
    learner.poll_in_real_time_if_needed();
    learner.click_a_title_screen_away();
    is_answered = is_answered && learner.answer_its_questions(habits.before_the_deal, 1);
    if (!habits.before_the_start.empty() || !habits.before_the_deal.empty()) {
        learner.measure_its_countdowns();
        learner.poll_in_real_time_if_needed();
        learner.ask_for_the_usual_game(count);
        learner.poll_in_real_time_if_needed(); // that may be a longer game
        is_answered = is_answered && !learner.deals_as_many_as_it_is_told(count);
    }
    if (!tries.play(1).has_board()) {
        habits.start_clicks = 2;
        habits.start_clicks = tries.play(1).has_board() ? 2 : 1;
    }
    std::vector<Play> deals;
    for (Seed seed = 1; seed <= 4; ++seed) {
        deals.push_back(tries.play(seed));
    }
    if (std::ranges::all_of(deals, &Play::has_board)) {
        habits.counters = counters_in(deals);
    }
    clicker.habits = habits;
    clicker.start = tries.start;
    if (!is_answered) {
        return "It asks a typed question, and Hitlab found no answer that leads on. Test a copy "
               "without that question.";
    }
    return std::nullopt;
}

} // namespace hitlab::numbers::testing
