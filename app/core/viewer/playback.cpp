#include "core/viewer/playback.h"

#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t most_frames_kept = 1000;
constexpr std::size_t most_bytes_kept = 200'000'000;

// Roughly.
std::size_t bytes_in(const Event& event)
{
    std::size_t bytes = sizeof(Event);
    if (const auto* drew = event.as<Drew>()) {
        bytes += drew->shape.text.size() + drew->shape.points.size() * sizeof(Point);
    } else if (const auto* said = event.as<Said>()) {
        bytes += said->text.size();
    }
    if (event.state && !event.is_in_the_same_step) {
        for (const Variable& variable : event.state->variables) {
            bytes += sizeof(Variable) + variable.value.size();
        }
        bytes += event.state->comparisons.size() * sizeof(Evaluation);
    }
    return bytes;
}

std::optional<Wants> question_answered_by(Act act)
{
    switch (act) {
    case Act::answer:
        return Wants::text;
    case Act::click:
        return Wants::click;
    case Act::press:
        return Wants::key;
    default:
        return std::nullopt;
    }
}

} // namespace

void RunSoFar::add(const SharedEvent& event)
{
    drawing.add(event);
    console.add(*event);
    if (!event->is_in_the_same_step) {
        step = event;
    }
    if (const auto* answered = event->as<Answered>();
        answered != nullptr && question_answered_by(answered->input.act)) {
        comparisons.clear();
    }
    if (!event->state || (traced && traced->state == event->state)) {
        return;
    }
    traced = event;
    const std::vector<int>& calls = event->state->calls;
    has_recursed = has_recursed || (!calls.empty() && std::ranges::count(calls, calls.front()) > 1);
    for (const Evaluation& latest : event->state->comparisons) {
        const auto older = std::ranges::find_if(comparisons, [&latest](const Evaluation& each) {
            return each.line == latest.line && each.code == latest.code;
        });
        if (older != comparisons.end()) {
            *older = latest;
        } else {
            comparisons.push_back(latest);
        }
    }
}

Playback Playback::start_afresh()
{
    Playback old = std::exchange(*this, {});
    revision_ = old.revision_ + 1;
    return old;
}

void Playback::take(const RunNews& news)
{
    if (news.is_from_the_start) {
        start_afresh();
    }
    for (const SharedEvent& event : news.events) {
        add(event);
    }
    while (steps_.size() > 1 && (frames_ > most_frames_kept || bytes_ > most_bytes_kept)) {
        forget_the_oldest();
    }
    if (wound_back_ && cursor_ < first_step_) {
        wound_back_ = at_the_first_;
        cursor_ = first_step_;
    }
    revision_ += news.events.empty() ? 0U : 1U;
}

void Playback::add(const SharedEvent& event)
{
    if (steps_.empty() || !event->is_in_the_same_step) {
        const bool is_later =
            !steps_.empty() && event->seconds != steps_.back().events.front()->seconds;
        steps_.push_back({.starts_a_frame = is_later});
        frames_ += is_later ? 1 : 0;
    }
    const std::size_t bytes = bytes_in(*event) + bytes_of_a_new_picture(*event);
    steps_.back().events.push_back(event);
    steps_.back().bytes += bytes;
    bytes_ += bytes;
    if (event->as<Asked>() != nullptr) {
        open_question_ = event;
    } else if (const auto* answered = event->as<Answered>()) {
        note_an_input(*event, answered->input);
    }
    at_the_end_.add(event);
}

std::size_t Playback::bytes_of_a_new_picture(const Event& event)
{
    const auto* drew = event.as<Drew>();
    if (drew == nullptr || !drew->shape.style.pixels ||
        !pictures_.insert(drew->shape.style.pixels).second) {
        return 0;
    }
    std::erase_if(pictures_, [](const auto& picture) { return picture.expired(); });
    return std::span(drew->shape.style.pixels->argb).size_bytes();
}

// A poll or a handler takes an input without asking for it.
void Playback::note_an_input(const Event& event, const PlayerInput& input)
{
    const std::optional<Wants> wants = question_answered_by(input.act);
    if (!wants) {
        return;
    }
    const SharedEvent asked = std::exchange(open_question_, nullptr);
    const Event question =
        asked && wants == Wants::text ? *asked : Event{Asked{.wants = *wants}, event.line};
    exchanges_.emplace_back(last_step(),
                            Exchange{question, {input.text, input.pixel, input.seconds}});
    if (const std::optional<Opened>& window = at_the_end_.drawing.window();
        window && wants == Wants::click) {
        const Point place = place_at(*window, input.pixel);
        const std::shared_ptr<const StillPicture> picture = at_the_end_.drawing.still();
        const DrawnShape* under = shape_under(*picture, input.pixel, 0);
        if (under == nullptr || !under->shape().style.box) { // one in an Entry is only for typing
            clicks_.emplace_back(last_step(),
                                 MeasuredClick{place, distance_to_the_nearest(*picture, place)});
        }
    }
}

void Playback::forget_the_oldest()
{
    const Step& oldest = steps_.front();
    for (const SharedEvent& event : oldest.events) {
        at_the_first_.add(event);
    }
    bytes_ -= oldest.bytes;
    frames_ -= oldest.starts_a_frame ? 1 : 0;
    steps_.pop_front();
    ++first_step_;
}

void Playback::seek(std::size_t step)
{
    step = std::clamp(step, first_step_, last_step());
    if (step == cursor()) {
        return;
    }
    ++revision_;
    if (step == last_step()) {
        wound_back_.reset();
        return;
    }
    if (step < cursor()) { // an event cannot be taken back, so it starts from the first again
        wound_back_ = at_the_first_;
        cursor_ = first_step_;
    }
    for (; cursor_ < step; ++cursor_) {
        for (const SharedEvent& event : steps_[cursor_ - first_step_].events) {
            wound_back_->add(event);
        }
    }
}

std::vector<MeasuredClick> Playback::latest_clicks(std::size_t count) const
{
    std::vector<MeasuredClick> latest;
    for (auto each = clicks_.rbegin(); each != clicks_.rend() && latest.size() < count; ++each) {
        if (each->first <= cursor()) {
            latest.insert(latest.begin(), each->second);
        }
    }
    return latest;
}

std::vector<Exchange> Playback::exchanges() const
{
    std::vector<Exchange> so_far;
    for (const auto& [step, exchange] : exchanges_) {
        if (step <= cursor()) {
            so_far.push_back(exchange);
        }
    }
    return so_far;
}

bool Playback::is_before_an_input() const
{
    return wound_back_ && steps_[cursor_ - first_step_].events.front()->as<Answered>() != nullptr;
}

} // namespace hitlab
