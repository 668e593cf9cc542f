#pragma once

#include "core/source/changed_numbers.h"

#include <memory>

namespace hitlab {

// What a program's file holds, and the numbers that are changed on top of that.
struct ProgramVersion {
    std::shared_ptr<const std::string> source;
    ChangedNumbers changed;
};

enum class HistoryStep { save, undo, redo };

// The numbers of an open program as a person changes them, with undo. Each is known by its index.
class NumberEdits {
public:
    NumberEdits(const std::string& source, Language language, ChangedNumbers changed);

    const ProgramVersion& now() const { return now_; }
    std::span<const SourceNumber> all() const { return numbers_; }
    std::optional<std::size_t> index_of(int line, std::size_t in_line) const;
    double value_of(std::size_t index) const { return now_.changed.value_of(numbers_.at(index)); }
    Range reach_of(std::size_t index) const { return reached_.at(index).value_or(Range{}); }
    bool was_touched(std::size_t index) const { return reached_.at(index).has_value(); }
    void forget(std::size_t index) { reached_.at(index).reset(); } // that it was touched

    // All changes up to end_drag() are one step of undo.
    void change_to(ChangedNumbers changed);
    void end_drag();

    // A save writes the changes into the source. If a step leads to another source, the file must
    // get that before the step is taken.
    bool can_take(HistoryStep step) const;
    ProgramVersion version_after(HistoryStep step) const;
    void take(HistoryStep step);

    // After a save from the editor. It keeps the values of the numbers that were left alone.
    void take_source(const std::string& source, Language language);

private:
    void go_to(ProgramVersion version);
    void note_the_values();

    ProgramVersion now_;
    Language language_;
    std::vector<SourceNumber> numbers_;
    // For each number that was touched, the lowest and highest values that a drag has ended on.
    std::vector<std::optional<Range>> reached_;
    std::optional<ProgramVersion> before_the_drag_;
    std::vector<ProgramVersion> past_;
    std::vector<ProgramVersion> undone_;
};

} // namespace hitlab
