#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hitlab::bench {

inline const std::string bare_command = "exec '" HITLAB_BUILD "/bare_window'";
inline const std::string hitlab_command = "exec '" HITLAB_BUILD "/hitlab' --echo ";
inline const std::string python = "/usr/bin/python3";

void pause(double seconds);
double seconds_for(const std::function<void()>& work);
double median(std::vector<double> samples);
double median_seconds(const std::function<void()>& work); // of five runs
double seconds_to_import_turtle();
double seconds_to_compile(const std::string& file); // that includes ccc_win.h
double peak_megabytes(int process);
void print_row(const std::string& what, double baseline, double hitlab, const std::string& unit);

// A figure is worthless unless what it claims to measure has happened. These throw if it has not.
void require(bool has_happened, const std::string& otherwise);
std::string run(const std::string& shell_command); // gives its output

// If the measuring throws, the row says why, and the benchmark goes on and ends in failure.
void attempt(const std::string& what, const std::function<void()>& measure);

void measure_start_and_memory();
void measure_rest();
void measure_rebuild();
void measure_frames();
void measure_limits();
void measure_testing();
void measure_any_program();
void measure_sliders();
void measure_causes();
void measure_classes();
void measure_reports();

} // namespace hitlab::bench
