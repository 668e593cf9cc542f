#include "core/source/source_numbers.h"

#include "core/source/declarations.h"
#include "kit/testing/characters.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

namespace hitlab {
namespace {

constexpr double largest_int = 2'147'483'647;

Notation notation_of(std::string_view digits, Language language)
{
    for (const auto& [letters, base] : {std::pair{"xX", 16}, {"bB", 2}, {"oO", 8}}) {
        if (digits.starts_with('0') && digits.find_first_of(letters) == 1) {
            return {true, base, std::string(digits.substr(0, 2))};
        }
    }
    const std::size_t after_the_digits = digits.find_first_not_of("0123456789");
    if (after_the_digits != std::string_view::npos &&
        digits.find_first_of(".eE") == after_the_digits) {
        return {.is_whole = false};
    }
    const bool is_octal = language == Language::cpp && digits.starts_with('0') &&
                          digits.find_first_of("1234567") == 1;
    return is_octal ? Notation{true, 8, "0"} : Notation{};
}

// Nothing for such as Python's `3j`, or a slip like `1.2.3`.
std::optional<SourceNumber> read_number(std::string_view text, Language language)
{
    const bool is_negative = text.starts_with('-');
    std::string digits(text.substr(is_negative ? 1 : 0));
    std::erase(digits, language == Language::python ? '_' : '\'');
    SourceNumber number{.text = std::string(text), .notation = notation_of(digits, language)};
    Notation& notation = number.notation;
    if (notation.base == 10) {
        char* rest = nullptr;
        number.value = std::strtod(digits.c_str(), &rest);
        notation.suffix = rest;
    } else {
        std::uint64_t whole = 0;
        const auto [rest, error] = std::from_chars(
            &digits[notation.prefix.size()], digits.data() + digits.size(), whole, notation.base);
        number.value = error == std::errc{} ? static_cast<double>(whole) : HUGE_VAL;
        notation.suffix = rest;
    }
    number.value = is_negative ? 0.0 - number.value : number.value;
    const bool is_sound = language == Language::python
                              ? notation.suffix.empty()
                              : notation.suffix.find_first_of(".0123456789") == std::string::npos;
    return is_sound && std::isfinite(number.value) ? std::optional(number) : std::nullopt;
}

// As in `[1, 2]`, `(1, 2)` or `{1, 2}`, but not in a call's brackets.
bool starts_an_item(const Pieces& pieces, std::size_t at)
{
    const std::size_t opener = pieces[at].opener;
    return opener != nowhere && !pieces[opener - 1].is_a_name() &&
           pieces[at - 1].is({"(", "[", "{", ","});
}

// The place of the outermost list that it is an item of, or else its own.
std::size_t list_round(const Pieces& pieces, std::size_t at)
{
    constexpr int deepest = 4;
    for (int depth = 0; depth < deepest && starts_an_item(pieces, at); ++depth) {
        at = pieces[at].opener;
    }
    return at;
}

// The place of the function that it is an argument of, or else of the last name before it.
std::size_t word_near(const Pieces& pieces, std::size_t at)
{
    constexpr std::size_t farthest = 12;
    const std::size_t opener = pieces[at].opener;
    if (pieces[at - 1].is({"(", ",", "["}) && pieces[opener - 1].is_a_name()) {
        return opener - 1;
    }
    for (std::size_t word = at - 1; at - word < farthest && pieces[word].line == pieces[at].line;
         --word) {
        if (pieces[word].is_a_name() || pieces[word].is({"return", "case"})) {
            return word;
        }
    }
    return nowhere;
}

std::string in_the_brackets_of(const Piece& opener, const std::string& inside)
{
    if (!opener.is({"(", "[", "{"})) {
        return inside;
    }
    return std::string(opener.text) + inside +
           (opener.text == "("   ? ")"
            : opener.text == "[" ? "]"
                                 : "}");
}

// `at` is the place of a number, or of a list of them.
std::string label_for(const Pieces& pieces, std::size_t word, std::size_t at)
{
    std::string dots = in_the_brackets_of(pieces[at], "…");
    if (pieces[at - 1].text == ":" && pieces[at - 2].kind == TokenKind::text) { // in a dictionary
        return std::string(pieces[at - 2].text) + ": " + dots;
    }
    if (word == nowhere) {
        return dots;
    }
    const std::string name(pieces[word].text);
    if (pieces[at].opener == word + 1) {
        return name + in_the_brackets_of(pieces[word + 1], dots);
    }
    while (pieces[at - 1].text == "," && pieces[at - 2].is_a_number()) { // as in `spot = 1, 2`
        at -= 2;
    }
    if (at == word + 1 || pieces[at - 1].is({",", ")", "]"})) {
        return name + (pieces[at - 1].text == "," ? ", " : " ") + dots;
    }
    const bool has_two_signs = at == word + 3 && pieces[at - 1].text == "="; // +=
    const std::string signs =
        std::string(has_two_signs ? pieces[at - 2].text : "") + std::string(pieces[at - 1].text);
    return name + " " + signs + " " + dots;
}

bool compares(const Piece& piece)
{
    return piece.is({"<", "<=", ">", ">=", "==", "!="});
}

// Counts along the source, since a line may hold thousands of numbers.
class ColumnCounter {
public:
    explicit ColumnCounter(std::string_view source)
        : source_(source), counted_(source.size() - without_byte_order_mark(source).size())
    {
    }

