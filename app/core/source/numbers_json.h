#pragma once

#include "core/files/json_number.h"
#include "core/source/changed_numbers.h"

namespace hitlab {

inline Json number_json(const SourceNumber& number, double value)
{
    return {{"name", number.name.empty() ? Json() : Json(number.name)},
            {"line", number.line},
            {"column", number.column},
            {"value", json_number(value)}};
}

inline Json changed_numbers_json(const ChangedNumbers& changed)
{
    Json all = Json::array();
    for (const auto& [number, value] : changed.all()) {
        all.push_back(number_json(number, value));
        all.back()["in_the_file"] = json_number(number.value);
    }
    return all;
}

} // namespace hitlab
