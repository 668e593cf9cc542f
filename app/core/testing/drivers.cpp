#include "core/testing/drivers.h"

#include "core/source/number_scale.h"
#include "kit/bad_input.h"

#include <cmath>
#include <map>
#include <set>

namespace hitlab {
namespace {

constexpr std::size_t most_groups = 40;

bool is_about(double one, double other)
{
    return std::abs(one - other) <= 1e-7 * std::max(1.0, std::abs(one));
}

// Bare numbers are grouped by their size, so a negative one grows by going down.
double sign_of_growth(const SourceNumber& number)
{
    return number.name.empty() && number.value < 0 ? -1 : 1;
}

ChangedNumbers grown(ChangedNumbers numbers, const NumberGroup& group, double amount)
{
    for (const SourceNumber& number : group) {
        numbers.set(number, tidy(numbers.value_of(number) + amount * sign_of_growth(number)));
    }
    return numbers;
}

// In `100 <= x <= 125`, the 125 is the 100 and a smaller setting, and must move with it.
NumberGroup with_its_far_edges(NumberGroup group, std::span<const SourceNumber> numbers,
                               const Measured& now)
{
    const double near_edge = now.numbers.value_of(group.front());
    const bool is_a_place = std::ranges::all_of(
        group, [&](const SourceNumber& each) { return each.value == group.front().value; });
    for (const SourceNumber& number : numbers) {
        const auto is_the_gap = [&](Change setting) {
            return setting.value > 0 && setting.value < near_edge &&
                   is_about(now.numbers.value_of(number), near_edge + setting.value);
        };
        if (is_a_place && number.name.empty() && number.is_compared &&
            std::ranges::any_of(now.settings, is_the_gap)) {
            group.push_back(number);
        }
    }
    return group;
}

// Nothing if a setting can no longer be read.
std::optional<std::vector<Change>> slopes_between(const Measured& from, const Measured& to,
                                                  double amount)
{
    std::vector<Change> slopes;
    for (const Change setting : from.settings) {
        const std::optional<double> value = to.value_of(setting.id);
        if (!value) {
            return std::nullopt;
        }
        if (!is_about(*value, setting.value)) {
            slopes.push_back({setting.id, round_to((*value - setting.value) / amount, 6)});
        }
    }
    return slopes;
}

bool are_alike(std::span<const Change> slopes, const std::optional<std::vector<Change>>& others)
{
    return others && std::ranges::equal(slopes, *others, [](Change one, Change other) {
               return one.id == other.id && is_about(one.value, other.value);
           });
}

// A number that is the setting itself gets all its digits: a third of 250 must not be rounded.
void drive(Measured& now, const SettingDriver& driver, Change wanted, Fitting fitting)
{
    const double slope = std::ranges::find(driver.slopes, wanted.id, &Change::id)->value;
    const double before = now.value_of(wanted.id).value();
    double amount = (wanted.value - before) / slope;
    if (fitting == Fitting::to_the_nearest_notch) {
        amount = scale_for(driver.numbers.front(), {}).snapped(amount);
    }
    for (const SourceNumber& number : driver.numbers) {
        const double way = sign_of_growth(number);
        const double old = now.numbers.value_of(number);
        const bool is_the_setting =
            fitting == Fitting::exactly && slope == 1 && is_about(old * way, before);
        now.numbers.set(number, checked_for(number, is_the_setting ? wanted.value * way
                                                                   : tidy(old + amount * way)));
    }
    for (const Change moved : driver.slopes) {
        for (Change& setting : now.settings) {
            if (setting.id == moved.id) {
                setting.value += amount * moved.value;
            }
        }
    }
}

// Nothing if the game cannot be played with those.
std::optional<Settings> settings_of(const Game& game, const Measured& measured)
{
    Settings settings(game.settings);
    try {
        for (const Parameter& setting : game.settings) {
            const std::optional<double> value = measured.value_of(setting.id);
            if (value && (setting.follows.empty() || !is_about(*value, settings[setting]))) {
                settings = with_changes(game, settings, std::array{Change{setting.id, *value}});
            }
        }
    } catch (const BadInput&) {
        return std::nullopt;
    }
    return settings;
}

std::unique_ptr<Round> round_with(const Game& game, const Measured& measured)
{
    const std::optional<Settings> settings = settings_of(game, measured);
    const bool has_them_all = measured.settings.size() == game.settings.size();
    return settings && has_them_all ? game.rounds.start({*settings}) : nullptr;
}

// An `int` cannot take a step of 62.5. The game is then asked again, from just past that value.
std::vector<Change> next_fix_beyond(const std::vector<Change>& fix, const Game& game,
                                    const Check& check, Measured from)
{
    const auto setting = fix.size() == 1 ? std::ranges::find(from.settings, fix[0].id, &Change::id)
                                         : from.settings.end();
    if (setting == from.settings.end()) {
        return fix;
    }
    const double way = fix[0].value > setting->value ? 1 : -1;
    setting->value = fix[0].value * (1 + way / 1000);
    const std::unique_ptr<Round> round = round_with(game, from);
    for (const std::vector<Change>& next : round ? round->advice(check).fixes : Advice{}.fixes) {
        if (next.size() == 1 && next[0].id == fix[0].id &&
            way * (next[0].value - setting->value) > 0) {
            return next;
        }
    }
    return fix;
}

Range handy_range(const Game& game, const NumberGroup& group, std::span<const Change> slopes,
                  const Measured& now)
{
    const std::optional<Settings> settings = settings_of(game, now);
    for (const Parameter& setting : game.settings) {
        if (settings && group.size() == 1 && setting.id == slopes.front().id &&
            is_about((*settings)[setting], now.numbers.value_of(group.front()))) {
            return (game.fit_slider != nullptr ? game.fit_slider(setting, *settings) : setting)
                .handy;
        }
    }
    return {};
}

// A tester rounds what it measures, but a check may turn on the last digit.
Measured with_all_digits(Measured measured, std::span<const SettingDriver> drivers)
{
    for (Change& setting : measured.settings) {
        if (const SettingDriver* driver = best_driver_of(setting.id, drivers)) {
            const double own = measured.numbers.value_of(driver->numbers.front());
            setting.value = tidy(own) == setting.value ? own : setting.value;
        }
    }
    return measured;
}

} // namespace

std::optional<double> Measured::value_of(std::string_view setting) const
{
    const auto found = std::ranges::find(settings, setting, &Change::id);
    return found == settings.end() ? std::nullopt : std::optional(found->value);
}

// A bare number is tried only if it has the size of a setting, or twice that.
std::vector<NumberGroup> groups_to_try(std::span<const SourceNumber> numbers, const Measured& now)
{
    const auto is_like_a_setting = [&now](const NumberGroup& group) {
        const double size = std::abs(now.numbers.value_of(group.front()));
        return std::ranges::any_of(now.settings, [size](Change setting) {
            return is_about(size, std::abs(setting.value)) ||
                   is_about(size, 2 * std::abs(setting.value));
        });
    };
    std::vector<NumberGroup> groups;
    std::map<double, NumberGroup> bare;
    for (const SourceNumber& number : numbers) {
        if (!number.name.empty()) {
            groups.push_back({number});
        } else if (number.value != 0) {
            bare[std::abs(now.numbers.value_of(number))].push_back(number);
        }
    }
    std::stable_partition(groups.begin(), groups.end(), is_like_a_setting);
    groups.resize(std::min(groups.size(), most_groups));
    for (const auto& [size, group] : bare) {
        if (is_like_a_setting(group)) {
            groups.push_back(with_its_far_edges(group, numbers, now));
        }
    }
    return now.settings.empty() ? std::vector<NumberGroup>{} : groups;
}

std::optional<SettingDriver>
try_as_a_driver(const Game& game, const NumberGroup& group, const Measured& now,
                const std::function<Measured(const ChangedNumbers&)>& measure)
{
    const bool is_whole = std::ranges::any_of(group, &SourceNumber::must_be_whole);
    const double notch = is_whole ? 1 : scale_for(group.front(), {}).notch;
    const auto slopes_for = [&](const NumberGroup& numbers, double amount) {
        return slopes_between(now, measure(grown(now.numbers, numbers, amount)), amount);
    };
    const std::optional<std::vector<Change>> slopes = slopes_for(group, notch);
    if (!slopes || slopes->empty() || !are_alike(*slopes, slopes_for(group, 3 * notch))) {
        return std::nullopt;
    }
    // Drops those that only happen to be equal, such as a score of 100 beside an x of 100. One in
    // a comparison stays: it moves no setting, but it must follow the others.
    NumberGroup needed = group;
    std::set<std::string> words;
    std::ranges::transform(group, std::inserter(words, words.end()), &SourceNumber::nearby_word);
    for (const std::string& word : words) {
        NumberGroup fewer = needed;
        std::erase_if(fewer, [&](const SourceNumber& each) {
            return each.nearby_word == word && !each.is_compared;
        });
        if (fewer != needed && !fewer.empty() && are_alike(*slopes, slopes_for(fewer, notch))) {
            needed = fewer;
        }
    }
    return SettingDriver{needed, *slopes, handy_range(game, needed, *slopes, now)};
}

const SettingDriver* best_driver_of(std::string_view setting,
                                    std::span<const SettingDriver> drivers)
{
    const SettingDriver* best = nullptr;
    for (const SettingDriver& driver : drivers) {
        if (std::ranges::count(driver.slopes, setting, &Change::id) > 0 &&
            (best == nullptr || driver.slopes.size() < best->slopes.size())) {
            best = &driver;
        }
    }
    return best;
}

std::optional<Measured> driven_to(std::span<const Change> wanted, Measured now,
                                  std::span<const SettingDriver> drivers, Fitting fitting)
{
    try {
        for (const Change change : wanted) {
            const SettingDriver* driver = best_driver_of(change.id, drivers);
            if (driver == nullptr || !now.value_of(change.id)) {
                return std::nullopt;
            }
            drive(now, *driver, change, fitting);
        }
    } catch (const BadInput&) {
        return std::nullopt; // such as half a step for a C++ int
    }
    const auto is_reached = [&now](Change change) {
        return is_about(now.value_of(change.id).value(), change.value);
    };
    return fitting != Fitting::exactly || std::ranges::all_of(wanted, is_reached)
               ? std::optional(now)
               : std::nullopt;
}

Checklist checklist_for(const Game& game, const Measured& now,
                        std::span<const SettingDriver> drivers)
{
    const std::unique_ptr<Round> round = round_with(game, with_all_digits(now, drivers));
    if (!round) {
        return {};
    }
    const auto works = [&](const std::vector<Change>& fix, const Check* check) {
        const std::optional<Measured> fixed = driven_to(fix, now, drivers, Fitting::exactly);
        const std::unique_ptr<Round> then = fixed ? round_with(game, *fixed) : nullptr;
        return then && (check == nullptr || then->passes(*check));
    };
    const auto keep_what_works = [&](Advice advice, const Check* check) {
        for (std::vector<Change>& fix : advice.fixes) {
            for (int tries = 0; tries < 3 && check != nullptr && !works(fix, check); ++tries) {
                fix = next_fix_beyond(fix, game, *check, now);
            }
        }
        std::erase_if(advice.fixes, [&](const auto& fix) { return !works(fix, check); });
        return advice;
    };
    Checklist list;
    for (const Check& check : game.checks) {
        list.checks.push_back(
            {check, round->passes(check), keep_what_works(round->advice(check), &check)});
    }
    for (const Advice& caution : round->cautions()) {
        list.cautions.push_back(keep_what_works(caution, nullptr));
    }
    return list;
}

} // namespace hitlab
