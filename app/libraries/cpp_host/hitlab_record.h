#pragma once

// What the stand-in is written with. Every event here is one of those in kit/testing/record.h.
// Students' compilers build this folder, so it keeps to C++11.

#include <string>

namespace hitlab {

// As a default argument, this is the line of the call. It is 0 outside the program's own file.
int own_line(const char* file, int line);
#define HITLAB_HERE ::hitlab::own_line(__builtin_FILE(), __builtin_LINE())

struct Reply {
    std::string text;
    double x; // of a click, in pixels from the window's top left
    double y;
};

void opened(int line, double pixels, double left, double top, double right, double bottom);
void drew(int line, const char* form, const double* numbers, int count, double size,
          const std::string& text, const char* look);
void erased(int line);
Reply ask_in_the_window(int line, const std::string& prompt, const char* wants); // may end the run
void unsupported(const char* what); // ends the run: the real library has it and this one does not

// These take the place of the standard library's own.
int start_run(); // returns once for each script, in a fresh process
void console_line(int line);
int print(int line, const char* format, ...);
int scan(int line, const char* format, ...);
int next_letter(int line);
int next_key(int line);
int run_command(int line, const char* command);
double read_clock(); // the seconds since the run began
long first_second(); // as time() would give it
long time_of_day();  // the seconds since midnight
void pause_for(double seconds);
void assert_failed(int line, const char* condition); // ends the run
void seed(int line, const char* as_written, unsigned value);

// In the window, the program's numbers are read from here. They come from the file "numbers",
// beside the folder that it runs in.
extern const double* adjustable;

void ran(int line); // a copy for tracing calls this before each statement

// For hitlab_watch.h. The sides are JSON.
bool watches_comparisons();
void compared(int line, const char* code, const std::string& left, const char* sign,
              const std::string& right, bool result);
std::string side_of(double number);
std::string side_of(const std::string& text, char quote);

} // namespace hitlab
