#include "core/model/model_leads.h"

#include "core/model/suspects.h"
#include "core/viewer/drawing.h"

#include <cstdlib>
#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t most_leads = 8; // of each kind
constexpr std::size_t most_shapes_read = 2000;

// The numbers and texts that a program would need to draw or print something.
struct Ingredients {
    std::vector<double> numbers;
    std::vector<std::string> texts;

    // Only whole numbers and halves, since beginners seldom write others.
    void add(double number)
    {
        if (const double near = std::round(2 * number) / 2; std::abs(near - number) < 0.02) {
            numbers.push_back(std::abs(near));
        }
    }
};

// A turtle's circle, from its first two sides.
double radius_of_a_curve(std::span<const Point> points)
{
    const auto heading = [points](std::size_t side) {
        return angle_of({points[side + 1].x - points[side].x, points[side + 1].y - points[side].y});
    };
    const double turn = std::remainder(heading(1) - heading(0), full_turn);
    return distance_between(points[0], points[1]) / (2 * std::sin(turn / 2 * pi / half_turn));
}

Ingredients ingredients_of(std::span<const Shape> shapes)
{
    Ingredients all;
    double heading = 0;
    for (const Shape& shape : shapes) {
        const Point first = shape.points.front();
        const Point way{shape.points.back().x - first.x, shape.points.back().y - first.y};
        if (shape.form == Form::line && shape.points.size() == 2) {
            all.add(std::hypot(way.x, way.y));
            all.add(
                std::remainder(angle_of(way) - std::exchange(heading, angle_of(way)), full_turn));
        } else if (shape.form == Form::line && shape.points.size() > 2) {
            all.add(radius_of_a_curve(shape.points));
        }
        for (const Point point :
             std::span(shape.points).first(std::min<std::size_t>(shape.points.size(), 6))) {
            all.add(point.x);
            all.add(point.y);
        }
        for (const double number :
             {shape.size, shape.style.is_round ? 2 * shape.size : 0, shape.style.width}) {
            all.add(number);
        }
        all.texts.insert(all.texts.end(), {shape.text, shape.colour, shape.fill});
    }
    return all;
}

template <typename Thing>
std::vector<Thing> lacking(const std::vector<Thing>& wanted, const std::vector<Thing>& had)
{
    std::set<Thing> known(had.begin(), had.end());
    std::vector<Thing> lacked;
    for (const Thing& each : wanted) {
        if (lacked.size() < most_leads && each != Thing{} && known.insert(each).second) {
            lacked.push_back(each);
        }
    }
    return lacked;
}

// The words before a line's first number, and that number.
Ingredients ingredients_of(std::span<const PrintedLine> lines)
{
    Ingredients all;
    for (const PrintedLine& line : lines.first(std::min(lines.size(), most_shapes_read))) {
        const std::size_t figure =
            std::min(line.text.find_first_of("0123456789"), line.text.size());
        all.texts.push_back(line.text.substr(0, figure));
        all.add(std::strtod(&line.text[figure], nullptr));
    }
    return all;
}

std::vector<std::string> fit_for_quotes(std::vector<std::string> texts)
{
    std::erase_if(texts, [](const std::string& text) {
        return text == "none" || text.find_first_of("\"'\\\n") != std::string::npos;
    });
    return texts;
}

// The program's shape that is most like one of the model's, which is in the program's coordinates.
const SketchedShape* most_like(const Shape& wanted, const Sketch& own)
{
    const auto colours_of = [](const Shape& shape) {
        return std::pair(rgb_of(shape.colour).value_or(0), rgb_of(shape.fill));
    };
    const auto found = std::ranges::min_element(own.shapes, {}, [&](const SketchedShape& each) {
        return std::tuple(each.shape.form != wanted.form,
                          colours_of(each.shape) != colours_of(wanted),
                          distance_between(centre_of(bounds_of_points(each.shape.points)),
                                           centre_of(bounds_of_points(wanted.points))));
    });
    return found == own.shapes.end() ? nullptr : &*found;
}

