#include "target/testing/player.h"

#include "target/settings.h"
#include "target/testing/firing/probes.h"
#include "target/testing/reading/stated_range.h"

namespace hitlab::target {
namespace {

constexpr std::size_t most_sentences_read = 500; // of one shot

// The plainest number that most of the values agree on, to within this share of it.
std::optional<double> common_value(std::vector<double> values, double share)
{
    std::sort(values.begin(), values.end());
    for (int decimals = 0; decimals <= 9 && !values.empty(); ++decimals) {
        const double common = round_to(values[values.size() / 2], decimals);
        const auto agree = std::count_if(values.begin(), values.end(), [&](double value) {
            return std::abs(value - common) <= common * share;
        });
        if (common > 0 && agree * 2 > std::ssize(values)) {
            return common;
        }
    }
    return std::nullopt;
}

// An arrowhead may lengthen the line, and a program may round its moves.
std::optional<double> common_factor(std::span<const Attempt> attempts)
{
    constexpr double exactly = 1e-9;
    constexpr double roughly = 0.005;
    std::vector<double> to_the_end;
    std::vector<double> to_the_first_stop;
    for (const Attempt& attempt : attempts) {
        if (const auto& flight = attempt.flight) {
            to_the_end.push_back(distance_between(flight->start, flight->end) / attempt.aim.force);
            if (flight->stops.front().line != flight->stops.back().line) {
                to_the_first_stop.push_back(
                    distance_between(flight->start, flight->stops.front().at) / attempt.aim.force);
            }
        }
    }
    std::optional<double> factor = common_value(to_the_end, exactly);
    factor = factor ? factor : common_value(to_the_first_stop, exactly);
    return factor ? factor : common_value(to_the_end, roughly);
}

bool is_corner_of(Box box, Point point)
{
    return is_same_place(
        {std::abs(point.x - centre_of(box).x), std::abs(point.y - centre_of(box).y)},
        {(box.right - box.left) / 2, (box.top - box.bottom) / 2});
}

bool is_as_wide_as_a_frame(Box box)
{
    return box.right - box.left > window_size * 2 / 3;
}

} // namespace

Player::Player(Subject& subject, Dialogue dialogue, const Dictionary& dictionary,
               std::vector<Saying> sayings)
    : subject_(subject), dialogue_(std::move(dialogue)), dictionary_(dictionary),
      phrasebook_(dictionary, std::move(sayings))
{
}

Board& Player::board(Seed seed)
{
    const auto [place, is_new] = boards_.try_emplace(seed, Board{seed});
    if (is_new) {
        const std::vector<Box> boxes = boxes_drawn(seed);
        measure(place->second, boxes);
        choose_target(place->second, boxes);
    }
    return place->second;
}

std::vector<Attempt> Player::fire(std::span<const Aim> aims, const Board& board)
{
    constexpr std::size_t batch = 64; // a record can be large, so few are held at once
    std::vector<Attempt> attempts;
    for (bool is_stopped = false; attempts.size() < aims.size();) {
        std::vector<Script> scripts;
        for (const Aim aim : aims.subspan(attempts.size())) {
            if (scripts.size() == batch) {
                break;
            }
            scripts.push_back(dialogue_.script_for(aim, board.seed));
        }
        const std::vector<Record> records =
            is_stopped ? std::vector(scripts.size(), Record{.ending = Ending::not_run})
                       : subject_.run(scripts);
        for (const Record& record : records) {
            attempts.push_back(read(record, aims[attempts.size()], board));
            is_stopped = is_stopped || record.ending == Ending::limit;
            if (record.ending == Ending::limit && !first_limit_) {
                first_limit_ = attempts.back();
            }
        }
    }
    return attempts;
}

Attempt Player::read(const Record& record, Aim aim, const Board& board)
{
    Attempt attempt{
        aim, &board, record.ending, record.problem, record.problem_line, !record.doubt.empty()};
    attempt.flight =
        flight_among(after_aim(record), {board.launcher, aim.angle, board.end_of(aim)});
    attempt.said = sentences_in(record);
    attempt.is_refused =
        dialogue_.is_complete() && record.ending != Ending::not_run && refuses(record, attempt);
    return attempt;
}

std::span<const Event> Player::after_aim(const Record& record) const
{
    const std::span<const Event> all = record.events;
    return all.subspan(static_cast<std::size_t>(
        record.after_replies(dialogue_.replies_to_aim()).data() - all.data()));
}

// What was also said before the shot, perhaps with another number, is a heading or an instruction.
std::vector<Sentence> Player::sentences_in(const Record& record)
{
    std::set<const Meaning*> headings;
    const Event* first_shot = record.after_replies(dialogue_.replies_to_first_aim()).data();
    for (const Event& event : std::span(record.events.data(), first_shot)) {
        if (const std::string* text = event.text()) {
            headings.insert(phrasebook_.meaning_for(*text));
        }
    }
    std::vector<Sentence> sentences;
    for (const Event& event : after_aim(record)) {
        const std::string* text = event.text();
        if (text != nullptr && text->find_first_not_of(" \t\r\n") != std::string::npos &&
            sentences.size() < most_sentences_read) {
            if (const Meaning* meaning = phrasebook_.meaning_for(*text);
                !headings.contains(meaning)) {
                sentences.push_back({*text, event.line, meaning});
            }
        }
    }
    return sentences;
}

bool Player::refuses(const Record& record, const Attempt& attempt) const
{
    std::size_t asked = 0;
    for (const Event& event : record.events) {
        if (event.as<Asked>() != nullptr && asked < dialogue_.replies_to_aim() &&
            !dialogue_.questions[asked++].is_asked_by(event)) {
            return true; // it asked again, and so took the next reply for something else
        }
    }
    if (attempt.went_where_aimed() || record.ending == Ending::limit ||
        record.ending == Ending::unsupported) {
        return false;
    }
    if (dialogue_.changes_other_values && !dialogue_.allows(attempt.aim)) {
        return true;
    }
    if (record.ending == Ending::error) { // such as assert 0 <= angle <= 90, "use 0 to 90"
        return range_stated_in(record.problem, dictionary_).has_value() &&
               !record.problem.starts_with("TypeError");
    }
    const bool has_fired = attempt.flight && attempt.flight->is_drawn &&
                           is_same_place(attempt.flight->start, attempt.board->launcher);
    const bool has_verdict =
        attempt.saying(&Meaning::hit) != nullptr || attempt.saying(&Meaning::miss) != nullptr;
    return attempt.saying(&Meaning::refusal) != nullptr || (!has_fired && !has_verdict);
}

std::vector<Box> Player::boxes_drawn(Seed seed)
{
    const Record record = subject_.run_one(dialogue_.script_for(dialogue_.plain_aim(), seed));
    std::vector<Box> boxes = boxes_among(record.standing(dialogue_.replies_to_aim() - 1));
    std::erase_if(boxes, [](Box box) { return contains(box, {}) && is_as_wide_as_a_frame(box); });
    return boxes.empty() ? boxes_among(record.standing()) : boxes;
}

// Finds the force factor and the launcher. A target's corner is no launcher: a shot that starts
// there comes from a turtle that was never sent home.
void Player::measure(Board& board, std::span<const Box> boxes)
{
    const std::vector<Attempt> attempts = fire(measuring_aims(dialogue_), board);
    const std::optional<double> factor = common_factor(attempts);
    has_measured_the_factor_ = has_measured_the_factor_ || factor;
    board.force_factor = factor.value_or(setting::force_factor.start);

    std::vector<Point> starts;
    for (const Attempt& attempt : attempts) {
        if (attempt.flight) {
            starts.push_back({tidy(attempt.flight->start.x), tidy(attempt.flight->start.y)});
        }
    }
    if (!starts.empty() &&
        std::count(starts.begin(), starts.end(), starts[0]) * 2 > std::ssize(starts) &&
        std::none_of(boxes.begin(), boxes.end(),
                     [&](Box box) { return is_corner_of(box, starts[0]); })) {
        board.launcher = starts[0];
    }
}

// Among several boxes it is the assignment's, or else the largest in which a shot is called a hit.
void Player::choose_target(Board& board, std::vector<Box> boxes)
{
    const auto is_scenery = [&](Box box) {
        return contains(box, board.launcher) && (boxes.size() > 1 || is_as_wide_as_a_frame(box));
    };
    std::vector<Box> candidates;
    std::remove_copy_if(boxes.begin(), boxes.end(), std::back_inserter(candidates), is_scenery);
    for (const Box box : candidates) {
        if (candidates.size() == 1 || is_the_assignments_target(box)) {
            board.place_target(box, dialogue_);
            return;
        }
    }
    for (const Box box : candidates) {
        const Aim aim = board.aim_at(centre_of(box));
        if (!has_reached_a_limit() &&
            fire({&aim, 1}, board).front().saying(&Meaning::hit) != nullptr) {
            board.place_target(box, dialogue_);
            return;
        }
    }
}

} // namespace hitlab::target
