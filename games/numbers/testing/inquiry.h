#pragma once

// The twelve tests, and what they find out and hand on to each other.

#include "numbers/mistakes.h"
#include "numbers/settings.h"
#include "numbers/testing/plays.h"

namespace hitlab::numbers::testing {

// Where clicks counted, round one number.
struct HitArea {
    bool is_deaf = false;     // no click on any number removes one
    bool is_too_wide = false; // so any click may remove a number
    double nearest_refused = HUGE_VAL;
    double farthest_counted = 0;
};

struct Inquiry {
    Inquiry(const Game& game, Subject& subject, const Demands& demands);

    bool is_demanded(const Parameter& setting) const;
    bool has_failed(std::string_view test) const;
    std::vector<Step> all_steps() const;

    Clicker clicker;
    Settings wanted; // the assignment's, but for those that are demanded
    std::vector<Change> demanded;

    Play opening;            // the first run, however far it got
    std::vector<Play> deals; // every run that got past the start
    std::vector<Play> careful_games;
    std::vector<Play> clumsy_games;
    HitArea area;
    std::vector<Change> world;
    std::vector<std::string_view> failed;
    bool has_reported_a_pile = false; // of texts on top of each other, which is one fault
};

// What is wrong, or unclear, on one screen.
struct Fault {
    std::string explanation;
    std::string expected;
    std::string got;
    int line = 0;
    TestStatus status = TestStatus::fail;
};

// inquiry.cpp
TestResult result_of(const Fault& fault, const Play& play, std::size_t clicks);
TestResult result_of(const Trouble& trouble);
TestResult skipped(std::string because);
TestResult skipped_for_no_play(const Inquiry& inquiry);
// The fault that takes the fewest clicks to show; a failure comes before anything unclear.
TestResult earliest_fault(std::span<const Step> steps,
                          const std::function<std::optional<Fault>(const Step&)>& fault_of);
std::string described(const SeenNumber& number); // "12 at (40, 310)"
std::string described(const Step& step);         // "With 12 at (40, 310) the smallest, a click ..."
std::string at_line(int line);                   // "line 12", or "it" if there is none
Board board_of(const Screen& screen, double hit_radius);
Rules rules_with(std::string_view mistake);

// start_tests.cpp
void play_the_opening(Inquiry& inquiry); // before any test
TestResult test_runs(Inquiry& inquiry);
TestResult test_window(Inquiry& inquiry);
TestResult test_start(Inquiry& inquiry);

// deal_tests.cpp
TestResult test_count(Inquiry& inquiry);
TestResult test_unique(Inquiry& inquiry);
TestResult test_range(Inquiry& inquiry);
TestResult test_margin(Inquiry& inquiry);
bool is_sound_deal(const Inquiry& inquiry, const Play& deal);
std::vector<SeenNumber> misdealt(const Inquiry& inquiry, const Screen& screen, Point window);

// hit_radius_test.cpp
TestResult test_hit_radius(Inquiry& inquiry);
bool must_count(const Inquiry& inquiry, const Play& play, Point click, Point centre);
double farthest_allowed(const Inquiry& inquiry);

// order_test.cpp
TestResult test_order(Inquiry& inquiry);

// banner_tests.cpp
TestResult test_instruction(Inquiry& inquiry);
TestResult test_messages(Inquiry& inquiry);
TestResult test_clear(Inquiry& inquiry);

std::optional<Fault> instruction_fault(const Screen& screen);
std::optional<Fault> message_fault(const Inquiry& inquiry, const Step& step);
std::optional<Fault> clear_fault(const Step& step);

// review.cpp
Review review_of(const Inquiry& inquiry, Subject& subject, const PlaySoFar& so_far);

} // namespace hitlab::numbers::testing
