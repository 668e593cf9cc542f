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

#include "kit/testing/record.h"

namespace hitlab {

std::string script_line(const Script& script);
Record parse_record(std::string_view line); // a damaged line gives one that is `unsupported`

// What a program may use. The stand-ins enforce the first themselves, where they know the line.
constexpr double most_seconds_a_run = 2;
constexpr double most_seconds_a_program = 10;
constexpr double seconds_until_given_up = 8; // on a run that does not even report its limit

} // namespace hitlab
