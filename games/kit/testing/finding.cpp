#include "kit/testing/finding.h"

#include "kit/number_text.h"
#include "kit/testing/characters.h"

namespace hitlab {

std::string quote(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    constexpr std::size_t longest = 120;
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return '"' + cut_after(longest, text.substr(0, text.find_last_not_of(space) + 1)) + '"';
}

std::string line_or_it(int line)
{
    return line > 0 ? "line " + std::to_string(line) : "it";
}

bool ran_into_trouble(const Record& record)
{
    return record.ending != Ending::finished && record.ending != Ending::waiting;
}

Finding trouble_in(const Record& record)
{
    const int line = record.problem_line;
    const std::string where = line > 0 ? " at line " + std::to_string(line) : "";
    const std::string what =
        where + ": " + record.problem + (record.problem.ends_with('?') ? "" : ".");
    if (record.went_wrong()) {
        return {"it stops" + what, "no error", record.problem, line};
    }
    const char* advice = line > 0 ? " Test a copy without it." : "";
    return {"the test stops" + what + " That need not be a fault." + advice, "no error",
            record.problem, line, Finding::Kind::unclear};
}

std::optional<Finding> unmet_demand(const Demands& demands, std::string_view setting,
                                    const std::string& name, std::optional<double> found)
{
    constexpr double rounding = 1e-6;
    const std::optional<double> demanded = demands.value_of(setting);
    if (!demanded || (found && std::abs(*found - *demanded) < rounding)) {
        return std::nullopt;
    }
    const std::string got = found ? rounded(*found, 9) : "not one number";
    return Finding{"its " + name + " is " + got + ", and it must be " + exact(*demanded) + ".",
                   exact(*demanded), got};
}

} // namespace hitlab
