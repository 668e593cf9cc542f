#include "core/testing/system_rules.h"

#include "core/text/names.h"

namespace hitlab {

// Every shell knows double quotes, but some signs stay live within those. cmd has no single ones.
std::string as_argument(const std::string& name, const char* if_it_cannot_be_quoted)
{
    if (name.find_first_of("$`\"!%") != std::string::npos) {
        return name.find('\'') == std::string::npos && !on_windows ? "'" + name + "'"
                                                                   : if_it_cannot_be_quoted;
    }
    return name.find_first_of(" '&()<>;|*?#[]{}^") == std::string::npos ? name : '"' + name + '"';
}

bool is_a_device_on_windows(std::string_view file_name)
{
    const std::string stem = plain_name(file_name.substr(0, file_name.find('.')));
    return is_one_of(stem, {"con", "prn", "aux", "nul", "conin$", "conout$"}) ||
           (stem.size() == 4 && is_one_of(stem.substr(0, 3), {"com", "lpt"}) && stem[3] <= '9');
}

} // namespace hitlab
