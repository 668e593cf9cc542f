#include "core/programs/live_run.h"

#include "core/pictures/pixels.h"
#include "core/text/names.h"

#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t most_standing_shapes = 200'000;

PlayerInput as_what_is_awaited(PlayerInput reply, const Wait& wait)
{
    if (wait.hears(Heard::text)) {
        reply.act = Act::answer;
    } else if (wait.hears(Heard::click)) {
        reply.act = Act::click;
    } else {
        reply.act = Act::press;
        reply.name = reply.text.empty() ? "Return" : reply.text;
    }
    return reply;
}

} // namespace

Heard heard_as(Act act)
{
    switch (act) {
    case Act::click:
        return Heard::click;
    case Act::drag:
    case Act::release:
        return Heard::drag;
    case Act::press:
    case Act::lift:
        return Heard::key;
    case Act::type:
        return Heard::type;
    default:
        return Heard::text;
    }
}

std::string awaited_in_words(const Wait& wait)
{
    if (wait.hears(Heard::text)) {
        return "a typed answer";
    }
    if (wait.hears(Heard::type)) { // an Entry takes clicks and keys meanwhile
        return wait.heard.front() == Heard::click ? "a click" : "a key";
    }
    if (wait.hears(Heard::click) && wait.hears(Heard::key)) {
        return "a click or a key";
    }
    return wait.hears(Heard::click) ? "a click" : "a key";
}

LiveRun::LiveRun(Runner& runner, LiveScript script, std::span<const PlayerInput> inputs)
    : runner_(runner), script_(script)
{
    for (const PlayerInput& input : inputs) {
        coming_.push_back({.input = input, .is_played_again = true});
    }
}

bool LiveRun::go_on(double horizon)
{
    if (state_.has_ended()) {
        return false;
    }
    if (state_.wait) {
        return answer_the_wait(horizon);
    }
    if (!std::exchange(has_started_, true)) {
        take(runner_.start(script_));
    } else if (picture_to_read_) {
        take(runner_.go_on(picture_text(read_picture(*picture_to_read_))));
    } else {
        take(runner_.go_on());
    }
    return true;
}

void LiveRun::give(PlayerInput input, Early early)
{
    std::erase_if(coming_, [](const Coming& each) { return each.is_played_again; });
    coming_.push_back({std::move(input), early});
}

bool LiveRun::is_heard(const Coming& coming) const
{
    if (coming.input.act != Act::reply) {
        return state_.hears(heard_as(coming.input.act));
    }
    return state_.hears(Heard::click) || state_.waits_for_an_input();
}

bool LiveRun::has_an_input_for_its_wait() const
{
    return std::ranges::any_of(coming_, [this](const Coming& each) { return is_heard(each); });
}

bool LiveRun::has_replies_left() const
{
    return std::ranges::any_of(coming_,
                               [](const Coming& each) { return each.input.act == Act::reply; });
}

RunNews LiveRun::take_news()
{
    return std::exchange(news_, {});
}

// A poll that takes no time hears only what came before it. So a program that throws an old click
// away does not lose the one that is meant for its next question.
bool LiveRun::answer_the_wait(double horizon)
{
    const Wait wait = *state_.wait;
    std::erase_if(coming_, [&](const Coming& each) {
        const bool is_too_early = wait.ignores_earlier_inputs &&
                                  each.input.seconds < state_.seconds &&
                                  each.input.act != Act::answer;
        return each.early == Early::is_lost && (is_too_early || (!wait.until && !is_heard(each)));
    });
    const auto next =
        std::ranges::find_if(coming_, [this](const Coming& each) { return is_heard(each); });
    if (next == coming_.end() || (wait.until && next->input.seconds >= *wait.until)) {
        if (!wait.until || *wait.until > std::max(horizon, state_.seconds)) {
            return false;
        }
        state_.seconds = std::max(state_.seconds, *wait.until);
        take(runner_.go_on(time_text(state_.seconds)));
        return true;
    }
    if (next->input.seconds > std::max(horizon, state_.seconds)) {
        return false;
    }

    PlayerInput input =
        next->input.act == Act::reply ? as_what_is_awaited(next->input, wait) : next->input;
    coming_.erase(next);
    state_.seconds = std::max(state_.seconds, input.seconds);
    played_.push_back(input);
    const bool ends_an_act = input.act == Act::release || input.act == Act::lift;
    news_.events.push_back(std::make_shared<const Event>(
        Event{Answered{input}, wait.line, state_.seconds, nullptr, ends_an_act}));
    if (input.act == Act::answer) {
        runner_.lend_file(path_of(printable(input.text)));
    }
    input.seconds = state_.seconds;
    take(runner_.go_on(input_text(input)));
    return true;
}

void LiveRun::take(HostReport report)
{
    if (report.is_an_animation) {
        start_again_at_its_own_pace(std::move(report.record.notes));
        return;
    }
    Record& record = report.record;
    state_ = {record.ending,
              std::move(report.wait),
              state_.seconds,
              std::move(record.problem),
              record.problem_line,
              std::move(report.unfinished_line),
              std::move(record.notes),
              std::move(state_.listened_for),
              std::move(record.explanation)};
    for (const std::string& note : notes_on_its_pace_) {
        if (std::ranges::count(state_.notes, note) == 0) {
            state_.notes.push_back(note);
        }
    }
    std::ranges::copy(record.lines_run, std::back_inserter(news_.lines_run));
    picture_to_read_ = std::move(report.picture_to_read);
    if (state_.wait) {
        state_.listened_for.insert(state_.wait->heard.begin(), state_.wait->heard.end());
    }
    if (state_.wait && state_.wait->until) {
        state_.wait->until = std::max(*state_.wait->until, state_.seconds);
    }
    for (Event& event : record.events) {
        if (!has_room_for(event)) {
            runner_.abandon();
            state_ = {.ending = Ending::limit,
                      .seconds = state_.seconds,
                      .problem = "it left more than 200,000 shapes standing",
                      .problem_line = event.line};
            return;
        }
        event.seconds = state_.seconds;
        news_.events.push_back(std::make_shared<const Event>(std::move(event)));
    }
}

bool LiveRun::has_room_for(const Event& event)
{
    if (const auto* drew = event.as<Drew>(); drew != nullptr && is_ink(drew->shape)) {
        standing_.insert(drew->id);
    } else if (const auto* erased = event.as<Erased>(); erased != nullptr && erased->id) {
        standing_.erase(*erased->id);
    } else if (erased != nullptr) {
        standing_.clear();
    }
    return standing_.size() <= most_standing_shapes;
}

void LiveRun::start_again_at_its_own_pace(std::vector<std::string> notes)
{
    constexpr std::size_t shapes_of_a_drawing = 5000;
    notes_on_its_pace_ = std::move(notes);
    if (standing_.size() > shapes_of_a_drawing) {
        notes_on_its_pace_.emplace_back("It had not ended after many thousands of moves, so Hitlab "
                                        "is playing it from its start, at its own speed.");
    }
    script_.pace = Pace::its_own;
    has_started_ = false;
    state_ = {};
    news_ = {.is_from_the_start = true};
    standing_.clear();
    for (; !played_.empty(); played_.pop_back()) {
        coming_.push_front({std::move(played_.back())});
    }
}

} // namespace hitlab
