#pragma once

// Which of a program's numbers drives which of its game's settings. That is found by trying, and
// lets the game's handles and checks change the program's own numbers.

#include "core/run/view.h"
#include "core/source/changed_numbers.h"

namespace hitlab {

// The settings that the program shows when it runs with these numbers.
struct Measured {
    ChangedNumbers numbers;
    std::vector<Change> settings;

    std::optional<double> value_of(std::string_view setting) const;
};

// One named number, or all the bare ones of one size, such as the 250 and -250 of a window.
using NumberGroup = std::vector<SourceNumber>;

struct SettingDriver {
    NumberGroup numbers;
    std::vector<Change> slopes; // how far each setting moves when they grow by 1
    Range handy; // if it is one number and is a setting: what the game's slider covers
};

// Those worth trying, the likeliest first.
std::vector<NumberGroup> groups_to_try(std::span<const SourceNumber> numbers, const Measured& now);

// Nothing unless they move some setting, and evenly.
std::optional<SettingDriver>
try_as_a_driver(const Game& game, const NumberGroup& group, const Measured& now,
                const std::function<Measured(const ChangedNumbers&)>& measure);

// The one that moves the fewest other settings; null if none moves this one.
const SettingDriver* best_driver_of(std::string_view setting,
                                    std::span<const SettingDriver> drivers);

enum class Fitting { exactly, to_the_nearest_notch };

// The numbers that would give those settings, and all the settings then. Nothing if none can.
std::optional<Measured> driven_to(std::span<const Change> wanted, Measured now,
                                  std::span<const SettingDriver> drivers, Fitting fitting);

// The game's checks of the program's settings, with only the fixes that its numbers can make.
struct Checklist {
    std::vector<CheckResult> checks;
    std::vector<Advice> cautions;
};

Checklist checklist_for(const Game& game, const Measured& now,
                        std::span<const SettingDriver> drivers);

} // namespace hitlab
