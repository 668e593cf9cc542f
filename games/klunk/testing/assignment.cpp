#include "klunk/testing/assignment.h"

#include "klunk/round.h"
#include "klunk/testing/frame.h"
#include "klunk/testing/terms.h"

namespace hitlab::klunk {
namespace {

// Our rules, drawing and asking as a student's program would.
Record own_program(const Setup& setup, const Script& script)
{
    KlunkRound round(setup);
    const Box edge = round.coordinates().area;
    const Point middle = design_of(setup.settings).centre;
    const double radius = setup.settings[setting::radius];

    Record record;
    const auto draw_circle_at = [&](Point centre) {
        record.events.push_back({Erased{}});
        record.events.push_back({Drew{1, {Form::circle, {centre}, radius}}});
    };
    const Event question{Asked{"Direction (up, down, left or right): "}};
    record.events.push_back(
        {Opened{"", {500, 500}, {edge.left, edge.top}, {edge.right, edge.bottom}}});
    draw_circle_at(middle);
    Trace trace;
    for (const Reply& reply : script.replies) {
        record.events.push_back(question);
        for (const Direction way : directions) {
            if (reply.text == direction_names[way]) {
                draw_circle_at(round.play({.action = static_cast<std::size_t>(way)}, trace)
                                   .spot.value_or(middle));
            }
        }
        if (round.verdict().outcome == outcome::klunk) {
            record.events.push_back({Drew{2, {Form::text, {middle}, 0, "klunk!"}}});
            return record;
        }
    }
    record.events.push_back(question);
    record.ending = Ending::waiting;
    return record;
}

std::string test_title_for(const Demands& demands, const Test& test)
{
    const Terms terms(demands);
    if (test.id == test::message.id) {
        return "Then " + terms.message + " appears in the middle";
    }
    return test.id == test::crossing.id ? "Edge to edge takes " + terms.moves_in_words()
                                        : std::string(test.title);
}

} // namespace

const Assignment& assignment()
{
    static const Assignment klunk{
        .language = Language::cpp,
        .library = "ccc_win.h",
        .draft = "main.cpp",
        .tests = {test::runs, test::centre, test::moves, test::stops, test::message,
                  test::half_visible, test::redraw, test::crossing},
        .remark = "The rubric also has a point for style. Only a person can judge that.",
        .own_program = own_program,
        .tester = make_tester,
        .shows_a_sign = shows_a_sign,
        .signs = R"(asks for a direction, or says "klunk!")",
        .played = Played::live,
        .terms = all_terms(),
        .check_demands = check_demands,
        .test_title_for = test_title_for};
    return klunk;
}

} // namespace hitlab::klunk
