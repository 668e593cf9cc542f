#include "klunk/testing/sight.h"

#include <cctype>

namespace hitlab::klunk {
namespace {

bool says_klunk(std::string_view text)
{
    return text.find_first_of("kK") != std::string_view::npos &&
           squeezed(text).find("klunk") != std::string::npos;
}

class Watcher {
public:
    explicit Watcher(std::size_t first) : first_(first) {}

    void see(const Event& event)
    {
        if (const auto* opened = event.as<Opened>()) {
            now_.frame = {opened->top_left, opened->bottom_right};
        } else if (const auto* drew = event.as<Drew>()) {
            see_shape(drew->shape, event.line);
        } else if (const auto* said = event.as<Said>()) {
            hear(said->text, event.line);
        } else if (const auto* asked = event.as<Asked>()) {
            hear(asked->prompt, event.line);
            now_.question = {asked->prompt, event.line, asked->wants};
            take_sight();
        } else {
            see_clearing(event.line);
        }
    }

    std::vector<Sight> finish(Ending ending)
    {
        if (ending != Ending::waiting) {
            take_sight();
        }
        return std::move(sights_);
    }

private:
    bool is_before_any_move() const { return sights_.size() <= first_; }

    // A circle that nearly fills the window is scenery, unless it is the only one.
    std::pair<bool, double> rank_of(const Ball& circle) const
    {
        const Point middle = now_.frame.middle();
        const double room = std::min(now_.frame.gap(middle, Direction::up),
                                     now_.frame.gap(middle, Direction::right));
        return {circle.radius < 0.75 * room, circle.radius};
    }

    // Single letters, one after another along a row, are read as a word.
    Words spelt_out(const Words& words)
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
            const Ball circle{at, std::abs(shape.size), now_.frame.share_of(at), line};
            if (!ball_is_fresh_ || rank_of(circle) >= rank_of(*now_.ball)) {
                if (now_.ball && now_.ball->radius == circle.radius &&
                    tidied(now_.ball->centre) != tidied(at)) {
                    now_.leftover = now_.ball;
                }
                now_.ball = circle;
            }
            ball_is_fresh_ = true;
        }
    }

    // A title or an instruction may name the game. It is there from the start.
    void see_text(const Words& words)
    {
        const bool is_the_message =
            squeezed(words.text) == "klunk!" && in_the_middle_half(words.share);
        if (is_before_any_move() && !is_the_message) {
            titles_.push_back(words);
        }
        const bool is_title = std::any_of(titles_.begin(), titles_.end(), [&](const Words& title) {
            return title.text == words.text && title.share == words.share;
        });
        if (is_title) {
            return;
        }
        if (!says_klunk(words.text)) {
            now_.other_text = words;
        } else if (!now_.message || now_.message_cleared_at != 0 || is_the_right_message(words) ||
                   !is_the_right_message(*now_.message)) {
            now_.message = words;
            now_.message_cleared_at = 0;
            message_is_fresh_ = true;
        }
    }

    void hear(const std::string& text, int line)
    {
        if (!is_before_any_move() && says_klunk(text)) {
            now_.spoken = {.text = text, .line = line};
        }
    }

    void see_clearing(int line)
    {
        if (!message_is_fresh_) {
            now_.message.reset();
        } else if (now_.message_cleared_at == 0) {
            now_.message_cleared_at = line > 0 ? line : -1;
            beside_message_ = now_.ball;
        }
        now_.ball.reset();
        now_.leftover.reset();
        now_.other_text.reset();
        spelling_.reset();
        ball_is_fresh_ = false;
    }

    void take_sight()
    {
        Sight sight = now_;
        if (now_.message_cleared_at != 0) {
            if (!is_before_any_move() && now_.ball && sights_[first_].ball) {
                sight.has_restarted = now_.ball->centre == sights_[first_].ball->centre;
            }
            sight.ball = sight.has_restarted || !now_.ball ? beside_message_ : now_.ball;
            now_.message.reset();
        }
        sights_.push_back(std::move(sight));
        now_.question.reset();
        now_.spoken.reset();
        now_.message_cleared_at = 0;
        ball_is_fresh_ = false;
        message_is_fresh_ = false;
    }

    std::size_t first_;
    std::vector<Sight> sights_;
    Sight now_;
    std::vector<Words> titles_;
    std::optional<Words> spelling_;
    std::optional<Ball> beside_message_; // when that was cleared
    bool ball_is_fresh_ = false;         // drawn since the last question
    bool message_is_fresh_ = false;
};

} // namespace

std::vector<Sight> sights_of(const Record& record, std::size_t first)
{
    Watcher watcher(first);
    for (const Event& event : record.events) {
        watcher.see(event);
    }
    return watcher.finish(record.ending);
}

std::string squeezed(std::string_view text)
{
    std::string letters;
    for (const char letter : text) {
        if (std::isspace(static_cast<unsigned char>(letter)) == 0) {
            letters += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
    }
    return letters;
}

bool is_the_right_message(const Words& words)
{
    return squeezed(words.text).find("klunk!") != std::string::npos &&
           in_the_middle_half(words.share);
}

bool in_the_middle_half(Point share)
{
    return contains({0.25, 0.25, 0.75, 0.75}, tidied(share));
}

} // namespace hitlab::klunk