std::vector<int> lines_that_led_to(const SketchedShape& shape, const Record& traced)
{
    std::vector<int> lines{shape.line};
    for (const std::shared_ptr<const StillPicture> picture = picture_left_by(traced);
         const DrawnShape& each : picture->shapes) {
        if (each.order == shape.order && each.first->state) {
            std::ranges::copy(each.first->state->calls, std::back_inserter(lines));
        }
    }
    return lines;
}

// What it would take to turn one shape into the other.
void add_leads_between(const Shape& own, const Shape& wanted, Leads& leads)
{
    const Box from = bounds_of_points(own.points);
    const Box to = bounds_of_points(wanted.points);
    Ingredients shifts;
    for (const auto& [is, should_be] : {std::pair(from.left, to.left),
                                        {from.right, to.right},
                                        {from.bottom, to.bottom},
                                        {from.top, to.top},
                                        {own.size, wanted.size},
                                        {own.style.width, wanted.style.width}}) {
        shifts.add(should_be - is);
        leads.corrections.emplace(round_to(is, 2), round_to(should_be, 2));
    }
    leads.shifts = lacking(shifts.numbers, {});
    leads.shifts.resize(std::min<std::size_t>(leads.shifts.size(), 2));
    for (const std::string& text : fit_for_quotes(
             lacking<std::string>({wanted.colour, wanted.fill}, {own.colour, own.fill}))) {
        leads.texts.insert(leads.texts.begin(), text);
    }
}

} // namespace

Leads picture_leads(const PictureDifference& difference, const Record& traced, const Sketch& own,
                    const Sketch& models)
{
    std::vector<Shape> ours;
    for (const SketchedShape& each :
         std::span(own.shapes).first(std::min(own.shapes.size(), most_shapes_read))) {
        ours.push_back(each.shape);
    }
    auto [suspect, missing] = suspects_in(difference, own, models);
    // From just before the first that is missing.
    const std::size_t first = missing != nullptr && missing->order > 0 ? missing->order - 1 : 0;
    std::vector<Shape> theirs;
    for (std::size_t index = first;
         index < std::min(models.shapes.size(), first + most_shapes_read); ++index) {
        theirs.push_back(difference.placing.own_shape(models.shapes[index].shape, *models.window));
    }
    const Ingredients had = ingredients_of(ours);
    Ingredients wanted = ingredients_of(theirs);
    wanted.texts.push_back(
        difference.has_another_background && models.window ? models.window->background : "");
    Leads leads{.numbers = lacking(wanted.numbers, had.numbers),
                .texts = fit_for_quotes(lacking(wanted.texts, had.texts))};
    if (std::ranges::any_of(models.shapes,
                            [](const SketchedShape& each) { return each.shape.style.is_round; })) {
        leads.methods = {"penup()", "pendown()", "begin_fill()", "end_fill()"};
        leads.numbers.push_back(full_turn);
    } else {
        leads.methods = {"draw(win)", "undraw()"};
    }
    if (missing != nullptr) {
        const Shape lacked = difference.placing.own_shape(missing->shape, *models.window);
        suspect = suspect != nullptr ? suspect : most_like(lacked, own);
        add_leads_between(suspect != nullptr ? suspect->shape : lacked, lacked, leads);
    }
    leads.lines = suspect != nullptr ? lines_that_led_to(*suspect, traced) : std::vector<int>{};
    leads.may_change_settings = true;
    leads.suspects_its_setup = difference.has_another_background;
    return leads;
}

Leads printing_leads(const CaseResults& own, const CaseResults& models)
{
    const Ingredients had = ingredients_of(own.printed);
    Ingredients wanted = ingredients_of(models.printed);
    wanted.numbers.push_back(round_to(pi, 10)); // for a 3.14
    return {.numbers = lacking(wanted.numbers, had.numbers),
            .texts = fit_for_quotes(lacking(wanted.texts, had.texts)),
            .may_change_settings = true};
}

} // namespace hitlab
