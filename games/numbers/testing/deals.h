#pragma once

// What the boards that a program has dealt show, for the tests of task 3.

#include "numbers/testing/context.h"

namespace hitlab::numbers::testing {

constexpr std::size_t enough_boards = 8; // to say that something is always so

std::vector<SeenNumber> all_on(const Screen& screen); // smallest first, even those outside it
std::vector<SeenNumber> all_dealt(const TestContext& context);
std::optional<std::pair<SeenNumber, SeenNumber>> repeat_on(const Play& deal);
double gap_to_the_edge(const SeenNumber& number, Point window);

bool is_in_range(const TestContext& context, const SeenNumber& number);
bool keeps_the_margin(const TestContext& context, const SeenNumber& number, Point window);
std::vector<SeenNumber> misdealt(const TestContext& context, const Screen& screen, Point window);
bool is_sound_deal(const TestContext& context, const Play& deal);
void add_tests_failed_by_the_deal(const TestContext& context, const Play& deal, TestIds& failed);

bool is_always_the_same(const TestContext& context, std::string (*part_of)(const Play&));
std::string every_value_on(const Play& deal);

// Whether a right program would all but never miss that share of its range in so many draws.
bool is_no_accident(double share_missed, std::size_t draws);

std::string boards_in(const TestContext& context); // "240 boards"
Result on_board(const Finding& fault, const Play& deal);

// The program keeps inside a limit but never reaches it: a note, unless the limit is demanded.
void report_unreached_limit(const TestContext& context, const Parameter& limit,
                            const Finding& fault, Result& result);

} // namespace hitlab::numbers::testing
