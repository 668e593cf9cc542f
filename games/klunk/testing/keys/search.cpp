#include "klunk/testing/keys/search.h"

#include "klunk/testing/keys/keys.h"
#include "klunk/testing/keys/menu.h"

namespace hitlab::klunk {
namespace {

constexpr std::size_t longest_opening = 5;

// For a question that is not about a direction: a name, "Ready?" or a click to start.
std::optional<std::string> answer_that_leads_on(Prober& prober)
{
    // A title screen's circle may give way to the ball, which then seems to move, but only one way.
    const auto moves_and_asks_the_same = [&prober](const auto& each) {
        return each.second.moved() && each.second.next == prober.sight().question;
    };
    const bool is_about_directions =
        prober.different_changes(every_answer(prober)) > 1 ||
        (prober.sight().ball && std::ranges::any_of(prober.effects(), moves_and_asks_the_same));
    Answers answers{"1", "y", "yes", "Y", ""};
    answers.insert(answers.end(), prober.words().begin(), prober.words().end());
    const auto found = std::find_if(answers.begin(), answers.end(), [&](const auto& answer) {
        const AnswerEffect& effect = prober.effect_of(answer);
        return effect.next && effect.next != prober.sight().question;
    });
    const bool asks_a_size = !prober.sight().ball && found == answers.begin() &&
                             prober.effect_of("1").change == prober.effect_of("2").change;
    return (is_about_directions && !asks_a_size) || found == answers.end() ? std::nullopt
                                                                           : std::optional(*found);
}

std::optional<Ball> ball_after(Subject& subject, const Controls& controls, const Route& route)
{
    const Record record = subject.run_one(controls.script_for(route));
    return sights_of(record, controls.opening.size(), controls.terms).back().ball;
}

// Some programs ask whether to go on after every move.
void find_answer_between_moves(Subject& subject, Prober& prober, Controls& controls)
{
    const Direction way = Direction::right;
    const AnswerEffect& first = prober.effect_of(controls.keys[way]);
    if (!first.next || first.next == prober.sight().question || !first.moved()) {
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

Controls controls_with(Subject& subject, Prober& prober, const Keys& keys)
{
    Controls controls{.opening = prober.opening(),
                      .keys_have_meanings = keys.have_meanings,
                      .terms = prober.terms()};
    for (const Direction way : directions) {
        controls.keys[way] = keys.answer_for(way);
        controls.changes[way] = prober.effect_of(controls.keys[way]).change;
    }
    find_answer_between_moves(subject, prober, controls);
    controls.player_sets_the_sizes = opening_sets_sizes(subject, controls);
    return controls;
}

} // namespace

ControlSearch find_controls(Subject& subject, const Terms& terms)
{
    Answers opening;
    while (true) {
        Prober prober(subject, opening, terms);
        ControlSearch nothing{.record = prober.record(), .typed = opening};
        if (prober.record().ending != Ending::waiting || opening.size() > longest_opening) {
            return nothing;
        }
        std::vector<Keys> candidates = known_keys(prober);
        std::optional<Keys> keys = working_keys(prober, candidates);
        if (const auto answer = keys ? std::nullopt : answer_that_leads_on(prober)) {
            opening.push_back(*answer);
            continue;
        }
        if (!keys && prober.sight().question->wants != Wants::click) {
            keys = likeliest_keys(prober, candidates);
        }
        if (keys) {
            return {controls_with(subject, prober, *keys)};
        }
        const bool always_goes_wrong =
            std::all_of(prober.effects().begin(), prober.effects().end(),
                        [](const auto& each) { return each.second.went_wrong; });
        nothing.ignores_every_answer =
            asks_for_a_direction(prober.record()) &&
            std::ranges::all_of(prober.effects(), [](const auto& each) {
                return !each.second.next && !each.second.has_drawn && !each.second.went_wrong;
            });
        return always_goes_wrong ? ControlSearch{.record = prober.first_trouble(),
                                                 .typed = prober.typed_in_trouble()}
                                 : nothing;
    }
}

std::optional<Controls> with_steps_measured_again(Subject& subject, Controls controls)
{
    Prober prober(subject, controls.opening, controls.terms);
    if (prober.record().ending != Ending::waiting) {
        return std::nullopt;
    }
    for (const Direction way : directions) {
        controls.changes[way] = prober.effect_of(controls.keys[way]).change;
    }
    return controls;
}

} // namespace hitlab::klunk
