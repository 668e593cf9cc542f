#pragma once

// What a game can tell the tools that study it: checks, maps, trials and boundary cases.

#include "kit/input.h"
#include "kit/random.h"
#include "kit/verdict.h"

#include <cstdint>
#include <optional>

namespace hitlab {

// A requirement on the settings. It is shown, not enforced.
struct Check {
    std::string_view id;
    std::string_view title;
};

struct Advice {
    std::string reason;
    std::vector<std::vector<Change>> fixes; // each makes the check pass
};

struct MapAxis {
    std::string_view id;
    Range range;
    std::vector<double> marks; // values that matter but that an even grid would step over
};

struct MapView {
    MapAxis x;
    MapAxis y;
};

// How often something happens in random rounds.
struct Rate {
    std::string_view id;
    std::string_view label;
    std::optional<double> exact;
    std::uint64_t count = 0;
};

// How a quantity spreads in random rounds.
class Histogram {
public:
    Histogram(std::string_view its_id, std::string_view its_label, Range its_range, double width);
    static Histogram of_whole_numbers(std::string_view id, std::string_view label, int lowest,
                                      int highest);

    void add(double value);

    std::optional<double> mean() const;
    std::string summary() const; // "Value: mean 49.87 (exact: 50)"

    std::string_view id;
    std::string_view label;
    Range range;
    double bar_width; // but the last bar ends where the range does
    std::vector<std::uint64_t> bars;
    bool overflows = false; // the last bar also holds values beyond the range
    std::optional<double> exact_mean;

private:
    double sum_ = 0;
    double count_ = 0;
};

struct Tally {
    std::string_view method; // what one random round is
    std::vector<Rate> rates;
    std::vector<Histogram> histograms;
};

// A short run, written as it would be in a file.
struct Example {
    std::vector<Change> settings;
    std::optional<Seed> seed;
    std::vector<std::string> inputs;
};

// A run worth trying in one's own program. Its settings are changes to the current ones.
struct Case {
    std::string reason;
    Example run;
};

// The side of a round that these tools use. None of it is needed to play.
class Study {
public:
    virtual ~Study() = default;

    virtual bool passes(const Check& /*check*/) const { return true; }
    virtual Advice advice(const Check& /*check*/) const { return {}; }
    // What works here, yet would go wrong in a student's own program.
    virtual std::vector<Advice> cautions() const { return {}; }
    virtual std::optional<MapView> telling_map() const { return {}; }
    // For a quicker map: the outcome that an input would have, without the rest of its verdict.
    virtual std::optional<Outcome> outcome_if(const Input& /*input*/) const { return {}; }
    virtual std::optional<Tally> empty_tally() const { return {}; } // none: try random inputs
    virtual void run_trial(Random& /*random*/, Tally& /*tally*/) const {}
    virtual std::vector<Case> cases() const { return {}; }
};

} // namespace hitlab
