#include "kit/testing/runs.h"

#include <bit>
#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t most_notes = 12;

// An endless animation was stopped somewhere in a frame, so that frame is left out.
void drop_the_last_frame(std::vector<Event>& events, std::size_t since)
{
    constexpr std::ptrdiff_t frames_of_an_animation = 10;
    const auto clears = [](const Event& event) {
        return event.as<Erased>() != nullptr && !event.as<Erased>()->id;
    };
    if (std::ranges::count_if(std::span(events).subspan(since), clears) >= frames_of_an_animation) {
        events.erase(std::find_if(events.rbegin(), events.rend(), clears).base() - 1, events.end());
    }
}

} // namespace

// Once a program is known to go on for ever, waiting for that again would only cost time.
std::vector<Record> Runs::run(std::span<const Script> scripts)
{
    std::vector<Record> records;
    while (records.size() < scripts.size()) {
        std::vector<Script> rest(scripts.begin() + std::ssize(records), scripts.end());
        const Haste haste = haste_;
        for (Script& script : rest) {
            script.haste = haste;
        }
        for (Record& record : subject_.run(rest)) {
            if (record.ending == Ending::limit && record.never_ends) {
                haste_ = forgive(record) ? Haste::cuts_loops_short : Haste::none;
            }
            if (haste != Haste::none && haste_ == Haste::none) {
                break; // it may have been cut too soon, so it is run again
            }
            std::ranges::for_each(record.notes, [this](const auto& note) { add_note(note); });
            records.push_back(std::move(record));
            if (haste != haste_) {
                break;
            }
        }
    }
    return records;
}

Record Runs::replay(const Script& script)
{
    Record record = subject_.run_one(script);
    if (record.ending == Ending::limit && record.never_ends) {
        forgive(record);
    }
    return record;
}

bool Runs::forgive(Record& record)
{
    std::vector<Event>& events = record.events;
    const auto question = std::find_if(events.rbegin(), events.rend(), [](const Event& event) {
        return event.as<Asked>() != nullptr;
    });
    const auto since = static_cast<std::size_t>(events.rend() - question);
    if (since == 0 || !has_done_all_(std::span(events).subspan(since))) {
        return false;
    }
    drop_the_last_frame(events, since);
    record.ending = Ending::finished;
    record.problem.clear();
    record.problem_line = 0;
    add_note("When it has done its work, it goes on until someone stops it.");
    return true;
}

bool Runs::has_time_for_more(std::size_t done, std::size_t fewest, double share_of_time)
{
    const bool may_stop = done % fewest == 0 && std::has_single_bit(done / fewest); // 1, 2, 4...
    if (!may_stop || share_of_time_used() < share_of_time) {
        return true;
    }
    add_note("It is slow to run, so Hitlab tried fewer inputs than usual.");
    return false;
}

void Runs::add_note(const std::string& note)
{
    if (known_notes_.size() < most_notes && known_notes_.insert(note).second) {
        new_notes_.push_back(note);
    }
}

std::vector<std::string> Runs::take_notes()
{
    return std::exchange(new_notes_, {});
}

} // namespace hitlab
