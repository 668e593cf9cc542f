#include "core/classes/site_names.h"

#include <regex>

namespace hitlab {

std::optional<SiteName> read_site_name(const std::string& name)
{
    static const std::regex blackboard(R"((.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))");
    static const std::regex moodle(R"((.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?)");
    static const std::regex gradescope(R"(submission_(\d{1,18}))");
    static const std::regex canvas(
        R"((.+?)_(LATE_|late_)?(\d+)_(?:(\d{1,18})_(.+)|((?:text|link)\.html)))");
    std::smatch parts;
    if (std::regex_match(name, parts, blackboard)) {
        return SiteName{.site = CourseSite::blackboard,
                        .owner = parts[1],
                        .student = parts[1],
                        .original = parts[3],
                        .attempt = parts[2]};
    }
    if (std::regex_match(name, parts, moodle)) {
        return SiteName{.site = CourseSite::moodle,
                        .owner = parts.str(1) + "_" + parts.str(2),
                        .student = parts[1],
                        .number = parts[2],
                        .original = parts[3]};
    }
    if (std::regex_match(name, parts, gradescope)) {
        return SiteName{.site = CourseSite::gradescope,
                        .owner = name,
                        .student = name,
                        .number = parts[1],
                        .upload = std::stoull(parts[1])};
    }
    if (std::regex_match(name, parts, canvas)) {
        return SiteName{.site = CourseSite::canvas,
                        .owner = parts.str(1) + "_" + parts.str(3),
                        .student = parts[1],
                        .number = parts[3],
                        .original = parts.str(5) + parts.str(6),
                        .attempt = parts[2].matched ? "late" : "",
                        .upload = std::stoull("0" + parts.str(4)),
                        .is_late = parts[2].matched};
    }
    return std::nullopt;
}

std::string without_a_try_number(const std::string& name)
{
    static const std::regex numbered(R"((.+)-\d{1,2}(\.[^.]+))");
    return std::regex_replace(name, numbered, "$1$2");
}

} // namespace hitlab
