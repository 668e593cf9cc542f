#pragma once

// Scripts and records as they travel to and from a program's process: one JSON line each.
//
//     script  {"seed": 1, "traced": false, "replies": [[TEXT, X, Y, SECONDS], ...]}
//     record  {"events": [EVENT, ...], "ending": [KIND, PROBLEM, LINE],
//              "evaluations": [[LINE, CODE, [VALUE, OPERATOR, VALUE, ...], RESULT, REPLIES], ...],
//              "notes": [TEXT, ...]}            the last two may be left out
//     EVENT   [LINE, "opened", TITLE, WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM]
//             [LINE, "drew", ID, FORM, [X, Y, X, Y, ...], SIZE, TEXT, COLOUR, FILL]
//             [LINE, "erased", ID or null]
//             [LINE, "said", TEXT]
//             [LINE, "asked", PROMPT, WANTS, LEAST or null, MOST or null]
//
// KIND, FORM and WANTS are the names in kit/testing/record.h. Every number is finite.
// After each record comes a line with the microseconds of the processor that the run used.

#include "core/programs/child.h"
#include "kit/testing/record.h"

namespace hitlab {

std::string script_line(const Script& script);
Record parse_record(std::string_view line); // a damaged line gives one that is `unsupported`

struct TimedRecord {
    Record record;
    Child::Seconds processor_time{};
};

std::optional<TimedRecord> read_timed_record(Child& host); // nothing if it crashed or hangs

// What counts against a program is the processor's time, so that a busy machine fails nobody.
Child::Seconds time_to_charge(Child::Seconds processor_time, Child::Seconds passed);

// What a program may use. The stand-ins enforce the first themselves, where they know the line.
constexpr double most_seconds_a_run = 2;
constexpr double most_seconds_a_program = 10;
constexpr double seconds_until_given_up = 8; // on a run that does not even report its limit

} // namespace hitlab
