#include "klunk/testing/sight.h"

#include "klunk/testing/ball.h"

namespace hitlab::klunk {
namespace {

constexpr std::size_t most_circles = 200; // in one sight: the first and the last to be drawn

class Watcher {
public:
    Watcher(std::size_t first, const Terms& terms) : first_(first), terms_(terms) {}

    void see(const Event& event)
    {
        if (const auto* opened = event.as<Opened>()) {
            now_.frame = {opened->top_left, opened->bottom_right};
        } else if (const auto* drew = event.as<Drew>()) {
            seconds_ = event.seconds;
            see_shape(drew->shape, event.line);
        } else if (const auto* said = event.as<Said>()) {
            hear(said->text, event.line);
        } else if (const auto* asked = event.as<Asked>()) {
            hear(asked->prompt, event.line);
            now_.question = {asked->prompt, event.line, asked->wants};
            take_sight();
        } else {
            see_clearing(event);
        }
    }

    std::vector<Sight> finish(Ending ending)
    {
        if (ending != Ending::waiting || sights_.empty()) {
            take_sight();
        }
        find_the_ball(sights_, first_);
        for (const auto& [index, circles] : after_the_message_) {
            see_if_it_restarted(sights_[index], circles);
        }
        return std::move(sights_);
    }

private:
    bool is_before_any_move() const { return sights_.size() <= first_; }

    // Single letters, one after another along a row, are read as a word.
    SeenText spelt_out(const SeenText& words)
    {
        if (words.text.size() != 1) {
            spelling_.reset();
            return words;
        }
        if (spelling_ && spelling_->share.y == words.share.y &&
            spelling_->share.x < words.share.x) {
            spelling_->text += words.text;
            return *spelling_;
        }
        return spelling_.emplace(words);
    }

    void see_shape(const Shape& shape, int line)
    {
        const Point at = shape.points.front();
        if (shape.form == Form::text) {
            see_text(spelt_out({shape.text, now_.frame.share_of(at), line}));
        } else if (shape.form == Form::circle) {
            if (now_.circles.size() == most_circles) {
                now_.circles.erase(now_.circles.begin() + most_circles / 2);
            }
            now_.circles.push_back({at, std::abs(shape.size), now_.frame.share_of(at), line});
        }
    }

    // A title or an instruction may name the game. It is there from the start.
    void see_text(const SeenText& words)
    {
        const bool is_the_message = without_gaps(words.text) == without_gaps(terms_.message) &&
                                    in_the_middle_half(words.share);
        if (is_before_any_move() && !is_the_message) {
            titles_.push_back(words);
        }
        const bool is_title =
            std::any_of(titles_.begin(), titles_.end(), [&](const SeenText& title) {
                return title.text == words.text && title.share == words.share;
            });
        if (is_title) {
            return;
        }
        if (!terms_.is_named_in(words.text)) {
            now_.other_text = words;
        } else if (!now_.message || now_.message_cleared_at != 0 ||
                   is_the_right_message(words, terms_) ||
                   !is_the_right_message(*now_.message, terms_)) {
            now_.message = words;
            now_.message_cleared_at = 0;
            message_is_fresh_ = true;
            message_seconds_ = seconds_;
        }
    }

    void hear(const std::string& text, int line)
    {
        if (!is_before_any_move() && terms_.is_named_in(text)) {
            now_.printed_message = {.text = text, .line = line};
        }
    }

    void see_clearing(const Event& event)
    {
        if (!message_is_fresh_) {
            now_.message.reset();
        } else if (now_.message_cleared_at == 0) {
            now_.message_cleared_at = event.line > 0 ? event.line : -1;
            now_.message_had_time = now_.message_had_time || event.seconds > message_seconds_;
            beside_message_ = now_.circles;
        }
        now_.circles.clear();
        now_.other_text.reset();
        spelling_.reset();
    }

    // If the message was cleared, what counts is the picture that it stood in.
    void take_sight()
    {
        Sight& sight = sights_.emplace_back(now_);
        if (now_.message_cleared_at != 0) {
            after_the_message_.emplace_back(sights_.size() - 1, now_.circles);
            if (!beside_message_.empty()) {
                sight.circles = beside_message_;
            }
            now_.message.reset();
        }
        now_.question.reset();
        now_.printed_message.reset();
        now_.message_cleared_at = 0;
        now_.message_had_time = false;
        for (Ball& circle : now_.circles) {
            circle.is_fresh = false;
        }
        message_is_fresh_ = false;
    }

    void see_if_it_restarted(Sight& sight, const std::vector<Ball>& circles) const
    {
        const Sight& start = sights_[std::min(first_, sights_.size() - 1)];
        sight.has_restarted = &sight > &start && start.ball && sight.ball &&
                              sight.ball->centre != start.ball->centre &&
                              std::ranges::count(circles, start.ball->centre, &Ball::centre) > 0 &&
                              std::ranges::count(circles, sight.ball->centre, &Ball::centre) == 0;
    }

    std::size_t first_;
    const Terms& terms_;
    std::vector<Sight> sights_;
    Sight now_;
    std::vector<SeenText> titles_;
    std::optional<SeenText> spelling_;
    std::vector<Ball> beside_message_; // when that was cleared
    std::vector<std::pair<std::size_t, std::vector<Ball>>> after_the_message_; // for such a sight
    double seconds_ = 0;
    double message_seconds_ = 0;
    bool message_is_fresh_ = false;
};

} // namespace

std::vector<Sight> sights_of(const Record& record, std::size_t first, const Terms& terms)
{
    Watcher watcher(first, terms);
    for (const Event& event : record.events) {
        watcher.see(event);
    }
    return watcher.finish(record.ending);
}

bool draws_the_message(std::span<const Event> events, const Terms& terms)
{
    return std::ranges::any_of(events, [&terms](const Event& event) {
        return event.as<Drew>() != nullptr && terms.is_named_in(event.as<Drew>()->shape.text);
    });
}

bool is_the_right_message(const SeenText& words, const Terms& terms)
{
    return terms.is_said_in(words.text) && in_the_middle_half(words.share);
}

bool in_the_middle_half(Point share)
{
    return contains({0.25, 0.25, 0.75, 0.75}, tidied(share));
}

} // namespace hitlab::klunk
