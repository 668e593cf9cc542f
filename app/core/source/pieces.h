#pragma once

// A program's source as a row of words, numbers, texts and operators. A "place" is an index into
// that row.

#include "core/text/names.h"
#include "core/text/tokens.h"

namespace hitlab {

constexpr std::size_t nowhere = SIZE_MAX;

// A number has its own minus sign. `+=` is two pieces.
struct Piece {
    std::string_view text; // it points into the source
    TokenKind kind = TokenKind::space;
    int line = 0;
    std::optional<std::size_t> indent; // set if it starts a line that continues no other
    std::string_view directive;        // "define", in a C++ line that starts with #define
    std::size_t opener = nowhere;      // the place of the innermost bracket round it
    std::size_t closer = nowhere;      // for an opening bracket, the place of its partner

    bool is(std::initializer_list<std::string_view> texts) const { return is_one_of(text, texts); }
    bool is_a_name() const { return kind == TokenKind::word; }
    bool is_a_number() const { return kind == TokenKind::number; }

    std::size_t offset_in(std::string_view source) const
    {
        return static_cast<std::size_t>(text.data() - source.data());
    }

    std::size_t end_in(std::string_view source) const { return offset_in(source) + text.size(); }
};

class Pieces {
public:
    Pieces(std::string_view source, Language language);

    // Past either end there are empty pieces, so that looking at a neighbour needs no check.
    const Piece& operator[](std::size_t at) const { return at < size() ? all_[at] : empty_; }
    std::size_t size() const { return all_.size(); }
    std::span<const Piece> all() const { return all_; }

    std::size_t after(std::size_t at) const; // the next place, but past a whole pair of brackets
    // The first of `ends` from there on, at the same depth, or else where that depth ends.
    std::size_t find(std::size_t from, std::initializer_list<std::string_view> ends) const;
    // The place of the number if there is no more than `5`, `+5` or `(5)`, or else nowhere.
    std::size_t lone_number_between(std::size_t first, std::size_t end) const;
    std::size_t end_of_its_line(std::size_t at) const;
    bool is_assigned_to(std::size_t name) const; // by =, += and so on

private:
    void add_signs(Piece signs);
    void add_number(Piece number);
    void pair_the_brackets();

    std::vector<Piece> all_;
    Piece empty_;
};

} // namespace hitlab
