#include "core/classes/blackboard.h"

#include "core/text/names.h"

#include <algorithm>

namespace hitlab {

// A receipt tells. Without one, the assignment's name is what all the names start with.
std::size_t start_of_the_usernames(const std::vector<BlackboardFile>& files)
{
    std::string shared = files.at(0).assignment_and_username;
    for (const BlackboardFile& file : files) {
        const std::string& name = file.assignment_and_username;
        for (std::size_t at = name.find('_'); at != std::string::npos;
             at = name.find('_', at + 1)) {
            if (file.receipt.find("(" + name.substr(at + 1) + ")") != std::string::npos) {
                return at + 1;
            }
        }
        shared.erase(std::ranges::mismatch(shared, name).in1, shared.end());
    }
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
