#include "klunk/testing/leads.h"

#include "kit/number_text.h"
#include "klunk/testing/assignment.h"
#include "klunk/testing/faults.h"

namespace hitlab::klunk {

TestIds tests_failed_on(Route route, Subject& subject, const Controls& controls)
{
    if (route.empty()) {
        route = {Direction::right};
    } else if (route.size() > 1) {
        route.insert(route.end(), static_cast<std::size_t>(controls.terms.most_moves),
                     Direction{route.back()});
    }
    const Walk walk = play_route(subject, controls, route);
    if (walk.had_trouble() || walk.moves() == 0) {
        return {test::runs.id};
    }
    TestIds failed;
    for (const auto& [test, judge] : {std::pair{test::centre, &centre_fault},
                                      {test::moves, &moves_fault},
                                      {test::stops, &stops_fault},
                                      {test::message, &message_fault},
                                      {test::half_visible, &half_visible_fault},
                                      {test::redraw, &redraw_fault}}) {
        if (judge(walk, controls)) {
            failed.insert(test.id);
        }
    }
    if (walk.places[1] != walk.places[0]) {
        const Frame& frame = walk.sights[1].frame;
        const double moves = 2 * frame.gap(frame.middle(), route.front()) /
                             distance_between(walk.places[0], walk.places[1]);
        if (tidy(moves) <= controls.terms.fewest_moves - 1 ||
            tidy(moves) > controls.terms.most_moves) {
            failed.insert(test::crossing.id);
        }
    }
    return failed;
}

Leads leads_of(const Test& test, const SeenDesign& design, const Terms& terms)
{
    const Frame& frame = design.frame;
    const Box box = frame.box();
    const Point middle = tidied(frame.middle());
    const double half_width = frame.gap(middle, Direction::right);
    const double step = tidy(design.step_along(Direction::right));
    const std::string centre = "Point(" + exact(middle.x) + ", " + exact(middle.y) + ")";
    if (test.id == test::centre.id) {
        return {.numbers = {middle.x, middle.y, box.right, box.top},
                .calls = {centre},
                .may_change_settings = true,
                .suspects_its_setup = true};
    }
    if (test.id == test::moves.id) {
        Leads leads{.numbers = {step, 0},
                    .texts = {"up", "down", "left", "right", "u", "d", "l", "r"}};
        if (frame.top_left.y < frame.bottom_right.y) {
            leads.calls = {"coord(" + exact(frame.top_left.x) + ", " + exact(box.top) + ", " +
                           exact(frame.bottom_right.x) + ", " + exact(box.bottom) + ")"};
            leads.suspects_its_setup = true;
        }
        leads.may_change_settings = true;
        return leads;
    }
    if (test.id == test::stops.id) {
        return {.numbers = {box.left, box.right, box.bottom, box.top, half_width,
                            design.moves_to(Direction::right)},
                .culprit = Culprit::condition};
    }
    if (test.id == test::message.id) {
        return {.numbers = {middle.x, middle.y},
                .texts = {terms.message},
                .calls = {centre},
                .statements = {"cwin << Message(" + centre + ", \"" + terms.message + "\");"}};
    }
    if (test.id == test::redraw.id) {
        return {.statements = {"cwin.clear();"}};
    }
    // The other tests are about its design: the window, the step and the radius.
    Leads leads{.numbers = {step / 2}, // for its radius
                .may_change_settings = true};
    for (double moves = std::floor(terms.most_moves / 2.0); 2 * moves >= terms.fewest_moves;
         --moves) {
        if (const double fitting = half_width / moves; fitting == std::round(fitting * 8) / 8) {
            leads.numbers.push_back(fitting); // it adds up exactly in a double
        }
    }
    return leads;
}

} // namespace hitlab::klunk
