#pragma once

// What the lines that one input ran say about a red.

#include "core/source/statements.h"
#include "core/testing/cause.h"

namespace hitlab {

class ProgramTrace {
public:
    // `line` is the one that drew or spoke, or 0. An empty `lines_run` means every line.
    ProgramTrace(std::string_view source, Language language, const std::vector<int>& lines_run,
                 int line);

    void suspect(int line, double distance); // brings it that near, with what it depends on

    // It is 0 for the line that spoke, more for those that it depends on, and 3 if it never ran.
    double distance_to(int line) const;

    // These give 0 unless the trace leaves one answer.
    int line_that_chose() const;
    int line_that_made(std::string_view variable) const;

private:
    std::size_t statement_at(int line) const;
    const Piece& first_of(std::size_t statement) const
    {
        return pieces_[statements_[statement].first];
    }
    Names names_in(std::size_t statement) const;
    bool sets(std::size_t statement, std::string_view name) const;
    std::size_t function_of(std::size_t statement) const;
    std::string_view name_of_function(std::size_t heading) const;
    std::size_t condition_over(std::size_t statement) const;
    double link_between(std::size_t statement, std::size_t source) const;
    void measure_from(std::size_t suspect, double its_distance);

    Language language_;
    Pieces pieces_;
    std::vector<Statement> statements_;
    std::vector<std::size_t> run_; // the statements, in their order, up to the one that spoke
    std::vector<Names> names_;     // that each statement uses
    std::vector<bool> has_run_;
    std::size_t spoke_ = nowhere;
    std::vector<double> distances_;
};

} // namespace hitlab
