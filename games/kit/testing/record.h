#pragma once

// What a program drew, said and asked in one run. The tests and the viewer read only this, so one
// list of tests judges a student's program, Hitlab's own rules and each mistake.

#include "kit/round.h"
#include "kit/testing/style.h"

namespace hitlab {

// What the tests answer when the program asks. A question that finds no reply left ends the run.
struct Reply {
    std::string text;   // as typed
    Point click;        // in the window's pixels, from the top left
    double seconds = 0; // when it comes on the program's clock, if the program is ready by then
};

enum class Tracing { off, on, of_lines }; // the last fills Record::lines_run

// A program that polls for a click gets it after a few polls, or not before the reply's time.
enum class Polling { brief, in_real_time };

// With haste, what looks like an endless loop ends the run long before its limit. A try is of a
// program that Hitlab has changed: any long loop ends it, and its errors are not looked into.
enum class Haste { none, cuts_loops_short, for_a_changed_program };

// What new coordinates do to the shapes that are there already.
enum class OldShapes { keep_their_numbers, keep_their_pixels };

// The window opened, or its title, size, coordinates or background changed.
struct Opened {
    std::string title;
    Point size; // in pixels
    // The program's own coordinates at two corners of the window.
    Point top_left;
    Point bottom_right;
    std::string background; // empty for white
    OldShapes old_shapes = OldShapes::keep_their_numbers;
};

// The same script always gives the same record. So a test can look at what a short script drew,
// and then play a longer one that starts the same way.
struct Script {
    Seed seed = 1;
    std::vector<Reply> replies;
    Tracing tracing = Tracing::off;
    Polling polling = Polling::brief;
    Haste haste = Haste::none;
    // In place of replies: as `hitlab run` reads them. It is then played as a person would play it.
    std::optional<std::vector<std::string>> lines;
    std::optional<Opened> window_of_the_lines; // whose coordinates their clicks are in
};

enum class Form { line, polygon, rectangle, oval, circle, text, image };

struct Shape {
    Form form = Form::line;
    // A line has two or more, a rectangle and an oval have two corners, and the rest have one.
    std::vector<Point> points;
    double size = 0; // a circle's radius, or a text's height in points
    std::string text;
    std::string colour; // as the program names it; empty for black, and "none" for no ink
    std::string fill;   // empty for none
    Style style;
};

bool is_a_pen_up_move(const Shape& shape); // of a turtle whose pen is up: a line with no ink
bool is_ink(const Shape& shape);           // neither that, nor a turtle itself, nor an empty text

struct Drew {
    int id = 0; // a shape with the id of an earlier one takes its place
    Shape shape;
};

struct Erased {
    std::optional<int> id; // none: everything
};

struct Said {
    std::string text; // one line on the console
};

enum class Wants { text, whole, number, click, key };

struct Asked {
    std::string prompt;
    Wants wants = Wants::text;
    std::optional<double> least; // limits that the library itself enforces
    std::optional<double> most;
};

// `answer` is a line on the console, and `type` fills a box in the window. `reply` is a test's: it
// becomes whichever of these the program is waiting for.
enum class Act { answer, click, drag, release, press, lift, type, reply };

// What the person who plays a program does, and when on the program's clock.
struct PlayerInput {
    Act act = Act::answer;
    double seconds = 0;
    Point pixel;            // of the window, from its top left
    std::string name = "1"; // a mouse button's number, or Tk's name for a key
    std::string text;       // the answer, or the letter that a key types
};

// Only a run that a person plays has these two.
struct Answered {
    PlayerInput input;
};
struct Stopped {}; // it holds the state at the end

// One comparison that ran, with its live values. Only a traced run has any.
struct Evaluation {
    int line = 0;
    std::string code;
    std::string values; // such as "248.54 >= 250"
    bool result = false;
    std::size_t after_replies = 0;
};

struct Variable {
    std::string name;
    std::string value;
};

// Where a traced program stood when it did something.
struct ProgramState {
    std::vector<int> calls; // the lines that led there, the innermost first
    std::vector<Variable> variables;
    std::vector<Evaluation> comparisons; // since the step before
};

struct Event {
    std::variant<Opened, Drew, Erased, Said, Asked, Answered, Stopped> what;
    int line = 0;       // of the program's own file; 0 if there is none
    double seconds = 0; // on the program's clock
    std::shared_ptr<const ProgramState> state;
    bool is_in_the_same_step = false; // of the timeline, as the event before it

    template <typename What>
    const What* as() const
    {
        return std::get_if<What>(&what);
    }
    const std::string* text() const; // that it prints, asks or writes in the window; or null
};

enum class Ending {
    finished,
    waiting,     // its last event is a question that had no reply
    error,       // it raised an error, crashed or does not compile
    limit,       // it took too much time, output or memory
    unsupported, // it needs something that a stand-in lacks, which is not the student's fault
    not_run,     // an earlier run of the same batch reached a limit
    running,     // it has not ended yet
};

// Of an error, for a beginner.
struct Explanation {
    std::string words; // none unless they are sure
    int line_to_change = 0;
};

struct Record {
    std::vector<Event> events;
    Ending ending = Ending::finished;
    std::string problem; // for error, limit and unsupported: "NameError: name 'x' is not defined"
    int problem_line = 0;
    std::vector<Evaluation> evaluations;
    std::vector<std::string> notes; // about the program as a whole
    bool never_ends = false;        // by itself: it went on until a limit, or keeps its window open
    std::string doubt;              // a sentence, if the real program may have done something else
    Explanation explanation;
    std::vector<int> lines_run;          // in their order
    std::vector<std::string> lines_left; // of a script's lines, those that it did not take

    bool went_wrong() const { return ending == Ending::error || ending == Ending::limit; }

    // The events after that many replies, up to and including the next question.
    std::span<const Event> after_replies(std::size_t count) const;

    // The Drew events whose shapes stand at the end of those events, the oldest first.
    std::vector<const Event*> standing(std::size_t replies = SIZE_MAX) const;

    const Opened* window() const; // as it was last set; null if none was opened
};

// Draws what stands at the end of a record as outlines, in the canvas's coordinates and the theme's
// inks. It is for the Round of a Showing.
void draw_shapes(Canvas& canvas, const Record& record);

// Sorts a colour that a program names, such as "dark green" or "#0a0", into one of these.
enum class Hue { red, green, blue, other, unknown };
Hue hue_of(std::string_view colour);

} // namespace hitlab
