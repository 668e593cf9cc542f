#include "klunk/testing/typing.h"

#include <cctype>

namespace hitlab::klunk {

std::string after_typing(std::span<const Reply> replies)
{
    std::string typed;
    for (auto reply = replies.begin(); reply != replies.end();) {
        const auto end = std::find_if(
            reply, replies.end(), [&](const Reply& other) { return other.text != reply->text; });
        typed += (typed.empty() ? "After typing \"" : "then \"") + reply->text + '"';
        typed += end - reply > 1 ? " " + std::to_string(end - reply) + " times, " : ", ";
        reply = end;
    }
    return typed.empty() ? "At the start, " : typed;
}

// A compiler's error or a crash names its own line, as far as that is known.
Finding trouble_of_a_walk(const Record& record, std::span<const Reply> typed)
{
    Finding finding = trouble_in(record);
    finding.explanation =
        (typed.empty() ? "" : after_typing(typed)) + record.problem + "." +
        (finding.is_a_fault()
             ? ""
             : " That need not be a fault, but Hitlab cannot test the program as it is.");
    char& first = finding.explanation.front();
    first = static_cast<char>(std::toupper(static_cast<unsigned char>(first)));
    return finding;
}

} // namespace hitlab::klunk
