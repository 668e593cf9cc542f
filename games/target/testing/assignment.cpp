#include "target/testing/assignment.h"

#include "target/round.h"
#include "target/testing/findings.h"

#include <cstdlib>

namespace hitlab::target {
namespace {

// A real turtle rounds nothing, so a shot that ends "exactly on the edge" must do so unrounded.
Point unrounded(Point end, const Input& shot, double force_factor)
{
    const double radians = shot.values[0] * (pi / half_turn);
    const double length = shot.values[1] * force_factor;
    const Point turtle{length * std::cos(radians), length * std::sin(radians)};
    return as_judged(turtle) == end ? turtle : end;
}

Record own_program(const Setup& setup, const Script& script)
{
    Record record;
    const auto add = [&record](auto what) { record.events.push_back({std::move(what)}); };
    const double half = window_size / 2;
    add(Opened{"Hit the Target", {window_size, window_size}, {-half, half}, {half, -half}});

    TargetRound round(setup);
    const Box box = round.field().target;
    add(Drew{1,
             {Form::polygon,
              {{box.left, box.bottom},
               {box.right, box.bottom},
               {box.right, box.top},
               {box.left, box.top}}}});

    Input input;
    std::size_t asked = 0;
    for (const Parameter& value : {aim::angle, aim::force}) {
        add(Asked{std::string(value.prompt)});
        if (asked == script.replies.size()) {
            record.ending = Ending::waiting;
            return record;
        }
        const std::string& typed = script.replies[asked].text;
        char* rest = nullptr;
        input.values.at(asked) = std::strtod(typed.c_str(), &rest);
        if (typed.empty() || *rest != '\0') {
            return {.events = record.events,
                    .ending = Ending::error,
                    .problem = "ValueError: '" + typed + "'"};
        }
        ++asked;
    }

    Trace trace;
    const Point end = round.play(input, trace).spot.value();
    add(Drew{2,
             {Form::line, {{0, 0}, unrounded(end, input, setup.settings[setting::force_factor])}}});
    const Report report = round.report();
    add(Said{report.message});
    for (const std::string& hint : report.hints) {
        add(Said{hint});
    }
    return record;
}

} // namespace

const Assignment& assignment()
{
    static const Assignment the_assignment{
        .language = Language::python,
        .library = "turtle",
        .draft = "hit.py",
        .tests = {test::runs, test::shot, test::verdict, test::hints_given, test::hints_true},
        .meanings = {meaning_names.begin(), meaning_names.end()},
        .findings = {finding::right_hit, finding::right_miss, finding::wrong_shot,
                     finding::wrong_verdict, finding::false_hint, finding::no_hint, finding::crash,
                     finding::refused, finding::not_allowed, finding::unclear},
        .own_program = own_program,
        .tester = make_tester,
        .shows_a_sign = shows_a_sign,
        .signs =
            "asks for an angle and a force, or first draws one small square away from the middle",
        .played = Played::live};
    return the_assignment;
}

std::string_view word_list(const Game& game)
{
    for (const EmbeddedFile& file : game.files) {
        if (file.name.ends_with("words.txt")) {
            return file.bytes;
        }
    }
    throw std::logic_error("the build did not embed words.txt");
}

} // namespace hitlab::target
