#include "target/testing/assignment.h"
#include "target/testing/reading/drawing.h"
#include "target/testing/reading/interview.h"

namespace hitlab::target {
namespace {

constexpr double largest_small_square = 100;
constexpr double away_from_the_middle = 10;

bool lies_on(const Event* event, Box box)
{
    const Box wider = grown_by(rounding_error, box);
    return std::ranges::all_of(event->as<Drew>()->shape.points,
                               [wider](Point point) { return contains(wider, point); });
}

// A house and a checkerboard start with such a square too, but they draw more and ask nothing.
bool starts_with_the_target(const Record& record, std::size_t replies)
{
    const std::vector<const Event*> ink = strokes_standing(record, replies);
    const std::vector<Box> boxes = boxes_among(ink);
    if (boxes.size() != 1) {
        return false;
    }
    const Box box = boxes.front();
    const double side = box.right - box.left;
    const auto is_part_of_it = [box](const Event* event) { return lies_on(event, box); };
    return side <= largest_small_square && std::abs(box.top - box.bottom - side) <= near_enough &&
           distance_between(nearest_point_in(box, {}), {}) > away_from_the_middle &&
           is_part_of_it(ink.front()) &&
           (record.ending == Ending::waiting || std::ranges::all_of(ink, is_part_of_it));
}

// For a program that stops before it gets to its questions.
bool has_both_prompts(std::string_view source)
{
    bool has_angle = false;
    bool has_force = false;
    for (std::size_t at = source.find("input("); at != std::string_view::npos;
         at = source.find("input(", at + 1)) {
        const std::string_view prompt = source.substr(at, source.find('\n', at) - at);
        has_angle = has_angle || has_word(prompt, "angle");
        has_force = has_force || has_word(prompt, "force") || has_word(prompt, "power");
    }
    return has_angle && has_force;
}

} // namespace

bool shows_a_sign(const Game& game, Subject& subject, std::string_view source)
{
    const Record first = subject.run_one({});
    if (starts_with_the_target(first, 0) || has_both_prompts(source)) {
        return true;
    }
    if (first.ending != Ending::waiting) {
        return false;
    }
    const Record after_a_name = subject.run_one({.replies = {{.text = "1"}}}); // or a level
    return (after_a_name.ending == Ending::waiting && starts_with_the_target(after_a_name, 1)) ||
           asks_for_an_angle_and_a_force(subject, Dictionary(word_list(game)));
}

} // namespace hitlab::target
