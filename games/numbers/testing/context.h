#pragma once

// What the tests find out and hand on to each other, and how they make a result of it.

#include "kit/testing/results.h"
#include "numbers/mistakes.h"
#include "numbers/settings.h"
#include "numbers/testing/assignment.h"
#include "numbers/testing/plays.h"

namespace hitlab::numbers::testing {

// Where clicks counted, round one number.
struct HitArea {
    bool ignores_clicks = false; // no click on any number removes one
    bool is_too_wide = false;    // so any click may remove a number
    double nearest_refused = HUGE_VAL;
    double farthest_counted = 0;
};

struct TestContext {
    TestContext(const Game& game, Runs& its_runs, Demands its_demands);

    bool is_demanded(const Parameter& setting) const;
    std::string why_no_click_counts() const;
    std::vector<Move> all_moves() const;

    Runs& runs;
    const Terms terms;
    Clicker clicker;
    Settings wanted; // the assignment's, but for those that are demanded
    Demands demands;

    std::optional<std::string> unanswered; // why no answer gets past one of its questions
    Play opening;                          // the first run, however far it got
    std::vector<Play> deals;               // every run that got past the start
    std::vector<Play> careful_games;       // with no wrong clicks
    std::vector<Play> clumsy_games;        // with some
    HitArea area;
    std::optional<double> own_radius; // for the overlays
    std::vector<Change> world;
    std::vector<Test> error_reported_by;     // the one test that shows the program's error, if any
    bool has_reported_stacked_texts = false; // which are one fault, wherever they show
    std::map<Seed, std::vector<SeenNumber>> first_deals; // of the sample plays, before any change
};

Result result_of(const Finding& fault, const Play& play, std::size_t clicks);
Result result_of(const Trouble& trouble);
Result blocked_by_earlier_tasks(const Test& test, std::string why);

// For a program that does nothing more once it has dealt.
std::optional<Result> task_missing_after_the_deal(const TestContext& context,
                                                  const std::string& wanted);

// The fault that takes the fewest clicks to show; a failure comes before anything unclear.
Result earliest_fault(std::span<const Move> moves,
                      const std::function<std::optional<Finding>(const Move&)>& fault_of);

std::string described(const SeenNumber& number); // "12 at (40, 310)"
std::string described(const Move& move); // "The smallest number is 12 at (40, 310). After..."
Board board_of(const Screen& screen, double hit_radius);

} // namespace hitlab::numbers::testing
