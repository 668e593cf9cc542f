#include "numbers/testing/reading/screen.h"

#include "numbers/testing/reading/picture.h"
#include "numbers/testing/reading/words.h"

namespace hitlab::numbers::testing {
namespace {

constexpr std::size_t fewest_on_a_board = 3;

template <typename Item>
bool has(const std::vector<Item>& items, const Item& item)
{
    return std::find(items.begin(), items.end(), item) != items.end();
}

SeenText text_drawn_by(const Event& event, const Opened& window, const Terms& terms)
{
    const Shape& shape = event.as<Drew>()->shape;
    const Point own = shape.points.front();
    return {shape.text, shape.colour,  pixel_of(own, window),        own,
            event.line, event.seconds, terms.messages_in(shape.text)};
}

// `in_play` is the board so far, if there is one. A numeral that joins it later is a score.
void read_picture(const Picture& picture, const Habits& habits, const Terms& terms,
                  const Screen* in_play, Screen& screen)
{
    const Box window{0, 0, picture.window().size.x, picture.window().size.y};
    std::vector<const Event*> texts;
    for (const Layer* layer : picture.legible_texts()) {
        const SeenNumber number{layer->value.value_or(0),
                                centre_of(layer->box),
                                layer->event->line,
                                {layer->first_seconds, layer->event->seconds}};
        const bool is_number = layer->value && !has(habits.counters, number.centre) &&
                               (in_play == nullptr || has(in_play->numbers, number));
        const bool is_inside = contains(window, number.centre);
        if (is_number) {
            (is_inside ? screen.numbers : screen.outside).push_back(number);
        } else if (is_inside) {
            texts.push_back(layer->event);
        }
    }
    std::sort(texts.begin(), texts.end());
    for (const Event* event : texts) {
        screen.texts.push_back(text_drawn_by(*event, picture.window(), terms));
    }
}

void note_event(const Event& event, const Opened& window, const Terms& terms, Screen& screen)
{
    const auto* drew = event.as<Drew>();
    if (screen.line == 0 && (drew != nullptr || event.as<Erased>() != nullptr)) {
        screen.line = event.line;
    }
    screen.last_line = event.line;
    screen.seconds = event.seconds;
    if (drew != nullptr && !drew->shape.text.empty() && !numeral(drew->shape.text)) {
        screen.new_texts.push_back(text_drawn_by(event, window, terms));
    }
}

// The numbers are those that the start deals. If it deals none, they were there too soon.
void keep_only_dealt_numbers(Screen& first, Screen& dealt)
{
    std::vector<SeenNumber> fresh = dealt.gone_from(first);
    if (fresh.size() > dealt.numbers.size() / 4 || first.numbers.size() < fewest_on_a_board) {
        dealt.numbers = std::move(fresh);
        first.numbers.clear();
    }
}

} // namespace

bool Habits::is_an_extra_reply(std::size_t reply) const
{
    const std::size_t start = before_the_start.size();
    return reply < start || (reply > start && reply <= start + before_the_deal.size());
}

const SeenNumber& Screen::smallest() const
{
    return *std::min_element(
        numbers.begin(), numbers.end(),
        [](const auto& one, const auto& other) { return one.value < other.value; });
}

const SeenText* Screen::saying(Message message) const
{
    const auto found = std::find_if(texts.rbegin(), texts.rend(),
                                    [message](const SeenText& each) { return each.says(message); });
    return found == texts.rend() ? nullptr : &*found;
}

std::vector<SeenNumber> Screen::gone_from(const Screen& later) const
{
    std::vector<SeenNumber> gone = numbers;
    for (const SeenNumber& number : later.numbers) {
        if (const auto same = std::find(gone.begin(), gone.end(), number); same != gone.end()) {
            gone.erase(same);
        }
    }
    return gone;
}

std::vector<Screen> screens_of(const Record& record, const Habits& habits, const Terms& terms)
{
    std::vector<Screen> screens;
    Picture picture;
    Screen screen;
    const auto finish_screen = [&] {
        const bool is_in_play =
            screens.size() > habits.start_clicks && !screens.back().numbers.empty();
        read_picture(picture, habits, terms, is_in_play ? &screens.back() : nullptr, screen);
        if (screens.size() == habits.start_clicks) {
            keep_only_dealt_numbers(screens.front(), screen);
        }
        screens.push_back(std::move(screen));
        screen = {};
    };

    std::size_t questions = 0;
    for (const Event& event : record.events) {
        picture.add(event);
        note_event(event, picture.window(), terms, screen);
        const auto* asked = event.as<Asked>();
        if (asked != nullptr && !habits.is_an_extra_reply(questions++)) {
            screen.next = asked->wants == Wants::click ? Next::click : Next::typing;
            screen.prompt = asked->prompt;
            screen.polls = asked->prompt == "checkMouse";
            finish_screen();
        }
    }
    if (record.ending == Ending::finished) {
        screen.next = record.never_ends ? Next::nothing : Next::end;
        finish_screen();
    }
    return screens;
}

Point pixel_of(Point own, const Opened& window)
{
    const auto along = [](double place, double from, double to, double size) {
        return from == to ? place : tidy((place - from) / (to - from) * size);
    };
    return {along(own.x, window.top_left.x, window.bottom_right.x, window.size.x),
            along(own.y, window.top_left.y, window.bottom_right.y, window.size.y)};
}

} // namespace hitlab::numbers::testing
