#pragma once

#include <nlohmann/json.hpp>

#include <cmath>
#include <optional>

namespace hitlab {

using Json = nlohmann::ordered_json;

// 9, not 9.0: a typed language would refuse the second as a count.
inline Json json_number(std::optional<double> value)
{
    if (!value) {
        return nullptr;
    }
    const bool whole = *value == std::floor(*value) && std::abs(*value) < 1e15;
    return whole ? Json(static_cast<std::int64_t>(*value)) : Json(*value);
}

} // namespace hitlab
