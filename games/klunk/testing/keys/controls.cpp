#include "klunk/testing/keys/menu.h"
#include "klunk/testing/keys/trials.h"

namespace hitlab::klunk {
namespace {

constexpr std::size_t longest_opening = 5;

struct Keys {
    Answers answers; // in the order of Direction
    bool have_meanings = true;
    bool are_mentioned = false;
};

bool all_mentioned(const Trials& trials, const Answers& answers)
{
    return std::all_of(answers.begin(), answers.end(),
                       [&](const std::string& answer) { return trials.mentions(answer); });
}

// Letters come before words, because a program that reads one letter at a time takes "down" for
// four answers.
std::vector<Keys> known_keys(const Trials& trials)
{
    std::vector<Keys> known{{{"u", "d", "l", "r"}},
                            {{"U", "D", "L", "R"}},
                            {{"w", "s", "a", "d"}},
                            {{"W", "S", "A", "D"}},
                            {{"n", "s", "w", "e"}},
                            {{"N", "S", "W", "E"}},
                            {{"up", "down", "left", "right"}},
                            {{"Up", "Down", "Left", "Right"}},
                            {{"UP", "DOWN", "LEFT", "RIGHT"}},
                            {{"north", "south", "west", "east"}}};
    for (Keys& keys : known) {
        keys.are_mentioned = all_mentioned(trials, keys.answers);
    }
    std::stable_sort(known.begin(), known.end(), [](const Keys& one, const Keys& other) {
        return one.are_mentioned && !other.are_mentioned;
    });
    for (Keys& keys : known) { // "Up, down, left or right?" may want any of these
        keys.are_mentioned =
            std::ranges::all_of(keys.answers, [&trials](const std::string& answer) {
                return trials.mentions(answer) ||
                       (answer.size() > 1 &&
                        std::ranges::count(trials.words(), without_gaps(answer), without_gaps) > 0);
            });
    }
    return known;
}

Answers every_answer(const Trials& trials)
{
    Answers answers;
    for (const char letter :
         std::string_view("1234567890abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        answers.emplace_back(1, letter);
    }
    for (const std::string& word : trials.words()) {
        answers.insert(answers.end(), {word, without_gaps(word)});
    }
    std::stable_partition(answers.begin(), answers.end(),
                          [&](const std::string& answer) { return trials.mentions(answer); });
    return answers;
}

bool gives_all_four(Trials& trials, const Keys& keys)
{
    return keys.answers.size() == directions.size() &&
           std::all_of(directions.begin(), directions.end(), [&](Direction way) {
               return trials.of(keys.answers[static_cast<std::size_t>(way)]).direction == way;
           });
}

// Each direction gets an answer that gives it. One that none gives gets the likeliest left over.
Keys keys_by_effect(Trials& trials, Answers answers)
{
    Keys keys{.answers = Answers(directions.size()), .have_meanings = false};
    for (std::size_t index = 0; index < directions.size(); ++index) {
        const auto found = std::find_if(answers.begin(), answers.end(), [&](const auto& answer) {
            return trials.of(answer).direction == directions[index];
        });
        if (found != answers.end()) {
            keys.answers[index] = *found;
            answers.erase(found);
        }
    }
    const auto likelihood = [&](const std::string& answer) {
        const Trial& trial = trials.of(answer);
        return std::tuple(trial.went_wrong, trial.moved(), trial.next.has_value());
    };
    for (std::string& key : keys.answers) {
        if (key.empty()) {
            const auto best = std::max_element(answers.begin(), answers.end(),
                                               [&](const auto& one, const auto& other) {
                                                   return likelihood(one) < likelihood(other);
                                               });
            key = *best;
            answers.erase(best);
        }
    }
    return keys;
}

std::optional<Keys> menu_of_digits(Trials& trials)
{
    Answers digits;
    std::copy_if(trials.words().begin(), trials.words().end(), std::back_inserter(digits),
                 [](const std::string& word) { return word.size() == 1 && is_number(word); });
    if (digits.size() < directions.size()) {
        return std::nullopt;
    }
    Keys keys = keys_by_effect(trials, digits);
    keys.are_mentioned = true;
    return keys;
}

// Three of them work as keys do, and one of those goes the wrong way. An `else` that takes any
// answer shows nothing.
bool has_a_wrong_meaning(Trials& trials, const Keys& keys)
{
    return keys.have_meanings && trials.different_changes(keys.answers) >= 3 &&
           std::any_of(directions.begin(), directions.end(), [&](Direction way) {
               const Trial& trial = trials.of(keys.answers[static_cast<std::size_t>(way)]);
               return trial.moved() && trial.direction != way &&
                      trial.change != trials.of("?").change;
           });
}

// Keys that it offers, and with which it goes wrong: `runs` will tell.
bool breaks_it(Trials& trials, const Keys& keys)
{
    return keys.are_mentioned &&
           std::any_of(keys.answers.begin(), keys.answers.end(),
                       [&](const std::string& answer) { return trials.of(answer).went_wrong; }) &&
           (trials.different_changes(keys.answers) > 0 || trials.of("1").went_wrong ||
            !trials.of("1").moved());
}

// The keys of a program with a fault, if there is no doubt that they are its keys.
std::optional<Keys> likeliest_keys(Trials& trials, const std::vector<Keys>& candidates)
{
    const auto rank = [&](const Keys& keys) {
        return std::pair(trials.different_changes(keys.answers), keys.are_mentioned);
    };
    const Keys& best = *std::max_element(
        candidates.begin(), candidates.end(),
        [&](const Keys& one, const Keys& other) { return rank(one) < rank(other); });
    const std::size_t changes = rank(best).first;
    const bool is_sure = (best.are_mentioned || changes >= 3) &&
                         changes >= trials.different_changes(every_answer(trials));
    return is_sure ? std::optional(best) : std::nullopt;
}

// A menu that names its keys is held to that, if there is only one way to read it.
std::optional<Keys> keys_of_its_menu(Trials& trials)
{
    std::vector<Keys> readings;
    for (const Answers& answers : readings_of_its_menu(trials.record())) {
        const Keys keys{.answers = answers, .are_mentioned = true};
        if (gives_all_four(trials, keys)) {
            return keys;
        }
        if (trials.different_changes(answers) >= directions.size() - 1) {
            readings.push_back(keys);
        }
    }
    const auto moves_four_ways = [&trials](const Keys& keys) {
        return trials.different_changes(keys.answers) == directions.size();
    };
    if (std::ranges::any_of(readings, moves_four_ways)) {
        std::erase_if(readings, std::not_fn(moves_four_ways));
    }
    return readings.size() == 1 ? std::optional(readings.front()) : std::nullopt;
}

std::optional<Keys> working_keys(Trials& trials, std::vector<Keys>& candidates)
{
    if (std::optional<Keys> named = keys_of_its_menu(trials)) {
        return named;
    }
    if (const std::optional<Keys> digits = menu_of_digits(trials)) {
        candidates.insert(candidates.begin(), *digits);
    }
    for (const auto is_theirs : {gives_all_four, has_a_wrong_meaning}) {
        for (const Keys& keys : candidates) {
            if (is_theirs(trials, keys)) {
                return keys;
            }
        }
    }
    const Keys any = keys_by_effect(trials, every_answer(trials));
    if (gives_all_four(trials, any)) {
        return any;
    }
    const auto broken = std::find_if(candidates.begin(), candidates.end(),
                                     [&](const Keys& keys) { return breaks_it(trials, keys); });
    return broken == candidates.end() ? std::nullopt : std::optional(*broken);
}

// For a question that is not about a direction: a name, "Ready?" or a click to start.
std::optional<std::string> answer_that_leads_on(Trials& trials)
{
    // A title screen's circle may give way to the ball, which then seems to move, but only one way.
    const auto moves_and_asks_the_same = [&trials](const auto& each) {
        return each.second.moved() && each.second.next == trials.sight().question;
    };
    const bool is_about_directions =
        trials.different_changes(every_answer(trials)) > 1 ||
        (trials.sight().ball && std::ranges::any_of(trials.so_far(), moves_and_asks_the_same));
    Answers answers{"1", "y", "yes", "Y", ""};
    answers.insert(answers.end(), trials.words().begin(), trials.words().end());
    const auto found = std::find_if(answers.begin(), answers.end(), [&](const auto& answer) {
        const Trial& trial = trials.of(answer);
        return trial.next && trial.next != trials.sight().question;
    });
    const bool asks_a_size = !trials.sight().ball && found == answers.begin() &&
                             trials.of("1").change == trials.of("2").change;
    return (is_about_directions && !asks_a_size) || found == answers.end() ? std::nullopt
                                                                           : std::optional(*found);
}

std::optional<Ball> ball_after(Subject& subject, const Controls& controls, const Route& route)
{
    const Record record = subject.run_one(controls.script_for(route));
    return sights_of(record, controls.opening.size(), controls.terms).back().ball;
}

// Some programs ask whether to go on after every move.
void find_answer_between_moves(Subject& subject, Trials& trials, Controls& controls)
{
    const Direction way = Direction::right;
    const Trial& first = trials.of(controls.keys[way]);
    if (!first.next || first.next == trials.sight().question || !first.moved()) {
        return;
    }
    const std::optional<Ball> once = ball_after(subject, controls, {way});
    const auto moves_again = [&] {
        const std::optional<Ball> twice = ball_after(subject, controls, {way, way});
        return once && twice && change_between(once->centre, twice->centre) == tidied(first.change);
    };
    for (const char* answer : {"y", "Y", "yes", "1", "n", ""}) {
        if (moves_again()) {
            return;
        }
        controls.after_each = answer;
    }
    if (!moves_again()) {
        controls.after_each.reset();
    }
}

bool opening_sets_sizes(Subject& subject, const Controls& controls)
{
    Controls other = controls;
    std::replace(other.opening.begin(), other.opening.end(), std::string("1"), std::string("2"));
    if (other.opening == controls.opening) {
        return false;
    }
    const std::optional<Ball> one = ball_after(subject, controls, {Direction::right});
    const std::optional<Ball> two = ball_after(subject, other, {Direction::right});
    return one && two && (one->share != two->share || one->radius != two->radius);
}

Controls controls_with(Subject& subject, Trials& trials, const Keys& keys)
{
    Controls controls{.opening = trials.opening(),
                      .keys_have_meanings = keys.have_meanings,
                      .terms = trials.terms()};
    for (const Direction way : directions) {
        controls.keys[way] = keys.answers[static_cast<std::size_t>(way)];
        controls.changes[way] = trials.of(controls.keys[way]).change;
    }
    find_answer_between_moves(subject, trials, controls);
    controls.player_sets_the_sizes = opening_sets_sizes(subject, controls);
    return controls;
}

} // namespace

Search find_controls(Subject& subject, const Terms& terms)
{
    Answers opening;
    while (true) {
        Trials trials(subject, opening, terms);
        Search nothing{.record = trials.record(), .typed = opening};
        if (trials.record().ending != Ending::waiting || opening.size() > longest_opening) {
            return nothing;
        }
        std::vector<Keys> candidates = known_keys(trials);
        std::optional<Keys> keys = working_keys(trials, candidates);
        if (const auto answer = keys ? std::nullopt : answer_that_leads_on(trials)) {
            opening.push_back(*answer);
            continue;
        }
        if (!keys && trials.sight().question->wants != Wants::click) {
            keys = likeliest_keys(trials, candidates);
        }
        if (keys) {
            return {controls_with(subject, trials, *keys)};
        }
        const bool always_goes_wrong =
            std::all_of(trials.so_far().begin(), trials.so_far().end(),
                        [](const auto& each) { return each.second.went_wrong; });
        nothing.ignores_every_answer =
            asks_for_a_direction(trials.record()) &&
            std::ranges::all_of(trials.so_far(), [](const auto& each) {
                return !each.second.next && !each.second.has_drawn && !each.second.went_wrong;
            });
        return always_goes_wrong ? trials.first_trouble() : nothing;
    }
}

std::optional<Controls> with_its_new_steps(Subject& subject, Controls controls)
{
    Trials trials(subject, controls.opening, controls.terms);
    if (trials.record().ending != Ending::waiting) {
        return std::nullopt;
    }
    for (const Direction way : directions) {
        controls.changes[way] = trials.of(controls.keys[way]).change;
    }
    return controls;
}

Script script_of(const std::vector<std::string>& answers)
{
    constexpr Point middle_of_the_window{250, 250};
    Script script;
    for (const std::string& answer : answers) {
        script.replies.push_back({answer, middle_of_the_window});
    }
    return script;
}

std::size_t Controls::replies_in(std::size_t moves) const
{
    return opening.size() + moves * (after_each ? 2 : 1);
}

Script Controls::script_for(const Route& route) const
{
    Answers answers = opening;
    for (const Direction way : route) {
        answers.push_back(keys[way]);
        if (after_each) {
            answers.push_back(*after_each);
        }
    }
    return script_of(answers);
}

} // namespace hitlab::klunk
