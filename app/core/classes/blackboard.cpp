#include "core/classes/blackboard.h"

#include "core/text/names.h"

#include <algorithm>

namespace hitlab {

std::optional<std::size_t> start_of_the_username(const std::string& name,
                                                 const std::string& receipt)
{
    for (std::size_t at = name.find('_'); at != std::string::npos; at = name.find('_', at + 1)) {
        if (receipt.find("(" + name.substr(at + 1) + ")") != std::string::npos) {
            return at + 1;
        }
    }
    return std::nullopt;
}

std::size_t start_of_the_usernames(const std::set<std::string>& names)
{
    const std::string& first = *names.begin();
    const std::string shared(first.begin(), std::ranges::mismatch(first, *names.rbegin()).in1);
    return shared.rfind('_') + 1;
}

std::optional<std::string> full_name_on(const std::string& receipt)
{
    const std::string line = receipt.substr(0, receipt.find_first_of("\r\n"));
    const std::size_t colon = line.find(':');
    if (colon == std::string::npos) {
        return std::nullopt;
    }
    return printable(line.substr(colon + 1, line.rfind('(') - colon - 1));
}

} // namespace hitlab
