// Hitlab's own rules, drawn as a student's program would draw them.

#include "numbers/round.h"
#include "numbers/testing/assignment.h"

namespace hitlab::numbers::testing {
namespace {

constexpr int banner_id = 1;
constexpr int first_number_id = 2;

Event banner_of(const NumbersRound& round)
{
    const Outcome now = round.verdict().outcome;
    std::string colour = now == outcome::started ? "blue" : "";
    if (now.tone != Tone::neutral) {
        colour = now.tone == Tone::good ? "green" : "red";
    }
    return {Drew{banner_id, {Form::text, {banner_centre}, 0, round.banner(), colour}}};
}

} // namespace

Record own_program(const Setup& setup, const Script& script)
{
    constexpr Point size{window_size, window_size};
    const Event question{Asked{.wants = Wants::click}};
    NumbersRound round(setup);
    Record record{{{Opened{"Project4", size, {}, size}}, banner_of(round), question},
                  Ending::waiting};

    std::vector<Number> drawn;
    std::vector<int> ids; // one for each of those
    Trace trace;
    for (const Reply& reply : script.replies) {
        const std::size_t first_event = record.events.size();
        const Input click{.values = {reply.click.x, reply.click.y}, .seconds = reply.seconds};
        const Outcome now = round.play(click, trace).outcome;
        if (now == outcome::waiting) {
            record.ending = Ending::finished;
            break;
        }
        if (now == outcome::started) {
            drawn = round.board().numbers;
            for (const Number& number : drawn) {
                ids.push_back(first_number_id + static_cast<int>(ids.size()));
                record.events.push_back({Drew{
                    ids.back(), {Form::text, {number.centre}, 0, std::to_string(number.value)}}});
            }
        } else if (now != outcome::oops) {
            const auto place =
                std::find(drawn.begin(), drawn.end(), round.board().due) - drawn.begin();
            record.events.push_back({Erased{*(ids.begin() + place)}});
            drawn.erase(drawn.begin() + place);
            ids.erase(ids.begin() + place);
        }
        record.events.push_back(banner_of(round));
        record.events.push_back(question);
        for (Event& event : std::span(record.events).subspan(first_event)) {
            event.seconds = reply.seconds;
        }
    }
    return record;
}

} // namespace hitlab::numbers::testing
