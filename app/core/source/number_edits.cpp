#include "core/source/number_edits.h"

#include "core/source/kept_numbers.h"

#include <cmath>
#include <utility>

namespace hitlab {
namespace {

std::size_t index_at(std::span<const SourceNumber> numbers, std::size_t offset)
{
    return static_cast<std::size_t>(
        std::ranges::lower_bound(numbers, offset, {}, &SourceNumber::offset) - numbers.begin());
}

} // namespace

NumberEdits::NumberEdits(const std::string& source, Language language, ChangedNumbers changed)
    : now_{std::make_shared<const std::string>(source), std::move(changed)}, language_(language),
      numbers_(numbers_in(source, language)), reached_(numbers_.size())
{
    note_the_values();
}

std::optional<std::size_t> NumberEdits::index_of(int line, std::size_t in_line) const
{
    const auto place_of = [](const SourceNumber& each) {
        return std::pair(each.line, each.in_line);
    };
    const auto found = std::ranges::lower_bound(numbers_, std::pair(line, in_line), {}, place_of);
    if (found == numbers_.end() || place_of(*found) != std::pair(line, in_line)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - numbers_.begin());
}

void NumberEdits::change_to(ChangedNumbers changed)
{
    before_the_drag_ = before_the_drag_.value_or(now_);
    now_.changed = std::move(changed);
    for (const ChangedNumber& each : now_.changed.all()) {
        std::optional<Range>& reached = reached_.at(index_at(numbers_, each.number.offset));
        if (!reached) {
            reached.emplace(); // it is touched now, but its reach grows only at the drag's end
        }
    }
}

void NumberEdits::end_drag()
{
    if (before_the_drag_ && before_the_drag_->changed != now_.changed) {
        past_.push_back(*before_the_drag_);
        undone_.clear();
    }
    before_the_drag_.reset();
    note_the_values();
}

bool NumberEdits::can_take(HistoryStep step) const
{
    if (step == HistoryStep::save) {
        return !now_.changed.empty();
    }
    return !(step == HistoryStep::undo ? past_ : undone_).empty();
}

ProgramVersion NumberEdits::version_after(HistoryStep step) const
{
    if (step == HistoryStep::save) {
        return {std::make_shared<const std::string>(with_numbers(*now_.source, now_.changed))};
    }
    return step == HistoryStep::undo ? past_.back() : undone_.back();
}

void NumberEdits::take(HistoryStep step)
{
    ProgramVersion next = version_after(step);
    if (step == HistoryStep::undo) {
        past_.pop_back();
        undone_.push_back(now_);
    } else {
        undone_.resize(step == HistoryStep::redo ? undone_.size() - 1 : 0);
        past_.push_back(now_);
    }
    go_to(std::move(next));
}

void NumberEdits::take_source(const std::string& source, Language language)
{
    if (source == *now_.source && language == language_) {
        return;
    }
    NumberEdits next(source, language, {});
    const bool has_any_to_keep = std::ranges::any_of(
        reached_, [](const std::optional<Range>& each) { return each.has_value(); });
    for (const auto& [from, to] : has_any_to_keep
                                      ? numbers_left_alone(*now_.source, source, language)
                                      : std::map<std::size_t, std::size_t>{}) {
        const std::size_t old = index_at(numbers_, from);
        const std::size_t index = index_at(next.numbers_, to);
        if (language == language_ && was_touched(old)) {
            next.reached_[index] = reached_[old];
            const SourceNumber& number = next.numbers_[index];
            const double value = value_of(old); // it may have become a C++ int
            next.now_.changed.set(
                number, number.must_be_whole && value != std::round(value) ? number.value : value);
        }
    }
    *this = std::move(next);
}

// Saving changes no number's index.
void NumberEdits::go_to(ProgramVersion version)
{
    before_the_drag_.reset();
    if (version.source != now_.source) {
        numbers_ = numbers_in(*version.source, language_);
        reached_.resize(numbers_.size());
    }
    for (std::optional<Range>& reached : reached_) { // a value that is undone stretches no slider
        reached = reached ? std::optional(Range{}) : std::nullopt;
    }
    now_ = std::move(version);
    note_the_values();
}

void NumberEdits::note_the_values()
{
    for (std::size_t index = 0; index < numbers_.size(); ++index) {
        if (was_touched(index) && !now_.changed.has(numbers_[index])) {
            reached_[index] = Range{};
        }
    }
    for (const auto& [number, value] : now_.changed.all()) {
        std::optional<Range>& reached = reached_.at(index_at(numbers_, number.offset));
        const Range so_far = reached.value_or(Range{});
        reached = Range{std::min(so_far.from, value), std::max(so_far.to, value)};
    }
}

} // namespace hitlab
