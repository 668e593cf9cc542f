#include "core/testing/cause.h"

namespace hitlab {

std::string TestCause::in_words() const
{
    const std::string number = std::to_string(line);
    return mend ? "A small change on line " + number + " makes this pass."
                : "Line " + number + " decided this.";
}

std::string_view TestCause::hint() const
{
    switch (slip) {
    case Slip::punctuation:
        return "Look at its punctuation, sign by sign. Is one missing, extra or of the wrong kind?";
    case Slip::comparison:
        return "Look at how it compares. Which way should the sign point, and should equal count?";
    case Slip::logic:
        return "Look at its logic. When should it be true: if all its parts are, or if one is?";
    case Slip::arithmetic:
        return "Look at its arithmetic. Work it out by hand for this input.";
    case Slip::sign:
        return "Look at its plus and minus signs. Which way should the value go?";
    case Slip::number:
        return "Look at its numbers. Work out on paper what each one has to be.";
    case Slip::name:
        return "Look at its names. Is each the variable or the function that you mean?";
    case Slip::call:
        return "Look at its calls. Does each get what it needs, and is one missing or too many?";
    case Slip::type:
        return "Look at the type of each value. Is it a text, a whole number or a decimal?";
    case Slip::text:
        return "Look at what stands in quotes. Is that what belongs in this case?";
    case Slip::keyword:
        return "Look at its first word. Should this happen once, again and again, or only if "
               "nothing above it did?";
    case Slip::missing_case:
        return "List the cases that this condition must cover, and then find each one in it.";
    case Slip::missing_line:
        return "A step is missing here. Say aloud all that has to happen at this moment.";
    case Slip::extra_line:
        return "Ask what this line is for. Is it needed? Does it undo something that was right?";
    case Slip::order:
        return "Look at when this line runs. Should that be earlier or later, and how often?";
    case Slip::indentation:
        return "Look at its indentation. Which if, loop or function should it belong to?";
    case Slip::value:
        return "This line made the value that is wrong. What keeps it from making such a value?";
    case Slip::condition:
        return "This condition decided what happened next. Does it compare the right things? Work "
               "it out by hand for this input.";
    case Slip::error:
        break;
    }
    return "Read what is said about the error, and compare it with this line.";
}

} // namespace hitlab
