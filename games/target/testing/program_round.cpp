#include "target/testing/program_round.h"

#include "kit/canvas.h"
#include "kit/number_text.h"

namespace hitlab::target {
namespace {

constexpr std::size_t most_sentences = 5;

// The view has its own compass, captions and moving shot.
bool is_left_to_the_view(const Event& event, const std::optional<Flight>& flight)
{
    const auto* drew = event.as<Drew>();
    if (drew == nullptr) {
        return false;
    }
    const Shape& shape = drew->shape;
    const auto is_its_stop = [&](const Stop& stop) {
        return stop.line == event.line && stop.at == shape.points.back();
    };
    return shape.form == Form::text || shape.colour == "none" ||
           (flight && shape.points.size() == 2 &&
            std::any_of(flight->stops.begin(), flight->stops.end(), is_its_stop));
}

} // namespace

TargetRound right_round(const Board& board, Aim aim)
{
    TargetRound round(board.field, board.force_factor);
    Trace trace;
    round.play({.values = {aim.angle, aim.force}}, trace);
    return round;
}

ProgramRound::ProgramRound(const Board& board, Record record, const Attempt* attempt,
                           const Verdict& verdict)
    : TargetRound(board.field, board.force_factor), given_(verdict),
      fits_the_view_(board.target && board.launcher == Point{}), drawing_(std::move(record)),
      problem_(drawing_.problem)
{
    if (attempt != nullptr) {
        flight_ = attempt->flight;
        for (const Sentence& sentence : attempt->said) {
            if (said_.size() < most_sentences) {
                said_.push_back(sentence.text);
            }
        }
    }
    if (flight_ && !attempt->is_refused) {
        shot_ = {attempt->aim.angle, distance_between({}, flight_->end),
                 verdict.spot.value_or(Point{})};
    }
    std::erase_if(drawing_.events,
                  [this](const Event& event) { return is_left_to_the_view(event, flight_); });
    Trace trace;
    play({}, trace);
}

Report ProgramRound::report() const
{
    Report words = TargetRound::report();
    if (!fits_the_view_) {
        words = {.message = words.message};
        words.detail = flight_ ? "It ended at " + rounded(flight_->end) + "." : "";
    }
    if (verdict().outcome == outcome::ready) {
        return words;
    }
    words.hints = said_;
    if (!problem_.empty()) {
        words.hints.push_back(problem_);
    }
    words.message = words.hints.empty() ? "(It says nothing.)" : words.hints.front();
    words.hints.erase(words.hints.begin(), words.hints.begin() + (words.hints.empty() ? 0 : 1));
    words.fields.clear();
    if (!flight_) {
        words.detail = "It drew no shot.";
    }
    return words;
}

void ProgramRound::draw(Canvas& canvas, const Scene& scene) const
{
    draw_shapes(canvas, drawing_);
    if (fits_the_view_) {
        TargetRound::draw(canvas, scene);
    } else if (verdict().outcome != outcome::ready) {
        draw_shot(canvas, scene);
    }
}

void ProgramRound::draw_shot(Canvas& canvas, const Scene& scene) const
{
    if (fits_the_view_ && flight_ && is_same_place(flight_->start, {})) {
        TargetRound::draw_shot(canvas, scene);
        return;
    }
    if (flight_) {
        canvas.line(flight_->start, flight_->end, {Ink::text, 1.75});
        canvas.dot(flight_->end, Ink::text);
        canvas.edge_marker(flight_->end, Ink::text);
    }
    draw_words(canvas, scene);
}

// Only the program can move its target.
std::vector<Handle> ProgramRound::handles(const Input& aim) const
{
    std::vector<Handle> all = TargetRound::handles(aim);
    std::erase_if(all, [this](const Handle& each) { return !fits_the_view_ || each.id != "aim"; });
    return all;
}

} // namespace hitlab::target
