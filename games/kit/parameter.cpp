#include "kit/parameter.h"

#include "kit/bad_input.h"
#include "kit/number_text.h"

#include <algorithm>
#include <cmath>

namespace hitlab {

std::string Parameter::allowed() const
{
    if (kind == Kind::angle) {
        return "any number of degrees";
    }
    return (kind == Kind::whole ? "a whole number from " : "a number from ") +
           rounded(limits.from, 9) + " to " + rounded(limits.to, 9);
}

double Parameter::checked(double value) const
{
    if (!std::isfinite(value) || (kind != Kind::angle && held(value) != value)) {
        throw BadInput(std::string(id) + " must be " + allowed() + ", not " + exact(value));
    }
    return value;
}

double Parameter::held(double value) const
{
    if (kind == Kind::angle) {
        return within_one_turn(value) == value ? value : tidy(within_one_turn(value));
    }
    return std::clamp(kind == Kind::whole ? std::round(value) : value, limits.from, limits.to);
}

double Parameter::snapped(double value) const
{
    return held(tidy(std::round(value / notch) * notch));
}

Settings::Settings(std::span<const Parameter> declared) : declared_(declared)
{
    for (const Parameter& setting : declared) {
        values_.push_back(setting.follows.empty() ? std::optional(setting.start) : std::nullopt);
    }
}

double Settings::operator[](const Parameter& setting) const
{
    const std::size_t index = index_of(setting.id);
    const std::optional<double> own = values_[index];
    return own ? *own
               : values_[index_of(declared_[index].follows)].value_or(declared_[index].start);
}

bool Settings::has(std::string_view id) const
{
    return std::any_of(declared_.begin(), declared_.end(),
                       [id](const Parameter& setting) { return setting.id == id; });
}

void Settings::set(Change change)
{
    const std::size_t index = index_of(change.id);
    if (change.follows_again && !declared_[index].follows.empty()) {
        values_[index].reset();
    } else {
        values_[index] = declared_[index].checked(change.value);
    }
}

bool Settings::is_following(const Parameter& setting) const
{
    return !values_[index_of(setting.id)];
}

bool Settings::is_changed(const Parameter& setting) const
{
    return setting.follows.empty() ? (*this)[setting] != setting.start : !is_following(setting);
}

std::size_t Settings::index_of(std::string_view id) const
{
    for (std::size_t index = 0; index < declared_.size(); ++index) {
        if (declared_[index].id == id) {
            return index;
        }
    }
    throw std::logic_error("the game's .settings list lacks " + std::string(id));
}

} // namespace hitlab