    int column_at(std::size_t offset)
    {
        std::string_view passed = source_.substr(counted_, offset - counted_);
        if (const std::size_t end = passed.find_last_of("\r\n"); end != std::string_view::npos) {
            passed.remove_prefix(end + 1);
            column_ = 1;
        }
        counted_ = offset;
        return column_ += static_cast<int>(character_count(passed));
    }

private:
    std::string_view source_;
    std::size_t counted_;
    int column_ = 1;
};

void add_cpp_facts(SourceNumber& number, CppType type, bool is_in_a_constant)
{
    const Notation& notation = number.notation;
    number.has_a_declared_type = type != CppType::that_of_the_number;
    number.must_be_whole =
        type == CppType::whole || (type == CppType::that_of_the_number && notation.is_whole);
    // Only a compiler can give a unit such as `ms` its meaning, or keep all of a long number.
    const bool is_plain = notation.is_whole
                              ? notation.suffix.find_first_not_of("uUlL") == std::string::npos &&
                                    std::abs(number.value) <= largest_int
                              : is_one_of(notation.suffix, {"", "f", "F"});
    number.must_be_constant = is_in_a_constant || !is_plain;
}

} // namespace

std::string SourceNumber::place() const
{
    return std::to_string(line) + ":" + std::to_string(column);
}

std::vector<SourceNumber> numbers_in(std::string_view source, Language language)
{
    if (source.find('\0') != std::string_view::npos) {
        return {}; // UTF-16, in which each digit would seem to be a number
    }
    const Pieces pieces(source, language);
    const bool is_cpp = language == Language::cpp;
    CppDeclarations declared =
        is_cpp ? cpp_declarations(pieces) : CppDeclarations{python_names(pieces)};
    const std::vector<bool> is_constant =
        is_cpp ? cpp_constants(pieces, declared) : std::vector<bool>{};

    std::vector<SourceNumber> numbers;
    ColumnCounter columns(source);
    std::size_t in_line = 0;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const Piece& piece = pieces[at];
        in_line = piece.line != pieces[at - 1].line
                      ? 0
                      : in_line + (pieces[at - 1].is_a_number() ? 1 : 0);
        if (!piece.is_a_number() || !is_one_of(piece.directive, {"", "define"})) {
            continue;
        }
        // Python's -2 ** 2 is -(2 ** 2), so that minus is not the number's.
        const bool binds_tightly = pieces[at + 1].is({"**", "."});
        const std::string_view text =
            piece.text.substr(binds_tightly && piece.text[0] == '-' ? 1 : 0);
        std::optional<SourceNumber> number = read_number(text, language);
        if (!number) {
            continue;
        }
        number->name = declared.names.contains(at) ? declared.names.at(at) : "";
        const std::size_t labelled = list_round(pieces, at);
        const std::size_t word = word_near(pieces, labelled);
        number->nearby_word = pieces[word].text;
        number->label = label_for(pieces, word, labelled);
        number->is_compared = compares(pieces[at - 1]) || compares(pieces[at + 1]);
        number->line = piece.line;
        number->in_line = in_line;
        number->offset = static_cast<std::size_t>(text.data() - source.data());
        number->column = columns.column_at(number->offset);
        number->needs_brackets_for_a_minus =
            binds_tightly || source.substr(0, number->offset).ends_with('-');
        if (is_cpp) {
            add_cpp_facts(*number,
                          declared.types.try_emplace(at, CppType::that_of_the_number).first->second,
                          is_constant[at]);
        }
        numbers.push_back(std::move(*number));
    }
    return numbers;
}

} // namespace hitlab
