#include "core/viewer/run_words.h"

#include <doctest/doctest.h>

namespace hitlab::tests {
namespace {

const Opened upright_window{"", {200, 200}, {-100, 100}, {100, -100}};

RunNews news_of(const std::vector<Event>& events)
{
    RunNews news;
    for (const Event& event : events) {
        news.events.push_back(std::make_shared<const Event>(event));
    }
    return news;
}

Distance distance_from(const Shape& shape, Point place)
{
    Playback playback;
    playback.take(news_of({{upright_window}, {Drew{1, shape}, 7}}));
    return distance_to_the_nearest(*playback.so_far().drawing.still(), place).value();
}

} // namespace

TEST_SUITE_BEGIN("viewer");

TEST_CASE("playback: any step looks the same from either side, and news leaves a cursor alone")
{
    Playback playback;
    playback.take(news_of({{upright_window},
                           {Drew{1, {Form::circle, {{0, 0}}, 5}}},
                           {Said{"moving"}},
                           {Drew{1, {Form::circle, {{9, 0}}, 5}}},
                           {Erased{1}}}));
    const auto seen_at = [&playback](std::size_t step) {
        playback.seek(step);
        const auto& shapes = playback.so_far().drawing.still()->shapes;
        return std::pair(shapes.empty() ? -1 : shapes.front().shape().points.front().x,
                         playback.so_far().console.lines().size());
    };
    const std::vector<std::pair<double, std::size_t>> expected{{-1, 0}, {-1, 0}, {0, 0},
                                                               {0, 1},  {9, 1},  {-1, 1}};
    for (const std::size_t step : {5U, 4U, 2U, 3U, 0U, 1U, 4U, 5U, 2U}) {
        CHECK(seen_at(step) == expected[step]);
    }
    playback.take(news_of({{Said{"more"}}}));
    CHECK(playback.cursor() == 2);
    CHECK(playback.last_step() == 6);
}

TEST_CASE("playback: an endless animation keeps its latest part, and what was drawn before that")
{
    Playback playback;
    playback.take(news_of({{upright_window}, {Drew{1, {Form::line, {{0, 0}, {1, 1}}}}}}));
    for (int frame = 1; frame <= 5000; ++frame) {
        playback.take(news_of({{Drew{2, {Form::circle, {{1.0 * frame, 0}}, 5}}, 1, frame / 30.0}}));
    }
    CHECK(playback.last_step() - playback.first_step() == 1000);
    playback.seek(0);
    const auto& shapes = playback.so_far().drawing.still()->shapes;
    REQUIRE(shapes.size() == 2);
    CHECK(shapes[1].shape().points.front().x == 4000);
}

TEST_CASE("playback: a click is measured against what stood there before it")
{
    Playback playback;
    playback.take(news_of({{upright_window},
                           {Drew{1, {Form::circle, {{0, 0}}, 40}}, 7},
                           {Answered{{.act = Act::click, .pixel = {130, 60}}}},
                           {Drew{2, {Form::circle, {{30, 40}}, 1}}}}));
    const MeasuredClick click = playback.latest_clicks(5).at(0);
    CHECK(click.place == Point{30, 40});
    CHECK(distance_in_words(click.distance.value()) ==
          "10 outside the circle of line 7: 50 from its centre, and its radius is 40");
    playback.seek(2);
    CHECK(playback.latest_clicks(5).empty());
    CHECK(playback.is_before_an_input());
}

TEST_CASE("measuring: each form has its distance, and a near miss never reads as none")
{
    CHECK(distance_from({Form::line, {{0, 0}, {10, 0}}}, {13, 4}).length == 5);
    CHECK(distance_from({Form::line, {{0, 0}, {10, 0}}}, {6, -2}).length == 2);
    CHECK(distance_in_words(distance_from({Form::rectangle, {{0, 0}, {10, 20}}}, {3, 9})) ==
          "3 inside the rectangle of line 7");
    CHECK(distance_from({Form::oval, {{-20, -10}, {20, 10}}}, {0, 14}).length ==
          doctest::Approx(4));
    CHECK(distance_from({Form::polygon, {{0, 0}, {8, 0}, {0, 6}}}, {8, 6}).length ==
          doctest::Approx(4.8));
    CHECK(distance_in_words(distance_from({Form::circle, {{0, 0}}, 5}, {5.001, 0})) ==
          "0.001 outside the circle of line 7: 5.001 from its centre, and its radius is 5");
}

TEST_CASE("measuring: a click on a button's words is measured to the button, but not to a backdrop")
{
    const auto measured_to = [](double half_size) {
        Playback playback;
        playback.take(news_of(
            {{upright_window},
             {Drew{1, {Form::rectangle, {{-half_size, -half_size}, {half_size, half_size}}}}},
             {Drew{2, {Form::text, {{0, 0}}, 12, "Quit"}}}}));
        return distance_to_the_nearest(*playback.so_far().drawing.still(), {3, 4}).value().length;
    };
    CHECK(measured_to(20) == 16);
    CHECK(measured_to(95) == 5);
}

TEST_CASE("measuring: the place that is named outside the window has ink")
{
    Playback playback;
    playback.take(news_of({{upright_window}, {Drew{1, {Form::line, {{0, 0}, {60, 300}}}}}}));
    const std::vector<Point> pixels = ink_outside(*playback.so_far().drawing.still());
    REQUIRE(pixels.size() == 1);
    CHECK(place_at(upright_window, pixels.front()) == Point{60, 300});
}

TEST_CASE("playback: pictures that it has forgotten are freed, and one that stays counts once")
{
    const auto steps_kept_of_100 = [](bool each_is_new) {
        Playback playback;
        Shape image{Form::image, {{0, 0}}};
        for (int frame = 0; frame < 100; ++frame) {
            if (each_is_new || frame == 0) { // 4 MB
                image.style.pixels = std::make_shared<Pixels>(
                    Pixels{1000, 1000, std::vector<std::uint32_t>(1'000'000)});
            }
            playback.take(news_of({{Drew{1, image}}}));
        }
        return playback.last_step() - playback.first_step();
    };
    CHECK(steps_kept_of_100(true) <= 50);
    CHECK(steps_kept_of_100(false) == 100);
}

TEST_CASE("console: very long lines are forgotten sooner")
{
    ConsoleText console(1000);
    for (int line = 0; line < 1000; ++line) {
        console.add({Said{std::string(10'000, 'x')}});
    }
    CHECK(console.lines().size() == 20);
    CHECK(console.lines_forgotten() == 980);
}

TEST_SUITE_END();

} // namespace hitlab::tests
