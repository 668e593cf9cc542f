#include "target/testing/reading/dialogue.h"

#include "kit/number_text.h"

namespace hitlab::target {
namespace {

double plain_value_in(Range range, double liked)
{
    if (liked > range.from && liked < range.to) {
        return liked;
    }
    const double middle = (range.from + range.to) / 2;
    return range.to - range.from >= 2 ? std::round(middle) : middle;
}

} // namespace

Aim aim_of(const Input& input)
{
    return {input.values[0], input.values[1]};
}

Input input_of(Aim aim)
{
    return {.values = {aim.angle, aim.force}};
}

bool Question::is_asked_by(const Event& event) const
{
    const auto* asked = event.as<Asked>();
    return asked != nullptr && event.line == line &&
           (asked->prompt == prompt || words_of(asked->prompt) == words_of(prompt));
}

bool Dialogue::asks_for(Role role) const
{
    return std::any_of(questions.begin(), questions.end(), [role](const Question& question) {
        return question.role == role || question.role == Role::both;
    });
}

bool Dialogue::allows(Aim aim) const
{
    return aim.angle >= angles.from && aim.angle <= angles.to && aim.angle < full_turn &&
           aim.force >= forces.from && aim.force <= forces.to && aim.force > 0;
}

Aim Dialogue::turned_into_range(Aim aim) const
{
    return {aim.angle > angles.to ? tidy(aim.angle - full_turn) : aim.angle, aim.force};
}

Aim Dialogue::plain_aim() const
{
    return {plain_value_in(angles, 50), plain_value_in(forces, 4)};
}

std::size_t Dialogue::replies_to_aim() const
{
    std::size_t count = questions.size();
    while (count > 0 && questions[count - 1].role == Role::other) {
        --count;
    }
    return count;
}

std::size_t Dialogue::replies_to_first_aim() const
{
    const auto last = std::find_if(questions.rbegin(), questions.rend(), [](const Question& each) {
        return each.role == Role::earlier_shot;
    });
    return earlier_shot ? static_cast<std::size_t>(questions.rend() - last) : replies_to_aim();
}

Script Dialogue::script_for(Aim aim, Seed seed) const
{
    Script script{seed};
    for (const Question& question : questions) {
        const bool has_angle = question.role == Role::angle || question.role == Role::both;
        const bool has_force = question.role == Role::force || question.role == Role::both;
        script.replies.push_back({(has_angle ? exact(aim.angle) : "") + question.reply +
                                  (has_force ? exact(aim.force) : "")});
    }
    return script;
}

} // namespace hitlab::target
