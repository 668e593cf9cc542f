#include "klunk/testing/keys/keys.h"

#include "klunk/testing/keys/menu.h"

namespace hitlab::klunk {
namespace {

bool all_mentioned(const Prober& prober, const Answers& answers)
{
    return std::all_of(answers.begin(), answers.end(),
                       [&](const std::string& answer) { return prober.mentions(answer); });
}

bool gives_all_four(Prober& prober, const Keys& keys)
{
    return keys.answers.size() == directions.size() &&
           std::all_of(directions.begin(), directions.end(), [&](Direction way) {
               return prober.effect_of(keys.answer_for(way)).direction == way;
           });
}

// Each direction gets an answer that gives it. One that none gives gets the likeliest left over.
Keys keys_by_effect(Prober& prober, Answers answers)
{
    Keys keys{.answers = Answers(directions.size()), .have_meanings = false};
    for (std::size_t index = 0; index < directions.size(); ++index) {
        const auto found = std::find_if(answers.begin(), answers.end(), [&](const auto& answer) {
            return prober.effect_of(answer).direction == directions[index];
        });
        if (found != answers.end()) {
            keys.answers[index] = *found;
            answers.erase(found);
        }
    }
    const auto likelihood = [&](const std::string& answer) {
        const AnswerEffect& effect = prober.effect_of(answer);
        return std::tuple(effect.went_wrong, effect.moved(), effect.next.has_value());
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

std::optional<Keys> menu_of_digits(Prober& prober)
{
    Answers digits;
    std::copy_if(prober.words().begin(), prober.words().end(), std::back_inserter(digits),
                 [](const std::string& word) { return word.size() == 1 && is_number(word); });
    if (digits.size() < directions.size()) {
        return std::nullopt;
    }
    Keys keys = keys_by_effect(prober, digits);
    keys.are_mentioned = true;
    return keys;
}

// Three of them work as keys do, and one of those goes the wrong way. An `else` that takes any
// answer shows nothing.
bool has_a_wrong_meaning(Prober& prober, const Keys& keys)
{
    return keys.have_meanings && prober.different_changes(keys.answers) >= 3 &&
           std::any_of(directions.begin(), directions.end(), [&](Direction way) {
               const AnswerEffect& effect = prober.effect_of(keys.answer_for(way));
               return effect.moved() && effect.direction != way &&
                      effect.change != prober.effect_of("?").change;
           });
}

// It offers these keys and goes wrong on one. They are taken, so that the `runs` test shows that.
bool makes_it_go_wrong(Prober& prober, const Keys& keys)
{
    return keys.are_mentioned &&
           std::any_of(
               keys.answers.begin(), keys.answers.end(),
               [&](const std::string& answer) { return prober.effect_of(answer).went_wrong; }) &&
           (prober.different_changes(keys.answers) > 0 || prober.effect_of("1").went_wrong ||
            !prober.effect_of("1").moved());
}

// A menu that names its keys is held to that, if there is only one way to read it.
std::optional<Keys> keys_of_its_menu(Prober& prober)
{
    std::vector<Keys> readings;
    for (const Answers& answers : readings_of_its_menu(prober.record())) {
        const Keys keys{.answers = answers, .are_mentioned = true};
        if (gives_all_four(prober, keys)) {
            return keys;
        }
        if (prober.different_changes(answers) >= directions.size() - 1) {
            readings.push_back(keys);
        }
    }
    const auto moves_four_ways = [&prober](const Keys& keys) {
        return prober.different_changes(keys.answers) == directions.size();
    };
    if (std::ranges::any_of(readings, moves_four_ways)) {
        std::erase_if(readings, std::not_fn(moves_four_ways));
    }
    return readings.size() == 1 ? std::optional(readings.front()) : std::nullopt;
}

} // namespace

// Letters come before words, because a program that reads one letter at a time takes "down" for
// four answers.
std::vector<Keys> known_keys(const Prober& prober)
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
        keys.are_mentioned = all_mentioned(prober, keys.answers);
    }
    std::stable_sort(known.begin(), known.end(), [](const Keys& one, const Keys& other) {
        return one.are_mentioned && !other.are_mentioned;
    });
    for (Keys& keys : known) { // "Up, down, left or right?" may want any of these
        keys.are_mentioned =
            std::ranges::all_of(keys.answers, [&prober](const std::string& answer) {
                return prober.mentions(answer) ||
                       (answer.size() > 1 &&
                        std::ranges::count(prober.words(), without_gaps(answer), without_gaps) > 0);
            });
    }
    return known;
}

Answers every_answer(const Prober& prober)
{
    Answers answers;
    for (const char letter :
         std::string_view("1234567890abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        answers.emplace_back(1, letter);
    }
    for (const std::string& word : prober.words()) {
        answers.insert(answers.end(), {word, without_gaps(word)});
    }
    std::stable_partition(answers.begin(), answers.end(),
                          [&](const std::string& answer) { return prober.mentions(answer); });
    return answers;
}

std::optional<Keys> working_keys(Prober& prober, std::vector<Keys>& candidates)
{
    if (std::optional<Keys> named = keys_of_its_menu(prober)) {
        return named;
    }
    if (const std::optional<Keys> digits = menu_of_digits(prober)) {
        candidates.insert(candidates.begin(), *digits);
    }
    for (const auto shows_they_are_its_keys : {gives_all_four, has_a_wrong_meaning}) {
        for (const Keys& keys : candidates) {
            if (shows_they_are_its_keys(prober, keys)) {
                return keys;
            }
        }
    }
    const Keys any = keys_by_effect(prober, every_answer(prober));
    if (gives_all_four(prober, any)) {
        return any;
    }
    const auto broken = std::find_if(candidates.begin(), candidates.end(), [&](const Keys& keys) {
        return makes_it_go_wrong(prober, keys);
    });
    return broken == candidates.end() ? std::nullopt : std::optional(*broken);
}

std::optional<Keys> likeliest_keys(Prober& prober, const std::vector<Keys>& candidates)
{
    const auto rank = [&](const Keys& keys) {
        return std::pair(prober.different_changes(keys.answers), keys.are_mentioned);
    };
    const Keys& best = *std::max_element(
        candidates.begin(), candidates.end(),
        [&](const Keys& one, const Keys& other) { return rank(one) < rank(other); });
    const std::size_t changes = rank(best).first;
    const bool is_sure = (best.are_mentioned || changes >= 3) &&
                         changes >= prober.different_changes(every_answer(prober));
    return is_sure ? std::optional(best) : std::nullopt;
}

} // namespace hitlab::klunk
