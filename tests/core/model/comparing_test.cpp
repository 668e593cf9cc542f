// Pictures and printed lines against a model's, with no program behind them.

#include "core/model/findings.h"
#include "support/needs.h"

#include <doctest/doctest.h>

using namespace hitlab;

namespace {

Shape pen_stroke(Point from, Point to, const std::string& colour = "", double width = 1)
{
    return {.points = {from, to}, .colour = colour, .style = {.width = width, .is_round = true}};
}

Shape solid_box(Point corner, Point opposite, const std::string& fill)
{
    return {.form = Form::rectangle, .points = {corner, opposite}, .colour = "none", .fill = fill};
}

Shape words_at(Point place, const std::string& words)
{
    return {.form = Form::text, .points = {place}, .text = words};
}

// Each shape is drawn by the line of its own number.
Sketch sketched(const std::vector<Shape>& shapes, double side = 200)
{
    Sketch sketch{Opened{"", {side, side}, {-side / 2, side / 2}, {side / 2, -side / 2}}};
    for (const Shape& shape : shapes) {
        sketch.shapes.push_back(
            {shape, static_cast<int>(sketch.shapes.size()) + 1, sketch.shapes.size()});
    }
    return sketch;
}

std::vector<Shape> square_from(Point corner, double side, const std::string& colour = "",
                               double width = 1)
{
    const Point far{corner.x + side, corner.y + side};
    return {pen_stroke(corner, {far.x, corner.y}, colour, width),
            pen_stroke({far.x, corner.y}, far, colour, width),
            pen_stroke(far, {corner.x, far.y}, colour, width),
            pen_stroke({corner.x, far.y}, corner, colour, width)};
}

// Empty if they are the same.
std::string how_it_differs(const std::vector<Shape>& own, const std::vector<Shape>& models,
                           const Freedoms& free = {})
{
    const PictureDifference difference = picture_difference(sketched(own), sketched(models), free);
    return picture_finding(difference, sketched(own), sketched(models))
        .value_or(Finding{})
        .explanation;
}

bool prints_alike(const std::string& own, const std::string& models, const Freedoms& free = {})
{
    return !printing_finding({.printed = {{own}}}, {.printed = {{models}}}, free);
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE(
    "a model's picture: a pixel and a half is the same, and two and a half is not, at any angle")
{
    for (int step = 0; step < 24; ++step) {
        const double angle = step * 7.5;
        CAPTURE(angle);
        const auto moved_by = [angle](double distance) {
            const Point way = point_at(angle, 60);
            const Point aside = point_at(angle + 90, distance);
            return std::vector{
                pen_stroke({aside.x - way.x, aside.y - way.y}, {aside.x + way.x, aside.y + way.y})};
        };
        CHECK(how_it_differs(moved_by(1.5), moved_by(0)).empty());
        CHECK_FALSE(how_it_differs(moved_by(2.5), moved_by(0)).empty());
    }
    CHECK_FALSE(how_it_differs(square_from({0, 0}, 52), square_from({0, 0}, 50)).empty());
}

TEST_CASE("a model's picture: it names the first extra stroke's line, and what is missing")
{
    const std::vector<Shape> square = square_from({0, 0}, 50);
    std::vector<Shape> own = square;
    own.pop_back();
    CHECK(how_it_differs(own, square) == "some ink is missing, where the model has "
                                         "a line from (0, 50) to (0, 0), 50 long.");
    own = square;
    own.insert(own.begin() + 2, {pen_stroke({0, 0}, {-30, 0}), pen_stroke({0, 0}, {0, -30})});
    CHECK(how_it_differs(own, square) == "line 3 leaves ink that the model does not have. It draws "
                                         "a line from (0, 0) to (-30, 0), 30 long.");
    CHECK(picture_finding(picture_difference(sketched(own), sketched(square), {}), sketched(own),
                          sketched(square))
              ->line == 3);
    CHECK(how_it_differs(square_from({0, 0}, 50, "red"), square)
              .ends_with("in red. The model has black there."));
    CHECK(how_it_differs(square_from({0, 0}, 50, "", 8), square)
              .ends_with("with a pen 8 wide. The model's is 1 wide."));
}

TEST_CASE("a model's picture: a shape that is too large is not said to have the wrong colour")
{
    const Shape lawn = solid_box({-80, -80}, {80, 80}, "green");
    const auto ball = [](double radius) {
        return Shape{.form = Form::circle, .points = {{0, 0}}, .size = radius, .fill = "red"};
    };
    const std::string words = how_it_differs({lawn, ball(40)}, {lawn, ball(20)});
    CHECK_MESSAGE(words.starts_with("line 2 leaves ink that the model does not have"), words);

    const Shape red_lawn = solid_box({-80, -80}, {80, 80}, "red");
    CHECK(how_it_differs({red_lawn, ball(20)}, {lawn, ball(20)})
              .ends_with("The model has green there."));
}

TEST_CASE("a model's picture: a face is not blamed for its missing eye, nor may it hide one")
{
    const Shape face = solid_box({-50, -50}, {50, 50}, "yellow");
    const Shape eye = solid_box({0, 0}, {6, 6}, "black");
    CHECK(how_it_differs({face}, {face, eye}).starts_with("some ink is missing"));
    CHECK(how_it_differs({eye, face}, {face, eye}).starts_with("some ink is missing"));
    CHECK(how_it_differs({eye, face}, {face}).empty());
    CHECK_FALSE(how_it_differs({face}, {face, eye}, {Freedom::colour}).empty());
}

TEST_CASE("a model's picture: a shape that both have is not named, if another explains it")
{
    const Shape face = solid_box({-50, -50}, {50, 50}, "yellow");
    const Shape eye = solid_box({10, 10}, {30, 30}, "blue");
    const Shape wire = pen_stroke({-80, 20}, {80, 20}, "red", 3);
    const std::string lacks_the_eye = "some ink is missing, where the model has a "
                                      "rectangle from (10, 10) to (30, 30)";
    CHECK(how_it_differs({face}, {face, eye}, {Freedom::colour}) == lacks_the_eye + ".");
    CHECK(how_it_differs({wire}, {wire, eye}) == lacks_the_eye + ", in blue.");
    CHECK(how_it_differs({wire, eye}, {wire}) == "line 2 leaves ink that the model does not have. "
                                                 "It draws a rectangle from (10, 10) to (30, 30).");
}

TEST_CASE(
    "a model's picture: with a free position, a drawing that is right so far has no extra ink")
{
    std::vector<Shape> filled = square_from({-90, -90}, 80);
    filled.insert(filled.begin(), solid_box({-90, -90}, {-10, -10}, "gold"));
    CHECK(how_it_differs(square_from({0, 0}, 80), filled, {Freedom::position})
              .starts_with("some ink is missing, where the model has a rectangle "
                           "from (0, 0)"));
}

TEST_CASE("a model's words: cout's six digits, and Greek and Turkish capitals")
{
    CHECK(prints_alike("12357.34", "12357.3"));
    CHECK(prints_alike("1235734.50", "1.23573e+06"));
    CHECK_FALSE(prints_alike("12357.44", "12357.3"));
    CHECK_FALSE(prints_alike("1235.34", "1235.3"));
    CHECK(prints_alike("ΛΑΘΟΣ YANLIŞ", "Λάθος Yanlış"));
}

TEST_CASE("a model's picture: order makes no difference where two strokes cross at a narrow angle")
{
    const Shape road = pen_stroke({-90, 0}, {90, 0}, "blue", 6);
    const Shape path = pen_stroke({-90, -10}, {90, 10}, "red");
    const Shape middle_line = pen_stroke({-80, 0}, {80, 0}, "red");
    CHECK(how_it_differs({path, road}, {road, path}).empty());
    CHECK(how_it_differs({road, path}, {path, road}).empty());
    CHECK_FALSE(how_it_differs({middle_line, road}, {road, middle_line}).empty());
}

TEST_CASE("a model's picture: either of two wide strokes may be on top, but both must show")
{
    const Shape red = pen_stroke({-50, 0}, {50, 0}, "red", 12);
    const Shape blue = pen_stroke({0, -50}, {0, 50}, "blue", 12);
    const Shape stripe = pen_stroke({-50, 0}, {50, 0}, "yellow", 4);
    CHECK(how_it_differs({red, blue}, {blue, red}).empty());
    CHECK_FALSE(how_it_differs({stripe, red}, {red, stripe}).empty());

    const auto flag = [](const std::string& upper, const std::string& lower) {
        return std::vector{pen_stroke({-50, 8}, {50, 8}, upper, 16),
                           pen_stroke({-50, -8}, {50, -8}, lower, 16)};
    };
    CHECK_FALSE(how_it_differs(flag("red", "blue"), flag("blue", "red")).empty());
}

TEST_CASE(
    "a model's picture: the gap between two strokes that run together may close a little early")
{
    const auto wedge = [](double gap, double width) {
        return std::vector{pen_stroke({-80, 0}, {80, 0}, "", width),
                           pen_stroke({-80, gap}, {80, gap + 8}, "", width)};
    };
    CHECK(how_it_differs(wedge(6, 10), wedge(7, 10)).empty());
    CHECK(how_it_differs(wedge(0, 1), wedge(1, 1), {Freedom::colour}).empty());
    CHECK_FALSE(how_it_differs(wedge(6, 10), wedge(10, 10)).empty());
}

TEST_CASE("a model's picture: with a free size, a smaller copy may have either pen")
{
    const std::vector<Shape> square = square_from({0, 0}, 80, "", 20);
    CHECK(how_it_differs(square_from({0, 0}, 40, "", 10), square, {Freedom::size}).empty());
    CHECK(how_it_differs(square_from({0, 0}, 40, "", 20), square, {Freedom::size}).empty());
    CHECK_FALSE(how_it_differs(square_from({0, 0}, 40, "", 1), square, {Freedom::size}).empty());
}

TEST_CASE("a model's picture: each freedom lets go of its own thing, and of no missing side")
{
    const std::vector<Shape> square = square_from({0, 0}, 50);
    const std::map<Freedom, std::vector<Shape>> others{
        {Freedom::position, square_from({-70, 20}, 50)},
        {Freedom::size, square_from({0, 0}, 23)},
        {Freedom::colour, square_from({0, 0}, 50, "red", 9)}};
    for (const auto& other : others) {
        for (const auto& allowed : others) {
            CHECK(how_it_differs(other.second, square, {allowed.first}).empty() ==
                  (other.first == allowed.first));
        }
        const std::vector<Shape> three_sides(other.second.begin(), other.second.end() - 1);
        CHECK_FALSE(
            how_it_differs(three_sides, square, {Freedom::position, Freedom::size, Freedom::colour})
                .empty());
    }
    std::vector<Shape> filled = square;
    filled.insert(filled.begin(), solid_box({0, 0}, {50, 50}, "red"));
    CHECK_FALSE(how_it_differs(square, filled, {Freedom::colour}).empty());
    CHECK_FALSE(
        how_it_differs(square_from({0, 0}, 50, "white"), square, {Freedom::colour}).empty());
}

TEST_CASE("a model's picture: another size of window changes nothing that stays in view")
{
    const std::vector<Shape> square = square_from({0, 0}, 80);
    CHECK(picture_difference(sketched(square, 800), sketched(square), {}).is_none());
    CHECK_FALSE(picture_difference(sketched(square, 100), sketched(square), {}).is_none());
}

TEST_CASE("a model's picture: a text counts by its words, and loosely by its place" *
          hitlab::tests::needs_pictures())
{
    const std::vector<Shape> models{words_at({0, 0}, "Total: 12")};
    CHECK(how_it_differs({words_at({8, -6}, "TOTAL = 12.0")}, models).empty());
    CHECK(how_it_differs({words_at({25, 0}, "12"), words_at({-15, 0}, "Total")}, models).empty());
    CHECK(how_it_differs({words_at({0, 0}, "Sum 12")}, models, {Freedom::words}).empty());
    CHECK(how_it_differs({words_at({0, 0}, "Total: 13")}, models) ==
          "line 1 writes 'Total: 13' at (0, 0). The model has 'Total: 12' at (0, 0).");
    CHECK_FALSE(how_it_differs({words_at({0, 70}, "Total: 12")}, models).empty());
    CHECK_FALSE(
        how_it_differs({models[0], solid_box({-90, -40}, {90, 40}, "white")}, models).empty());
}

TEST_CASE(
    "a model's words: case, spacing and punctuation are free, and so is rounding to two decimals")
{
    using Pairs = std::vector<std::pair<std::string, std::string>>;
    for (const auto& pair : Pairs{{"AREA=3.14", "Area: 3.14159"},
                                  {"area 3.142.", "Area: 3.14159"},
                                  {"3.14159", "3.14"},
                                  {"5", "5.0"},
                                  {"0.3", "0.30000000000000004"},
                                  {"1,000", "1000"},
                                  {"(100,200)", "100, 200"},
                                  {"7-5=2", "7 - 5 = 2"},
                                  {"1e-05", "0.00001"},
                                  {".5", "0.5"},
                                  {"x-5", "x -5"},
                                  {"-$5", "$-5.00"},
                                  {"Wait...5", "wait 5"},
                                  {"¡ÁREA!", "área"},
                                  {"ИТОГ: −5", "итог -5"}}) {
        CHECK_MESSAGE(prints_alike(pair.first, pair.second), pair.first);
    }
    for (const auto& pair : Pairs{{"3.1", "3.14159"},
                                  {"3.15", "3.14159"},
                                  {"3", "3.14159"},
                                  {"5", "-5"},
                                  {"$5.00", "-$5.00"},
                                  {"2432902008177640000", "2432902008176640000"},
                                  {"1 2", "12"},
                                  {"2 1", "1 2"},
                                  {"0.001", "0.004"},
                                  {"odd", "even"},
                                  {"Area 5 done", "Area 5"}}) {
        CHECK_MESSAGE(!prints_alike(pair.first, pair.second), pair.first);
    }
    CHECK(prints_alike("The sum is 5", "Total: 5", {Freedom::words}));
    CHECK_FALSE(prints_alike("The sum is 6", "Total: 5", {Freedom::words}));
}

TEST_SUITE_END();
