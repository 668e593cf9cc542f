#pragma once

// What travels to and from a program's process. It is sent a script, and answers with reports.
//
//     SCRIPT  "SEED COUNT OPTION...\n", and then COUNT inputs: the replies of a test.
//             The options are traced, lines, live, own_seeds, paced, closes, real_polls, hasty, try
//             and new_source.
//     INPUT   "KIND SECONDS X Y NAME LENGTH\n", and then LENGTH bytes of text. KIND is an Act,
//             or time, stop or picture (X by Y pixels of red, green, blue and opacity).
//
// A report is one line of JSON, and then one with the microseconds of the processor that it used.
// A test's run has one report. A live run goes on, after an input if the report asks for one.
//
//     {"events": [EVENT, ...], "notes": [TEXT, ...], "unfinished": THE CONSOLE'S LAST LINE,
//      and at most one of  "waits": [[HEARD or "fresh", ...], UNTIL or null, LINE]
//                          "reads": A PICTURE FILE, in base 64
//                          "ending": [ENDING, PROBLEM, LINE]. Besides an Ending, it may be
//                          "animation", or one that never ends: "endless" or "stays_open"
//      "doubt": TEXT, "facts": {NAME: TEXT, ...} about its ending, for explanations.toml,
//      "evaluations": [COMPARISON, ...], "spent": true if the process must serve no other run}
//     EVENT   [LINE, "opened", TITLE, WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM, BACKGROUND,
//              KEEPS PIXELS]
//             [LINE, "drew", ID, FORM, POINTS, SIZE, TEXT, COLOUR, FILL, STYLE or null]
//             [LINE, "erased", ID or null]
//             [LINE, "said", TEXT]
//             [LINE, "asked", PROMPT, WANTS, LEAST or null, MOST or null]
//             [LINE, "stopped"]
//             [LINE, "ran"], with the option `lines`
//             [LINE, "clock", SECONDS], in a test, for the events that follow
//             [LINE, "picture", NUMBER, A PNG FILE in base 64, or null to forget it]
//             [LINE, "step", [LINE, ...], [NAME, VALUE, ...], [COMPARISON, ...]]
//     POINTS  [X, Y, X, Y, ...], or one text with the 16 hexadecimal digits of each double
//     COMPARISON  [LINE, CODE, [VALUE, OPERATOR, VALUE, ...], RESULT, REPLIES SO FAR]
//
// A step comes before its events, and a picture before the styles that name its number. The names
// are those in kit/testing/record.h, and every number is finite. Only "events" is needed, and an
// event may stop short of BACKGROUND or STYLE.

#include "core/errors/explaining.h"
#include "core/text/names.h"
#include "kit/testing/record.h"

#include <map>

namespace hitlab {

// In the order of Form. The JSON of `hitlab run` has them too.
inline const Names form_names{"line", "polygon", "rectangle", "oval", "circle", "text", "image"};

enum class Seeds { ours, its_own };   // whether a program's own fixed seed is honoured
enum class Pace { at_once, its_own }; // whether its moves take their time

enum class LastWindow { stays_open, is_closed }; // at done(); what it prints next then counts too

struct LiveScript {
    Seed seed = 1;
    Tracing tracing = Tracing::off;
    Seeds seeds = Seeds::its_own;
    Pace pace = Pace::at_once;
    Haste haste = Haste::none;
    LastWindow last_window = LastWindow::stays_open;
};

enum class Heard { text, click, drag, key, type, other_buttons }; // than the mouse's left one

struct Wait {
    std::vector<Heard> heard;            // with an Entry, what it waits for comes first
    bool ignores_earlier_inputs = false; // as getMouse() does
    std::optional<double> until;         // none: until an input comes
    int line = 0;

    bool hears(Heard kind) const { return std::ranges::find(heard, kind) != heard.end(); }
};

struct HostReport {
    Record record; // it is `running` until the last report
    std::optional<Wait> wait;
    std::optional<std::string> picture_to_read;
    std::string unfinished_line;
    ErrorFacts facts;
    bool is_an_animation = false; // so it must be started again, at its own pace
    bool is_the_hosts_last = false;
};

std::string script_text(const Script& script);
std::string script_text(const LiveScript& script);
std::string with_a_new_source(std::string script); // which Python then reads first
std::string input_text(const PlayerInput& input);
std::string time_text(double seconds); // no input came
std::string picture_text(const std::optional<Pixels>& pixels);
std::string stop_text();

// For a game's own C++ stand-in: {"seed": 1, "traced": false, "replies": [[TEXT, X, Y, SECONDS]]}
std::string script_as_json(const Script& script);

// Reads the reports of one run.
class ReportReader {
public:
    HostReport read(std::string_view line); // a damaged one ends the run as `unsupported`

    using Pictures = std::map<int, std::shared_ptr<const Pixels>>;

private:
    Pictures pictures_;
    std::shared_ptr<const ProgramState> state_; // of the latest step
    bool starts_a_step_ = false;
    double seconds_ = 0;
};

} // namespace hitlab
