#pragma once

// What a program drew, said and asked in one run. The tests read only this, so one list of tests
// judges a student's program, Hitlab's own rules and each mistake.

#include "kit/round.h"

namespace hitlab {

// What the tests answer when the program asks. A question that finds no reply left ends the run.
struct Reply {
    std::string text;   // as typed
    Point click;        // in the window's pixels, from the top left
    double seconds = 0; // where the program's clocks stand from then on
};

enum class Tracing { off, on };

// The same script always gives the same record. So a test can look at what a short script drew,
// and then play a longer one that starts the same way.
struct Script {
    Seed seed = 1;
    std::vector<Reply> replies;
    Tracing tracing = Tracing::off;
};

enum class Form { line, polygon, rectangle, oval, circle, text };

struct Shape {
    Form form = Form::line;
    // A line has two or more, a rectangle and an oval have two corners, and the rest have one.
    std::vector<Point> points;
    double size = 0; // a circle's radius, or a text's height in points
    std::string text;
    std::string colour; // as the program names it; empty for the usual one
    std::string fill;
};

// The window opened, or its title, size or coordinates changed.
struct Opened {
    std::string title;
    Point size; // in pixels
    // The program's own coordinates at two corners of the window.
    Point top_left;
    Point bottom_right;
};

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

enum class Wants { text, whole, number, click };

struct Asked {
    std::string prompt;
    Wants wants = Wants::text;
    std::optional<double> least; // limits that the library itself enforces
    std::optional<double> most;
};

struct Event {
    std::variant<Opened, Drew, Erased, Said, Asked> what;
    int line = 0; // of the program's own file; 0 if there is none

    template <typename What>
    const What* as() const
    {
        return std::get_if<What>(&what);
    }
};

// One comparison that ran, with its live values. Only a traced run of a Python program has any.
struct Evaluation {
    int line = 0;
    std::string code;
    std::string values; // such as "248.54 >= 250"
    bool result = false;
    std::size_t after_replies = 0;
};

enum class Ending {
    finished,
    waiting,     // its last event is a question that had no reply
    error,       // it raised an error, crashed or does not compile
    limit,       // it took too much time, output or memory
    unsupported, // it needs something that a stand-in lacks, which is not the student's fault
    not_run,     // an earlier run of the same batch reached a limit
};

struct Record {
    std::vector<Event> events;
    Ending ending = Ending::finished;
    std::string problem; // for error, limit and unsupported: "NameError: name 'x' is not defined"
    int problem_line = 0;
    std::vector<Evaluation> evaluations;
    std::vector<std::string> notes; // about the program as a whole

    bool went_wrong() const { return ending == Ending::error || ending == Ending::limit; }

    // The events after that many replies, up to and including the next question.
    std::span<const Event> after_replies(std::size_t count) const;

    // The Drew events whose shapes stand at the end of those events, the oldest first.
    std::vector<const Event*> standing(std::size_t replies = SIZE_MAX) const;

    const Opened* window() const; // as it was last set; null if none was opened
};

// Draws what stands at the end of a record, in the canvas's coordinates, with the theme's inks.
void draw_shapes(Canvas& canvas, const Record& record);

// Sorts a colour that a program names, such as "dark green" or "#0a0", into one of these.
enum class Hue { red, green, blue, other, unknown };
Hue hue_of(std::string_view colour);

} // namespace hitlab
