#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hitlab::bench {

double seconds_for(const std::function<void()>& work);
double median(std::vector<double> samples);
double peak_megabytes(int process);
void print_row(const std::string& what, double baseline, double hitlab, const std::string& unit);

void measure_start_and_memory();
void measure_rest();
void measure_rebuild();
void measure_frames();
void measure_testing();

} // namespace hitlab::bench
