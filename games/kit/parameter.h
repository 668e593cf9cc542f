#pragma once

#include "kit/geometry.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitlab {

enum class Kind {
    decimal,
    whole,
    pixel, // the pointer and maps give whole ones, but a typed decimal is fine
    angle, // any finite value is good, and its slider wraps round
};

// What changing a setting does to the inputs played so far.
enum class Effect { replays, deals_again };

// A new value for the setting or input value with this id.
struct Change {
    std::string_view id;
    double value = 0;
    bool follows_again = false; // instead of taking the value
};

// A setting, or one of an input's values. This one declaration makes its slider, its --set name,
// its key in a file, its help and its map axis.
struct Parameter {
    std::string_view id;
    std::string_view label;
    std::string_view unit;
    double start = 0; // the assignment's value
    Range limits;
    Range handy = limits; // the part that a slider drags over
    double notch = 1;     // the smallest move of a slider
    Kind kind = Kind::decimal;
    Effect effect = Effect::replays;
    std::string_view help;
    std::string_view prompt;  // the assignment's own words for asking
    std::string_view follows; // the id of a setting whose value this one has until it is set

    std::string allowed() const;        // such as "a number from 1 to 10"
    double checked(double value) const; // throws BadInput unless it is allowed
    double held(double value) const;    // the nearest value that is allowed
    double snapped(double value) const; // held, and on a notch
    Change reset() const { return {id, start, !follows.empty()}; }
};

// A value for each of a game's settings, always within its limits.
class Settings {
public:
    Settings() = default;
    explicit Settings(std::span<const Parameter> declared);

    double operator[](const Parameter& setting) const;
    int whole(const Parameter& setting) const { return static_cast<int>((*this)[setting]); }
    bool has(std::string_view id) const;
    void set(Change change); // throws BadInput unless it is allowed
    bool is_following(const Parameter& setting) const;
    bool is_changed(const Parameter& setting) const; // from how the game starts
    bool operator==(const Settings& other) const { return values_ == other.values_; }

private:
    std::size_t index_of(std::string_view id) const;

    std::span<const Parameter> declared_;
    std::vector<std::optional<double>> values_; // empty while it follows another
};

} // namespace hitlab
