#include "klunk/testing/typing.h"

#include "kit/testing/spelling.h"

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
        with_a_capital((typed.empty() ? "" : after_typing(typed)) + record.problem + ".");
    if (!finding.is_a_fault()) {
        finding.explanation +=
            " That need not be a fault, but Hitlab cannot test the program as it is.";
    }
    return finding;
}

} // namespace hitlab::klunk
