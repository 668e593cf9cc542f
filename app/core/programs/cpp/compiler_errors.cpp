#include "core/programs/cpp/compiler_errors.h"

#include "core/text/names.h"

#include <algorithm>
#include <charconv>
#include <optional>

namespace hitlab {
namespace {

// "FILE:12:5: error: MESSAGE" or "FILE(12): error C2065: MESSAGE". `mark` is at ": error".
std::optional<CompilerError> complaint_on(const std::string& line, std::size_t mark)
{
    const std::size_t message = mark == std::string::npos ? mark : line.find(": ", mark + 2);
    if (message == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t number = std::min(line.find_first_of(":(", 2), mark); // 2: past a drive
    int at = 0; // it stays so if there is no number, or one that does not fit
    std::from_chars(line.data() + number + 1, line.data() + message, at);
    const std::size_t last_word = line.rfind(' ', message) + 1;
    const std::string words = line.substr(message + 2);
    const std::size_t name_of_a_flag = words.find(" [-");
    return CompilerError{line.substr(0, number), std::max(at, 0),
                         line[last_word] == 'C' ? line.substr(last_word, message - last_word) : "",
                         words.substr(0, name_of_a_flag)};
}

} // namespace

bool CompilerError::is_a_missing_header() const
{
    return code == "C1083" || has_any_of(message, {"No such file", "file not found"});
}

bool CompilerError::is_an_unknown_name() const
{
    return is_one_of(code, {"C2061", "C2065", "C3861", "C4430"}) ||
           has_any_of(message, {"not declared", "not been declared", "undeclared",
                                "not name a type", "unknown type"});
}

// It stands in quotes. Without any, it is before the last colon: "a.h: No such file".
std::string CompilerError::what_is_missing() const
{
    if (const std::size_t quote = message.find_first_of("'\""); quote != std::string::npos) {
        return message.substr(quote + 1, message.find(message[quote], quote + 1) - quote - 1);
    }
    const std::string start = message.substr(0, message.rfind(':'));
    return start.substr(start.rfind(' ') + 1);
}

std::vector<CompilerError> errors_in(const std::vector<std::string>& output)
{
    std::vector<CompilerError> errors;
    for (const std::string& line : output) {
        const std::size_t mark = std::min(line.find(": error"), line.find(": fatal error"));
        if (const std::optional<CompilerError> error = complaint_on(line, mark)) {
            errors.push_back(*error);
        }
    }
    return errors;
}

std::vector<CompilerError> unset_variables_in(const std::vector<std::string>& output)
{
    std::vector<CompilerError> warnings;
    for (const std::string& line : output) {
        const std::optional<CompilerError> warning = complaint_on(line, line.find(": warning"));
        if (warning &&
            (warning->code == "C4700" || has_any_of(warning->message, {"uninitialized"}))) {
            warnings.push_back(*warning);
        }
    }
    return warnings;
}

// As the GNU, Apple and Microsoft linkers say it.
std::string missing_function_in(const std::vector<std::string>& output)
{
    for (const std::string& line : output) {
        for (const char* words : {"undefined reference", "undefined symbol", "LNK2019", "\""}) {
            if (const std::size_t at = line.find(words); at != std::string::npos) {
                return line.substr(at);
            }
        }
    }
    return {};
}

bool tells_of_a_full_disk(const std::vector<std::string>& output)
{
    return std::ranges::any_of(output, [](const std::string& line) {
        return has_any_of(line, {"No space left on device", "Disk quota exceeded", "LNK1180"}) &&
               !has_any_of(line, {"#error"});
    });
}

} // namespace hitlab
