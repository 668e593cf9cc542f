#pragma once

// The twelve tests, and the parts of them that the review and the search for a cause use too.

#include "numbers/testing/context.h"

namespace hitlab::numbers::testing {

// start_tests.cpp
void play_the_opening(TestContext& context); // before any test
Result test_runs(TestContext& context, const Results& results);
Result test_window(TestContext& context, const Results& results);
Result test_start(TestContext& context, const Results& results);
void add_tests_failed_by_the_start(const Terms& terms, const Play& play, TestIds& failed);

// deal_tests.cpp
Result test_count(TestContext& context, const Results& results);
Result test_unique(TestContext& context, const Results& results);
Result test_range(TestContext& context, const Results& results);

// margin_test.cpp
Result test_margin(TestContext& context, const Results& results);

// hit_radius_test.cpp
Result test_hit_radius(TestContext& context, const Results& results);
bool must_count(const TestContext& context, const Play& play, Point click, Point centre);
double farthest_allowed(const TestContext& context);
double measure_its_radius(TestContext& context); // the wanted one if a few runs show no other

// order_test.cpp
Result test_order(TestContext& context, const Results& results);
std::optional<Finding> order_fault(const TestContext& context, const Move& move);

// banner_tests.cpp
Result test_instruction(TestContext& context, const Results& results);
Result test_messages(TestContext& context, const Results& results);
Result test_clear(TestContext& context, const Results& results);

std::optional<Finding> instruction_fault(const Terms& terms, const Screen& screen);
std::optional<Finding> message_fault(const TestContext& context, const Move& move);
std::optional<Finding> clear_fault(const Terms& terms, const Move& move);

// leads.cpp
std::vector<Sample> sample_plays(TestContext& context);
TestIds tests_failed_in(TestContext& context, const Sample& sample, const Record& record);
Leads leads_of(const TestContext& context, const Test& test);

// review.cpp
Review review_of(const TestContext& context, Subject& subject, const PlaySoFar& so_far);

} // namespace hitlab::numbers::testing
