#pragma once

// The twelve tests, and what they find out and hand on to each other.

#include "kit/testing/results.h"
#include "numbers/mistakes.h"
#include "numbers/settings.h"
#include "numbers/testing/assignment.h"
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
    Inquiry(const Game& game, Runs& its_runs, Demands its_demands);

    bool is_demanded(const Parameter& setting) const;
    std::string why_no_click_counts() const;
    std::vector<Step> all_steps() const;

    Runs& runs;
    const Terms terms;
    Clicker clicker;
    Settings wanted; // the assignment's, but for those that are demanded
    Demands demands;

    std::optional<std::string>
        unanswered;          // why it cannot be played, if one of its questions is the cause
    Play opening;            // the first run, however far it got
    std::vector<Play> deals; // every run that got past the start
    std::vector<Play> careful_games;
    std::vector<Play> clumsy_games;
    HitArea area;
    std::optional<double> own_radius; // for the overlays
    std::vector<Change> world;
    std::vector<Test> troubled;       // the one that has reported an error of the program
    bool has_reported_a_pile = false; // of texts on top of each other, which is one fault
    std::map<Seed, std::vector<SeenNumber>> first_deals; // of the sample plays, before any change
};

// inquiry.cpp
Result result_of(const Finding& fault, const Play& play, std::size_t clicks);
Result result_of(const Trouble& trouble);
Result blocked_by_earlier_tasks(const Test& test, std::string why);
// For a program that does nothing more once it has dealt.
std::optional<Result> task_missing_after_the_deal(const Inquiry& inquiry,
                                                  const std::string& wanted);
// The fault that takes the fewest clicks to show; a failure comes before anything unclear.
Result earliest_fault(std::span<const Step> steps,
                      const std::function<std::optional<Finding>(const Step&)>& fault_of);
std::string described(const SeenNumber& number); // "12 at (40, 310)"
std::string described(const Step& step);         // "With 12 at (40, 310) the smallest, a click ..."
Board board_of(const Screen& screen, double hit_radius);
Rules rules_with(std::string_view mistake);

// start_tests.cpp
void play_the_opening(Inquiry& inquiry); // before any test
Result test_runs(Inquiry& inquiry, const Results& results);
Result test_window(Inquiry& inquiry, const Results& results);
Result test_start(Inquiry& inquiry, const Results& results);
void add_tests_failed_by_the_start(const Terms& terms, const Play& play, TestIds& failed);

// deal_tests.cpp
Result test_count(Inquiry& inquiry, const Results& results);
Result test_unique(Inquiry& inquiry, const Results& results);
Result test_range(Inquiry& inquiry, const Results& results);
Result test_margin(Inquiry& inquiry, const Results& results);
bool is_sound_deal(const Inquiry& inquiry, const Play& deal);
std::vector<SeenNumber> misdealt(const Inquiry& inquiry, const Screen& screen, Point window);
void add_tests_failed_by_the_deal(const Inquiry& inquiry, const Play& deal, TestIds& failed);

// hit_radius_test.cpp
Result test_hit_radius(Inquiry& inquiry, const Results& results);
bool must_count(const Inquiry& inquiry, const Play& play, Point click, Point centre);
double farthest_allowed(const Inquiry& inquiry);
double own_radius_of(Inquiry& inquiry); // in a few runs; the wanted one if it is that, or unknown

// order_test.cpp
Result test_order(Inquiry& inquiry, const Results& results);
std::optional<Finding> order_fault(const Inquiry& inquiry, const Step& step);

// banner_tests.cpp
Result test_instruction(Inquiry& inquiry, const Results& results);
Result test_messages(Inquiry& inquiry, const Results& results);
Result test_clear(Inquiry& inquiry, const Results& results);

std::optional<Finding> instruction_fault(const Terms& terms, const Screen& screen);
std::optional<Finding> message_fault(const Inquiry& inquiry, const Step& step);
std::optional<Finding> clear_fault(const Terms& terms, const Step& step);

// leads.cpp
std::vector<Sample> sample_plays(Inquiry& inquiry);
TestIds tests_failed_in(Inquiry& inquiry, const Sample& sample, const Record& record);
Leads leads_of(const Inquiry& inquiry, const Test& test);

// review.cpp
Review review_of(const Inquiry& inquiry, Subject& subject, const PlaySoFar& so_far);

} // namespace hitlab::numbers::testing
